// The entry on Node, where the engine can be loaded before the first call.

import { readFileSync } from "node:fs";
import { initFromModule } from "./module.js";

initFromModule(new WebAssembly.Module(readFileSync(new URL("./generated/bullseye.wasm", import.meta.url))));

export * from "./index.js";
export { default } from "./index.js";
