import assert from "node:assert/strict";
import { test } from "node:test";
import { grid, INKALA, JUDGE_1, JUDGE_2, SAMPLE_2 } from "../grids.js";
import { alerts, cell, press, says, shows, site, start } from "./support.js";

const stored = (page, key = "bullseye-sudoku") => page.evaluate((name) => localStorage.getItem(name), key);

/** A store as version 1 writes it. Every later release must open this. */
const VERSION_1 = JSON.stringify({
  version: 1,
  sheets: [
    {
      clues: JUDGE_1,
      entries: grid(".1"),
      marks: [0, 0, 96, ...Array(78).fill(0)],
      eliminated: Array(81).fill(0),
      playing: true,
    },
  ],
  preferences: { mode: "solve", theme: "dark", heatmap: "false", lang: "en" },
});

async function startWith(t, text) {
  return start(t, "", {
    storageState: {
      cookies: [],
      origins: [{ origin: new URL(site.url).origin, localStorage: [{ name: "bullseye-sudoku", value: text }] }],
    },
  });
}

test("a version 1 store opens whole", async (t) => {
  const page = await startWith(t, VERSION_1);
  await says(page, /Your turn/);
  await shows(page, "entry", grid(".1"));
  assert.equal(await cell(page, 2).textContent(), "6 7 ");
  assert.deepEqual(await page.locator("bullseye-sudoku").evaluate(({ theme, heatmap }) => [theme, heatmap]), [
    "dark",
    false,
  ]);
});

test("work survives a reload, a visit without a link, and other links", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}&play`);
  await cell(page, 1).click();
  await page.keyboard.press("1");
  await page.reload();
  await shows(page, "entry", grid(".1"));

  await page.goto(`${site.url}#grid=${JUDGE_2}`);
  await shows(page, "clue", JUDGE_2);
  await page.goto(site.url);
  await shows(page, "entry", grid(".1"));

  await page.goto(`${site.url}#grid=${INKALA}`);
  await shows(page, "clue", INKALA);
  await cell(page, 1).click();
  await page.keyboard.press("1");
  await press(page, "My grids");
  await page.getByRole("listitem").nth(1).getByRole("button", { name: "Open" }).click();
  await shows(page, "clue", JUDGE_1);
  await shows(page, "entry", grid(".1"));
});

test("a link to a saved grid does not let its work be overwritten by undo", async (t) => {
  const page = await startWith(t, VERSION_1);
  await page.goto(`${site.url}#grid=${INKALA}`);
  await shows(page, "clue", INKALA);
  await page.goto(`${site.url}#grid=${JUDGE_1}&play`);
  await shows(page, "entry", grid(".1"));
  await press(page, "Undo");
  await press(page, "Undo");
  await press(page, "Clear");
  assert.ok((await stored(page)).includes(`"entries":"${grid(".1")}"`));
});

test("two tabs keep each other's work", async (t) => {
  const first = await startWith(t, VERSION_1);
  const second = await first.context().newPage();
  await second.goto(site.url);
  for (const [page, digit] of [
    [first, "6"],
    [second, "7"],
  ]) {
    await says(page, /Your turn/);
    await cell(page, 2).click();
    await page.keyboard.press(digit);
  }
  assert.deepEqual(
    JSON.parse(await stored(second)).sheets.map((sheet) => sheet.entries),
    [grid(".17"), grid(".16")],
  );
  await first.reload();
  await shows(first, "entry", grid(".16"));
});

test("a damaged link gives a message, as text, and the saved grid", async (t) => {
  const page = await startWith(t, VERSION_1);
  await page.goto(`${site.url}#grid=${JUDGE_2.slice(3)}&mode=<b>x</b>`);
  await alerts(page, /The link is damaged.*has 78/);
  await alerts(page, /mode="<b>x<\/b>"/);
  await shows(page, "clue", JUDGE_1);
});

test("a damaged store is set aside, and a newer one is left alone", async (t) => {
  for (const text of ["{", "null", VERSION_1.replace(JUDGE_1, "123")]) {
    const page = await startWith(t, text);
    await alerts(page, /damaged/);
    await shows(page, "clue", SAMPLE_2);
    assert.equal(await stored(page, "bullseye-sudoku.damaged"), text);
  }
  const page = await startWith(t, '{"version":2}');
  await alerts(page, /newer version/);
  await press(page, "Clear");
  assert.equal(await stored(page), '{"version":2}');
});

const savedGrids = async (page) => JSON.parse(await stored(page)).sheets.map(({ clues, entries }) => [clues, entries]);

test("typing another puzzle over a game keeps the game, and one record of the new puzzle", async (t) => {
  const page = await startWith(t, VERSION_1);
  await press(page, "Edit the clues");
  await cell(page, 0).click();
  await page.keyboard.type(JUDGE_2);
  assert.deepEqual(await savedGrids(page), [
    [JUDGE_2, grid("")],
    [JUDGE_1, grid(".1")],
  ]);
});

test("grids that were only looked at do not pile up, or hide a game", async (t) => {
  const page = await startWith(t, VERSION_1);
  await page.getByLabel("Examples").selectOption("judge1");
  await says(page, /Your turn/);
  for (const name of ["inkala", "judge2", "judge1"]) await page.getByLabel("Examples").selectOption(name);
  assert.deepEqual(await savedGrids(page), [
    [JUDGE_1, grid("")],
    [JUDGE_1, grid(".1")],
  ]);

  const other = await page.context().newPage();
  await other.goto(`${site.url}#grid=${JUDGE_1}&mode=solve`);
  await shows(other, "entry", grid(".1"));
  await says(other, /Your turn/);
});

test("a game stays hidden through the lab and a reload, and a peek ends with its grid", async (t) => {
  const page = await startWith(t, VERSION_1);
  await press(page, "Search lab");
  await page.reload();
  await press(page, "Solve");
  await says(page, /Your turn/);
  await press(page, "Solution");
  await says(page, /\d{81}/);
  await page.evaluate((puzzle) => location.assign(`#grid=${puzzle}&play`), INKALA);
  await says(page, /60 cells to go/);
  await shows(page, "answer", grid(""));
});
