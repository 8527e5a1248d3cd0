import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY, grid, INKALA, JUDGE_1, JUDGE_2, judgeRows, SAMPLE_2 } from "../grids.js";
import { alerts, cell, paste, press, says, shows, start, until } from "./support.js";

async function startEmpty(t, options) {
  const page = await start(t, `#grid=${EMPTY}`, options);
  await cell(page, 0).click();
  return page;
}

const selected = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.findIndex((one) => one.matches(":focus")));

test("81 keys enter a grid, with any blank, and the cursor wraps", async (t) => {
  const page = await startEmpty(t);
  for (const [puzzle, blank] of [
    [JUDGE_1, "0"],
    [JUDGE_2, "."],
    [INKALA, " "],
  ]) {
    await page.keyboard.type(puzzle.replaceAll(".", blank));
    await shows(page, "clue", puzzle);
    assert.equal(await selected(page), 0);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("arrows move, Backspace takes back what was just typed, and Tab leaves the board", async (t) => {
  const page = await startEmpty(t);
  for (const key of ["1", "2", "Backspace", "ArrowDown", "End", "3", "ArrowUp", "Delete"])
    await page.keyboard.press(key);
  await shows(page, "clue", grid("1................3"));
  await page.keyboard.press("Tab");
  assert.equal(await selected(page), -1);
});

test("Shift with a digit, as on AZERTY, is a digit; pencil marks have their own switch", async (t) => {
  const page = await start(t, `#grid=${EMPTY}&play`);
  await cell(page, 0).click();
  await cell(page, 0).dispatchEvent("keydown", { key: "1", code: "Digit1", shiftKey: true, bubbles: true });
  await shows(page, "entry", grid("1"));
  for (const key of ["ArrowRight", "p", "5", "7", "8", "7"]) await page.keyboard.press(key);
  await until(() => cell(page, 1).getAttribute("aria-label"), /pencil marks 5 8,/);
  await page.keyboard.press("ControlOrMeta+z");
  await until(() => cell(page, 1).textContent(), "5 7 8 ");
});

test("an input method gives one digit or blank, and one advance", async (t) => {
  const page = await startEmpty(t);
  const browser = await page.context().newCDPSession(page);
  for (const text of ["５", "。", "あ", "７"]) {
    await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", windowsVirtualKeyCode: 229 });
    await browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await browser.send("Input.insertText", { text });
  }
  await page.keyboard.insertText("９");
  await shows(page, "clue", grid("5.79"));
  assert.equal(await selected(page), 4);
  assert.match(await page.getByRole("grid").textContent(), /^\d{81}$/);
});

test("on a small phone the board and the pad fit together, with no system keyboard", async (t) => {
  const page = await start(t, `#grid=${EMPTY}`, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  for (const part of [page.getByRole("grid"), page.getByRole("group", { name: "Number pad" })]) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y + height <= 640);
  }
  await cell(page, 2).tap();
  await page.getByRole("button", { name: "7", exact: true }).tap();
  await shows(page, "clue", grid("..7"));
  assert.equal(await cell(page, 2).getAttribute("inputmode"), "none");
  for (const mode of ["Target score", "Search lab"]) {
    await press(page, mode);
    await until(() => page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("typing, pasting, clearing and examples are all undone and redone", async (t) => {
  const page = await startEmpty(t);
  await page.keyboard.press("5");
  await paste(page, judgeRows(SAMPLE_2));
  await shows(page, "clue", SAMPLE_2);
  await press(page, "Clear");
  await page.getByLabel("Examples").selectOption("inkala");
  const states = [EMPTY, grid("5"), SAMPLE_2, EMPTY, INKALA];
  for (const state of states.slice(0, -1).reverse()) {
    await press(page, "Undo");
    await shows(page, "clue", state);
  }
  for (const state of states.slice(1)) {
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await shows(page, "clue", state);
  }
});

test("a failed import names the cause, as text, and leaves the grid alone", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}`);
  await paste(page, `title\n${JUDGE_2.slice(1)}`);
  await alerts(page, /Line 2, column 1: a grid has 81 cells, but this line has 80/);
  await press(page, "中文");
  await alerts(page, /第 2 行第 1 列：一个盘面应有 81 格，这一行却有 80 格/);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(9 << 20) });
  await alerts(page, /8 MiB/);
  await shows(page, "clue", JUDGE_1);
});

test("a UTF-16 file with several grids opens a picker, and a drop is read", async (t) => {
  const page = await startEmpty(t);
  const buffer = Buffer.from(`\ufeff题目\r\n${`${JUDGE_1}\r\n`.repeat(7)}${JUDGE_2}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "grids.txt", mimeType: "text/plain", buffer });
  await press(page, "Next");
  await press(page, "Grid 8");
  await shows(page, "clue", JUDGE_2);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "grid.sdk"));
    return transfer;
  }, judgeRows(INKALA));
  await cell(page, 40).dispatchEvent("drop", { dataTransfer });
  await shows(page, "clue", INKALA);

  await page.getByText("Paste or open").click();
  await page.getByLabel("Text with one or more grids").fill(SAMPLE_2);
  await press(page, "Read the text");
  await says(page, /Several solutions/);
  await shows(page, "clue", SAMPLE_2);
});

test("the grid is copied as a line, as judge rows and as a link", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}&mode=target`, { permissions: ["clipboard-read", "clipboard-write"] });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.getByLabel("Copy").selectOption("line");
  await until(clipboard, JUDGE_1);
  await page.getByLabel("Copy").selectOption("rows");
  await until(clipboard, judgeRows(JUDGE_1).trim());
  await press(page, "Link");
  await press(page.getByRole("dialog"), "Copy");
  await until(clipboard, page.url());
});
