// The puzzles to time, each in a guise chosen by the seed so that no solver meets a form it likes.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { root } from "../scripts/lib/run.js";
import { cargoOutput } from "../scripts/lib/wasm.js";

export const workFolder = join(cargoOutput, "bench");
/** Fewer puzzles than this are lost in the noise; more take too long when they are hard. */
const [FEWEST, MOST] = [1500, 5000];

/** @typedef {typeof import("../www/engine/index.js")} Engine */
/** @typedef {{ name: string, path: string, text: string }} PuzzleSet */

/**
 * Runs a program that cargo has built, and returns its output.
 * @param {string} name
 * @param {(string | number)[]} args
 */
export function native(name, args) {
  return execFileSync(join(cargoOutput, "release", name), args.map(String), { encoding: "utf8", maxBuffer: 2 ** 29 });
}

/**
 * The grids in one of the tests' tables.
 * @param {string} name
 */
export function testGrids(name) {
  return readFileSync(join(root, "tests/data", name), "utf8").match(/^[\d.]{81}/gm) ?? [];
}

/**
 * @param {Engine} engine
 * @returns {[name: string, grids: string[]][]}
 */
function ownSets(engine) {
  const made = Array.from({ length: MOST }, (_, seed) => engine.generate({ seed }));
  return [
    ["easy", made.map(({ grid, solution }) => solution.slice(0, 18) + grid.slice(18))],
    ["minimal", made.map(({ grid }) => grid)],
    ["hard", engine.parse(readFileSync(join(root, "benches/hard.txt"), "utf8")).map((grid) => engine.format(grid))],
    ["several", made.map(({ grid }) => grid.replace(/\d/, "."))],
  ];
}

/**
 * @param {Engine} engine
 * @param {string} folder
 * @returns {[name: string, grids: string[]][]}
 */
function setsIn(engine, folder) {
  const place = existsSync(join(folder, "solve")) ? join(folder, "solve") : folder;
  const read = (/** @type {string} */ name) =>
    engine.parse(readFileSync(join(place, name), "utf8")).map((grid) => engine.format(grid));
  const names = readdirSync(place).filter((name) => /\.(txt|csv|sdm)$/.test(name) && name !== "counts.txt");
  return names.map((name) => [parse(name).name, read(name)]);
}

/**
 * @param {Engine} engine
 * @param {string | undefined} folder of other sets; the project's own if there is none
 * @param {number} seed
 * @returns {PuzzleSet[]}
 */
export function loadSets(engine, folder, seed) {
  mkdirSync(workFolder, { recursive: true });
  return (folder ? setsIn(engine, folder) : ownSets(engine)).map(([name, grids]) => {
    const path = join(workFolder, `${name}.txt`);
    writeFileSync(path, grids.join("\n"));
    const text = native("examples/native", ["shuffle", path, seed, Math.max(FEWEST, Math.min(MOST, grids.length))]);
    writeFileSync(path, text);
    return { name, path, text };
  });
}
