import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cell, dist, host, open, says } from "../browser/support.js";
import { SAMPLE_2 } from "../grids.js";
import { snippets } from "../snippets.js";
import { emptyProject, slow } from "./support.js";

test("the MkDocs recipe works under Material, whose hotkeys stay out of the way", slow, async (t) => {
  const { folder, run, write } = emptyProject();
  run("python3", ["-m", "venv", "venv"]);
  run("venv/bin/pip", ["install", "mkdocs~=1.6", "mkdocs-material~=9.6"]);
  cpSync(join(dist, "embed.js"), join(folder, "docs/javascripts/embed.js"));
  const theme = "theme: { name: material, font: false, features: [navigation.footer] }";
  write("mkdocs.yml", `site_name: Lessons\n${theme}\n${snippets("docs/embedding.md", "yaml")[0]}`);
  write("docs/index.md", `# Search\n\n<bullseye-sudoku mode="target" grid="${SAMPLE_2}"></bullseye-sudoku>\n`);
  write("docs/next.md", "# Pruning\n");
  run("venv/bin/mkdocs", ["build"]);

  const { url } = await host(t, {}, join(folder, "site"));
  const page = await open(t, url);
  await says(page, /2852/);
  await cell(page, 0).click();
  await page.keyboard.type("8..");
  await says(page, /2851/);
  assert.equal(page.url(), url);
});
