import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { grid, JUDGE_1, SAMPLE_2 } from "../grids.js";
import { cell, press, says, start, until } from "./support.js";

/** A repeat on each of the five rings. */
const CONFLICTS = grid("1.......1.2.....2...3...3.....4.4.......5.5");

async function audit(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any mode: ${colorScheme}`, async (t) => {
    const page = await start(t, `#grid=${SAMPLE_2}&mode=target&weights`, { colorScheme, script: axe.source });
    await says(page, /2852/);
    await page.getByText("Paste or open").click();
    await page.evaluate((text) => document.querySelector("bullseye-sudoku").open(text), `${JUDGE_1}\n`.repeat(9));
    await audit(page);
    for (const name of ["Solve", "Hint", "Why?", "Fill in pencil marks"]) await press(page, name);
    await audit(page);
    for (const name of ["Search lab", "Best score", "Next solution", "Step back", "Race the strategies"])
      await press(page, name);
    await page.getByText("The fast engine").waitFor();
    await audit(page);
    for (const name of ["My grids", "Link", "Embed", "Print"]) {
      await press(page, name);
      await audit(page);
      await page.keyboard.press("Escape");
    }
    await page.setViewportSize({ width: 360, height: 640 });
    await page.evaluate((puzzle) => location.assign(`#grid=${puzzle}&lang=zh&step=x`), CONFLICTS);
    await says(page, /无解/);
    await audit(page);
  });

  test(`digits have contrast on every ring, and conflicts a shape: ${colorScheme}`, async (t) => {
    const page = await start(t, `#grid=${CONFLICTS}`, { colorScheme });
    await says(page, /No solution/);
    const outline = (index) =>
      cell(page, index).evaluate((one) => parseFloat(getComputedStyle(one, "::before").borderTopWidth));
    for (const index of [0, 10, 20, 30, 40]) assert.ok((await outline(index)) >= 2 && (await outline(index + 9)) === 0);

    // axe cannot judge text over a pseudo-element.
    const lightness = (name) =>
      cell(page, 1).evaluate((one, property) => {
        const channels = getComputedStyle(one).getPropertyValue(property).match(/\w\w/g);
        const linear = channels.map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
      }, `--${name}`);
    const rings = await Promise.all([6, 7, 8, 9, 10].map((weight) => lightness(`ring-${weight}`)));
    assert.deepEqual(
      rings,
      rings.toSorted((a, b) => (colorScheme === "dark" ? a - b : b - a)),
    );
    for (const ink of await Promise.all(["text", "entry", "answer"].map(lightness))) {
      for (const ring of rings) assert.ok(Math.max(ink / ring, ring / ink) >= 4.5, `${ink} on ${ring}`);
    }
  });
}

test("a cell tells its row, column, digit, origin, weight and conflict", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}`);
  await until(() => cell(page, 10).getAttribute("aria-label"), "Row 2, column 2, 3, clue, weight 7");
  await until(() => cell(page, 1).getAttribute("aria-label"), "Row 1, column 2, 1, answer, weight 6");
  await cell(page, 1).click();
  await page.keyboard.press("4");
  await until(() => cell(page, 1).getAttribute("aria-label"), "Row 1, column 2, 4, clue, weight 6, conflict");
});

test("the language follows the browser, and the switch is remembered", async (t) => {
  const page = await start(t, "", { locale: "zh-CN" });
  await says(page, /最高分 2852/);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  await press(page, "English");
  await page.getByLabel("Theme").selectOption("dark");
  await page.reload();
  await says(page, /Best score 2852/);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("a print has the board and no controls", async (t) => {
  const page = await start(t);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.getByRole("button").count(), await page.getByRole("grid").count()], [0, 1]);
});
