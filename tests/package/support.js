import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

/** The options of a test that takes minutes. */
export const slow = { skip: !process.env.CI && "CI is not set" };

/** An empty project outside the checkout, removed when the tests end. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "bullseye-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  // Neither npm's nor the test runner's own settings belong to a user's shell.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(config_local_prefix|package|lifecycle)|NODE_TEST)/.test(name),
    ),
  );
  const project = {
    folder,
    env,
    write: (name, text) => writeFileSync(join(folder, name), text),
    run: (command, args, options) =>
      execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", ...options }),
  };
  project.write("package.json", '{ "private": true, "type": "module" }');
  return project;
}
