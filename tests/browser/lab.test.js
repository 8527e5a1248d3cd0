import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY, IMPOSSIBLE, JUDGE_1, JUDGE_1_SOLUTION, SAMPLE_2 } from "../grids.js";
import { digits, press, says, shows, start, until } from "./support.js";

const group = (page, name) => page.getByRole("group", { name });
const row = async (page, name) =>
  (await page.getByRole("rowheader", { name, exact: true }).locator("..").textContent()).trim();

test("stepping shows the choice, the bits, the code and the stack", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}&mode=lab`);
  await press(page, "Step forward");
  await says(page, /Step 1 .*r7c2 is the first blank with the fewest candidates: it can be 8 or 9/s);
  assert.equal(await row(page, "AND"), "AND110000000");
  await press(page, "Step forward");
  await says(page, /Try 8/);
  assert.equal(await row(page, "x & -x"), "x & -x010000000");
  assert.match((await page.locator("[aria-current=step]").allTextContents()).join(), /x & -x/);
  assert.match(await group(page, "Stack, depth 1").textContent(), /r7c2/);
  await press(page, "Step back");
  await shows(page, "answer", EMPTY);
  await press(page, "中文");
  await says(page, /r7c2 是候选数最少的第一个空格/);
});

test("jumps, the scrubber and play", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}&mode=lab`);
  await press(page, "Next dead end");
  await says(page, /Dead end: no digit fits/);
  assert.equal(await page.locator(".cell.wrong").count(), 1);
  await press(page, "Out of this subtree");
  await says(page, /take it back/);
  await page.getByRole("slider").fill("100");
  await says(page, /Step 100 /);
  await page.getByLabel("Speed").selectOption("5000");
  await press(page, "Play");
  await says(page, /481 placements.*stops at its first solution/s);
  await shows(page, undefined, JUDGE_1_SOLUTION);
});

test("a link restores grid, task, strategy, switches and step", async (t) => {
  const page = await start(t, `#grid=${SAMPLE_2}&mode=lab`);
  await press(page, "Best score");
  await page.getByLabel("Strategy").selectOption("fullest-row");
  await page.getByLabel("Bound").check();
  for (let jump = 0; jump < 2; jump++) await press(page, "Next better score");
  await says(page, /scoring 28(?!43)\d\d, the best so far/);
  const step = await page.getByRole("slider").inputValue();
  await until(() => page.url(), new RegExp(`strategy=fullest-row&task=score&bound=on&step=${step}$`));

  const copy = await start(t, page.url());
  await until(() => copy.getByRole("status").textContent(), await page.getByRole("status").textContent());
  assert.equal(await digits(copy), await digits(page));
  await copy.getByText(/Found 2852 after .* Proving it best/).waitFor();
});

test("an endless run says 'at least', and can be interrupted", async (t) => {
  const page = await start(t, `#grid=${EMPTY}&mode=lab&task=score&step=999999999999`);
  await says(page, /Step [\d,]{7,}/);
  await press(page, "Pause");
  await until(() => row(page, "Placements"), /at least/);
  await press(page, "Back to the start");
  await says(page, /Step 0 /);
});

test("a race gives exact counts, and 'at least' when stopped", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}&mode=lab`);
  await press(page, "Race the strategies");
  await until(
    () => group(page, "Race").textContent(),
    /9,727,396 placements.*405,471 placements.*481 placements.*fast engine solved/s,
  );
  await page.evaluate((puzzle) => location.assign(`#grid=${puzzle}&mode=lab`), IMPOSSIBLE);
  await shows(page, "clue", IMPOSSIBLE);
  await press(page, "Race the strategies");
  await until(async () => (await group(page, "Race").textContent()).match(/at least/g)?.length, 6);
  await press(group(page, "Race"), "Stop");
  assert.match(await group(page, "Race").textContent(), /at least.*fast engine no solution/s);
});

test("lessons set the lab up", async (t) => {
  const page = await start(t, "#mode=lab");
  await page.getByLabel("Choose a lesson").selectOption("first");
  await press(page, "Next solution");
  await says(page, /scoring 2843/);
  await page.getByLabel("Choose a lesson").selectOption("keyCells");
  await page.getByText("2745 plus the 17 marked digits").waitFor();
  assert.equal(await page.getByRole("gridcell", { name: "decides the score" }).count(), 17);
});
