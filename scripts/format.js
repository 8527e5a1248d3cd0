// `npm run format`: formats all code.

import { run, runPackage } from "./lib/run.js";
import { OUTSIDE_CRATES, setUp } from "./lib/setup.js";

setUp();
run("cargo", ["fmt", "--all"]);
for (const manifest of Object.values(OUTSIDE_CRATES)) run("cargo", ["fmt", "--manifest-path", manifest]);
runPackage("@biomejs/biome/bin/biome", ["check", "--write"]);
