// Installs what is missing. It imports only Node's own modules, since it runs before `npm ci`.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, fail, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** A release for which conda-forge has both the compiler and the wasm library. */
const CONDA_RUST = "1.96.0";

/** The crates that stand outside the workspace. */
export const OUTSIDE_CRATES = { peer: "benches/peer/Cargo.toml", fuzz: ".fuzz/Cargo.toml" };

export const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "bullseye-sudoku");

export function setUp() {
  installPackages();
  installRust();
}

function installPackages() {
  /** @param {string} path */
  const read = (path) => (existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : {});
  const locked = read("package-lock.json").packages;
  /** @param {string} path */
  const isCurrent = (path) => read(`${path}/package.json`).version === locked[path].version;
  const names = Object.keys(read("package.json").devDependencies);
  if (names.every((name) => isCurrent(`node_modules/${name}`))) return;
  // `npm pack --dry-run` and `npm install --global` hand their flags down to this install.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"]);
}

function hasWasmTarget() {
  const library = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return library !== undefined && existsSync(library);
}

function installRust() {
  if (hasWasmTarget()) return;
  const prefix = join(cacheFolder, `rust-${CONDA_RUST}`);
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  if (hasWasmTarget()) return;

  if (ask("micromamba", ["--version"])) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  } else if (ask("rustup", ["--version"])) {
    run("rustup", ["target", "add", WASM_TARGET]);
  } else {
    fail(`Install Rust with the ${WASM_TARGET} target, for example from https://rustup.rs, and try again.`);
  }
}
