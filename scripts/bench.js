// `npm run bench -- [FOLDER] [--seed N] [--only PART,PART]`. docs/performance.md has the method.

import "./build.js";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { fail } from "./lib/run.js";

const { benchmark, PARTS } = await import("../benches/main.js");

const parts = Object.keys(PARTS);
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, only: { type: "string", default: parts.join() } },
});
const wanted = values.only.split(",");
if (!wanted.every((name) => parts.includes(name))) fail(`The parts are ${parts.join(", ")}.`);
const folder = positionals[0] ?? process.env.BULLSEYE_DATA;
await benchmark(folder && resolve(process.env.INIT_CWD ?? "", folder), Number(values.seed), wanted);
