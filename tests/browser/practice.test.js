import assert from "node:assert/strict";
import { test } from "node:test";
import { bestGrid, countSolutions, rate } from "bullseye-sudoku";
import { completes, EMPTY, grid, INKALA, JUDGE_1, JUDGE_1_SOLUTION, SAMPLE_2 } from "../grids.js";
import { cell, digits, press, says, shows, start, until } from "./support.js";

const hint = (page, pattern) => until(() => page.locator(".hint").textContent(), pattern);

async function fill(page, full) {
  await cell(page, 0).click();
  for (const digit of full) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
  }
}

test("a new puzzle has its level, one solution, locked clues and a hidden answer", async (t) => {
  const page = await start(t, `#grid=${EMPTY}`);
  await page.getByLabel("Level").selectOption("expert");
  await press(page, "New puzzle");
  await says(page, /Your turn/);
  const puzzle = await digits(page);
  assert.deepEqual([countSolutions(puzzle), rate(puzzle).difficulty], [1, "expert"]);
  await cell(page, puzzle.search(/\d/)).click();
  await page.keyboard.press("Delete");
  await fill(page, bestGrid(puzzle).grid);
  await says(page, /Solved!/);
  await shows(page, "clue", puzzle);
});

test("a filled target grid gets its score and its distance from the best", async (t) => {
  const page = await start(t, `#grid=${SAMPLE_2}&mode=target&play`);
  await fill(page, bestGrid(SAMPLE_2, { goal: "min" }).grid);
  await says(page, /Your score is 2842\s+10 below the best, 2852/);
  await press(page, "New target exercise");
  await says(page, /55 cells to go/);
});

test("hints nudge, explain and apply, and build on earlier eliminations", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}`);
  for (let single = 0; single < 3; single++) for (const name of ["Hint", "Why?", "Apply"]) await press(page, name);
  await press(page, "Fill in pencil marks");
  await press(page, "Hint");
  await hint(page, /box 3. The technique: pointing/);
  assert.equal(await page.locator(".struck").count(), 0);
  await press(page, "Why?");
  await hint(page, /In box 3, 7 must be in r2c7 or r2c9/);
  assert.deepEqual(await page.locator(".struck").allTextContents(), ["7 ", "7 "]);
  await press(page, "Apply");
  await until(() => cell(page, 9).textContent(), "2 6 8 9 ");
  for (const name of ["Hint", "Why?"]) await press(page, name);
  await hint(page, /^(?!In box 3, 7 must).* must be/);
  await press(page, "Undo");
  await until(() => cell(page, 9).textContent(), "2 6 7 8 9 ");
});

test("a wrong entry is told first, and a cell is offered when no technique applies", async (t) => {
  const page = await start(t, `#grid=${INKALA}&play`);
  await cell(page, 1).click();
  await page.keyboard.press("2");
  await press(page, "Hint");
  await hint(page, /One of your entries is wrong/);
  await press(page, "Where?");
  await hint(page, /No solution has 2 in r1c2/);
  await press(page, "Remove it");
  await shows(page, "entry", grid(""));
  await press(page, "Hint");
  await hint(page, /None of the techniques applies/);
  await press(page, "Reveal it");
  await says(page, /59 cells to go/);
  assert.equal(countSolutions(await digits(page)), 1);
});

test("the printable sheet has its answers on a second page", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}`, { script: "window.print = () => {}" });
  const tables = () =>
    page
      .locator(".sheet table")
      .evaluateAll((all) =>
        all.map((table) => Array.from(table.querySelectorAll("td"), (one) => one.textContent || ".").join("")),
      );
  for (const name of ["Print", "Print this grid"]) await press(page, name);
  await until(tables, [JUDGE_1, JUDGE_1_SOLUTION]);
  for (const name of ["Print", "Print six new ones"]) await press(page, name);
  await until(async () => (await tables()).length, 12);
  const grids = await tables();
  assert.ok(grids.slice(6).every((answer, index) => completes(answer, grids[index])));
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});

test("on a small phone the board, the hint and its button fit together", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}&play`, { viewport: { width: 360, height: 640 } });
  for (let single = 0; single < 3; single++) for (const name of ["Hint", "Why?", "Apply"]) await press(page, name);
  for (const name of ["Hint", "Why?"]) await press(page, name);
  await hint(page, /must be in/);
  const [board, text] = [await page.getByRole("grid").boundingBox(), await page.locator(".hint").boundingBox()];
  assert.ok(text.y + text.height - board.y <= 640, `${text.y + text.height - board.y} pixels`);
});
