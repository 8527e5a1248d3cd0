// Solving and generating, against the `sudoku` crate: on Node, in Chromium and natively.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { figure, table, versus } from "./report.js";
import { native, workFolder } from "./sets.js";
import { compareGenerating, compareSolving } from "./versus.js";

/** @typedef {import("./main.js").Bench} Bench */

/**
 * @param {string} place
 * @param {[string, ReturnType<typeof compareSolving>][]} results
 * @param {number[]} generating
 */
function report(place, results, generating) {
  const rows = results.map(([name, { solveAll, solve, countSolutions }]) => [
    name,
    ...[solveAll, solve, countSolutions].map(versus),
  ]);
  table(
    `Wasm (simd128) in ${place}: µs a puzzle, and speed against the peer`,
    ["Set", "solveAll", "solve", "countSolutions"],
    rows,
  );
  console.log(`\nGenerating a minimal puzzle: ${versus(generating)} µs`);
}

/** @param {Bench} bench */
export async function onNode({ engine, sets }) {
  const peer = await import(pathToFileURL(join(workFolder, "bindings.js")).href);
  peer.initSync({ module: readFileSync(join(workFolder, "peer.wasm")) });
  report(
    `Node ${process.versions.node}`,
    sets.map(({ name, text }) => [name, compareSolving(engine, peer, text)]),
    compareGenerating(engine, peer),
  );
}

/** @param {Bench} bench */
export async function inChromium({ sets, openBlank, browser }) {
  const page = await openBlank();
  const modules = await page.evaluateHandle(
    async (paths) => {
      const [engine, peer, versus] = await Promise.all(paths.map((path) => import(path)));
      await Promise.all([
        engine.init(),
        peer.default({ module_or_path: await (await fetch("/peer/peer.wasm")).arrayBuffer() }),
      ]);
      return { engine, peer, versus };
    },
    ["/pkg/engine/index.js", "/peer/bindings.js", "/benches/versus.js"],
  );
  /** @type {Parameters<typeof report>[1]} */
  const results = [];
  for (const { name, text } of sets) {
    results.push([
      name,
      await modules.evaluate(({ engine, peer, versus }, lines) => versus.compareSolving(engine, peer, lines), text),
    ]);
  }
  report(
    `Chromium ${browser.version()}`,
    results,
    await modules.evaluate(({ engine, peer, versus }) => versus.compareGenerating(engine, peer)),
  );
  await page.close();
}

/** @param {Bench} bench */
export function natively({ sets }) {
  const results = sets.map(({ name, path }) => ({ name, ...JSON.parse(native("examples/native", ["time", path])) }));
  const levels = Object.keys(results[0]).filter((key) => !["name", "peer", "single"].includes(key));
  const rows = results.map((result) => [
    result.name,
    figure(result.peer),
    ...[...levels, "single"].map((key) => versus([result[key], result.peer])),
  ]);
  table(
    "Native: µs a puzzle, and speed against the peer",
    ["Set", "Peer", ...levels.map((level) => `Batch, ${level}`), "One call"],
    rows,
  );
}
