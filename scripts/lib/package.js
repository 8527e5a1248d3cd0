// Writes the files of the npm package.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundle, bundleWithEngine, commonOptions } from "./bundle.js";
import { root, runPackage } from "./run.js";
import { generated } from "./wasm.js";

const folder = join(root, "pkg");

/** Bundles the worker's script into a string that the other sources import. */
export async function buildThread() {
  const source = await bundle("www/engine/thread.ts", {
    globalName: "thread",
    logOverride: { "empty-import-meta": "silent" },
  });
  writeFileSync(join(generated, "thread-source.js"), `export const threadSource = ${JSON.stringify(source)};\n`);
  writeFileSync(join(generated, "thread-source.d.ts"), "export const threadSource: string;\n");
}

export async function buildPackage() {
  rmSync(folder, { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["--project", "www/tsconfig.declarations.json"]);
  await build({
    entryPoints: [
      ...["index", "node", "worker", "node-worker"].map((name) => `www/engine/${name}.ts`),
      "www/element/index.ts",
    ],
    outdir: "pkg",
    splitting: true,
    // Shared code stays beside the entries, where its address for the `.wasm` is right.
    chunkNames: "engine/shared-[hash]",
    format: "esm",
    external: ["node:*"],
    // This build of lit-html also works in browsers, and leaves the DOM alone where there is none.
    platform: "neutral",
    conditions: ["node"],
    ...commonOptions,
  });

  const target = join(folder, "engine/generated");
  mkdirSync(target, { recursive: true });
  copyFileSync(join(generated, "bullseye.wasm"), join(target, "bullseye.wasm"));
  // The classes are private to the package, and their `Symbol.dispose` needs a newer `lib`.
  const types = readFileSync(join(generated, "bindings.d.ts"), "utf8").replaceAll(/^.*Symbol\.dispose.*\n/gm, "");
  writeFileSync(join(target, "bindings.d.ts"), types);
  writeFileSync(join(root, "embed.js"), await bundleWithEngine("www/element/index.ts"));
}
