import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../scripts/lib/browsers.js";
import { serveFolder } from "../../scripts/lib/server.js";
import { dist } from "../../scripts/lib/site.js";
import { JUDGE_1, JUDGE_1_SOLUTION, SAMPLE_2 } from "../grids.js";

test("the main flow works in Firefox, served and from disk", async (t) => {
  const site = await serveFolder(dist);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox") });
  t.after(() => browser.close().finally(site.close));
  for (const address of [site.url, pathToFileURL(join(dist, "bullseye.html")).href]) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const holds = (selector, text) => {
      const check = (query, wanted) =>
        document.querySelector("bullseye-sudoku").shadowRoot.querySelector(query)?.textContent.includes(wanted);
      return page.waitForFunction(check, {}, selector, text);
    };
    await page.goto(`${address}#grid=${JUDGE_1}&mode=target`);
    await holds("[role=grid]", JUDGE_1_SOLUTION);
    await page.click("bullseye-sudoku >>> [role=gridcell]");
    await page.keyboard.type(SAMPLE_2);
    await holds("[role=status]", "2852");
    await page.reload();
    await holds("[role=status]", "2852");
    assert.equal(await page.$eval("bullseye-sudoku", (board) => board.grid), SAMPLE_2);
  }
});
