import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a command in the project's folder, and ends this process if it fails.
 * Its output goes to standard error unless `stdout` is set, because `npm pack` owns standard output.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: boolean }} [options]
 */
export function run(command, args, { env, stdout } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", stdout ? 1 : 2, 2],
    shell: process.platform === "win32" && command === "npm",
  });
  if (status !== 0) fail(`${command} ${args.join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/**
 * Runs a program of an installed npm package.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/**
 * What a command prints, or nothing if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
