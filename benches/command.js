// The whole `bullseye` process, from start to exit.

import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask } from "../scripts/lib/run.js";
import { cargoOutput } from "../scripts/lib/wasm.js";
import { figure, table, versus } from "./report.js";
import { native, workFolder } from "./sets.js";
import { check, race } from "./timing.js";

const BULLSEYE = join(cargoOutput, "release/bullseye");
/** Each set is repeated until the engine needs about this long for it. */
const MICROS_OF_WORK = 500_000;

/**
 * @param {string} program
 * @param {string[]} args
 */
const runner = (program, args) => () => check(spawnSync(program, args, { stdio: "ignore" }).status === 0, program);

/** @param {import("./main.js").Bench} bench */
export function asCommand({ sets }) {
  const input = join(workFolder, "long.in");
  const rows = sets.map(({ name, path, text }) => {
    const engineTime = () => Number(native("examples/native", ["first", path]));
    const first = engineTime();
    const size = text.length / 82;
    const repeats = Math.ceil(MICROS_OF_WORK / first / size);
    writeFileSync(input, text.repeat(repeats));
    const commands = [["solve"], ["solve", "--threads", "1", input], ["solve", "--threads", "2", input]];
    const [idle = 0, one = 0, two = 0] = race(commands.map((args) => runner(BULLSEYE, args))).map(({ time }) => time);
    const micros = ((one - idle) * 1000) / (size * repeats);
    return [name, figure(micros), `${figure(micros / Math.min(first, engineTime()))}×`, `${figure(one / two)}×`];
  });
  rmSync(input);
  table(
    "bullseye solve",
    ["Set", "µs a puzzle, one thread", "Of the engine's own time", "Two threads against one"],
    rows,
  );

  if (!ask("qqwing", ["--version"])) return console.log("\nInstall qqwing to compare generating with it.");
  const runs = race(
    [
      runner(BULLSEYE, ["generate", "--threads", "1", "--count", "200"]),
      runner("qqwing", ["--generate", "200", "--one-line"]),
    ],
    2,
  );
  console.log(`\nGenerating a minimal puzzle, against qqwing: ${versus(runs.map(({ time }) => time * 5))} µs`);
}
