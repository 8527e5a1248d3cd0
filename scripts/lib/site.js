// Writes dist/: the site, the single file and the embedding script.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleWithEngine } from "./bundle.js";
import { root } from "./run.js";

export const dist = join(root, "dist");

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));
/** @param {string} text */
const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 10);

export async function buildSite() {
  // A classic script, because a module needs CORS in a sandboxed frame and cannot load from disk.
  const script = await bundleWithEngine("www/app/main.ts");
  const styles = await bundle("www/app/page.css", { loader: { ".svg": "dataurl" } });
  const template = read("index.html").toString();
  const icon = read("www/app/icon.svg");

  const [scriptName, stylesName] = [`app-${hash(script)}.js`, `app-${hash(styles)}.css`];
  const index = template.replace("www/app/main.ts", scriptName).replace("www/app/page.css", stylesName);
  const cached = {
    [scriptName]: script,
    [stylesName]: styles,
    "icon.svg": icon,
    "manifest.webmanifest": read("www/app/manifest.webmanifest"),
  };
  const define = { FILES: JSON.stringify(Object.keys(cached)), VERSION: `"${hash(index)}"` };
  const singleFile = template
    .replaceAll(/ *<link rel="(manifest|apple-touch-icon)".*\n/g, "")
    .replace("icon.svg", `data:image/svg+xml;base64,${icon.toString("base64")}`)
    .replace(/<link rel="stylesheet".*>/, () => `<style>${styles}</style>`)
    .replace(/<script .*<\/script>/, () => `<script>${script.replaceAll("<!--", "\\x3c!--")}</script>`);

  const files = {
    ...cached,
    "index.html": index,
    "icon.png": read("www/app/icon.png"),
    "service-worker.js": await bundle("www/app/service-worker.ts", { define }),
    "bullseye.html": singleFile,
    "embed.js": read("embed.js"),
  };
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dist, name), content);
}
