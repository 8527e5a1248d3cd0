import assert from "node:assert/strict";
import { test } from "node:test";
import { completes, EMPTY, grid, IMPOSSIBLE, JUDGE_1, JUDGE_1_SOLUTION, rotated, SAMPLE_2, scoreOf } from "../grids.js";
import { cell, digits, press, says, shows, start, until } from "./support.js";

test("a first visit opens on an example with its answer, under the heatmap", async (t) => {
  const page = await start(t);
  await says(page, /Best score 2852/);
  assert.equal(scoreOf(await digits(page)), 2852);
  const colours = () =>
    page
      .getByRole("gridcell")
      .evaluateAll((cells) => new Set(cells.map((one) => getComputedStyle(one, "::before").backgroundColor)).size);
  assert.equal(await colours(), 5);
  await page.getByLabel("Weights as numbers").check();
  await until(() => cell(page, 40).evaluate((one) => getComputedStyle(one, "::after").content), /10/);
  await page.getByLabel("Heatmap").uncheck();
  await until(colours, 1);
});

test("repeats are marked, and give no solution", async (t) => {
  for (const [puzzle, marked] of [
    [grid("11"), 2],
    [`1${JUDGE_1_SOLUTION.slice(1)}`, 3],
    [IMPOSSIBLE, 0],
  ]) {
    const page = await start(t, `#grid=${puzzle}&mode=solve`);
    await says(page, /No solution/);
    assert.equal(await page.getByRole("gridcell", { name: "conflict" }).count(), marked);
    await press(page, "Target score");
    await says(page, /No solution: score -1/);
  }
});

test("a grid that stalls other solvers is answered in all rotations", async (t) => {
  const page = await start(t);
  let puzzle = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";
  for (let turn = 0; turn < 4; turn++, puzzle = rotated(puzzle)) {
    await page.evaluate((next) => location.assign(`#grid=${next}`), puzzle);
    await until(async () => completes(await digits(page), puzzle), true);
    await says(page, /Several solutions/);
  }
});

test("counting further ends exactly, or says 'at least' when stopped", async (t) => {
  const page = await start(t, `#grid=${SAMPLE_2}`);
  await press(page, "Count them all");
  await says(page, /Exactly 85 solutions/);
  await press(page, "Clear");
  await says(page, /Several solutions/);
  await press(page, "Count them all");
  await page.getByText(/At least [\d,]{5,} solutions/).waitFor();
  await press(page, "Stop");
  await says(page, /At least [\d,]{5,} solutions/);
});

test("when edits outrun the answers, every frame shows only the current grid's", async (t) => {
  // Holds back each reply from the worker.
  const script = () => {
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(handle) {
        set.call(this, (event) => setTimeout(handle, 20 + ((event.data.id * 37) % 60), event));
      },
    });
  };
  const page = await start(t, `#grid=${EMPTY}&mode=target`, { script });
  await page.evaluate(() => {
    const { shadowRoot } = document.querySelector("bullseye-sudoku");
    window.boards = new Set();
    const watch = () => {
      window.boards.add(
        Array.from(shadowRoot.querySelectorAll("[role=gridcell]"), (one) => one.textContent || ".").join(""),
      );
      requestAnimationFrame(watch);
    };
    watch();
  });
  await cell(page, 0).click();
  await page.keyboard.type(SAMPLE_2, { delay: 25 });
  await says(page, /2852/);
  const boards = await page.evaluate(() => [...window.boards]);
  const answered = boards.filter((board) => !board.includes("."));
  assert.ok(answered.length > 0 && answered.length < boards.length);
  for (const board of answered) assert.ok(completes(board, board), board);
});

test("the solution can be hidden, or replaced by all possibilities", async (t) => {
  const page = await start(t, `#grid=${SAMPLE_2}`);
  await press(page, "All possibilities");
  await until(() => cell(page, 0).textContent(), "6 8 ");
  await press(page, "Nothing");
  await until(() => cell(page, 0).textContent(), "");
  await shows(page, "answer", EMPTY);
  assert.doesNotMatch(await page.getByRole("status").textContent(), /\d{81}/);
});

test("target mode gives the range, the rings and what-if", async (t) => {
  const page = await start(t, `#grid=${SAMPLE_2}&mode=target`);
  const numbers = async (name) =>
    (await page.getByRole("group", { name }).textContent()).match(/\b\d{2,4}\b/g)?.map(Number);
  await until(() => numbers("Range of scores"), [2842, 2852]);
  assert.deepEqual(await numbers("Points by ring"), [960, 812, 672, 378, 10, 30]);
  await until(() => numbers("What if"), [2852, 2851]);
  await cell(page, 3).click();
  await until(() => numbers("each digit in r1c4"), [2852]);
});

test("a rating comes with a unique solution", async (t) => {
  const page = await start(t, `#grid=${JUDGE_1}`);
  await says(page, /Exactly one solution/);
  await page.getByText("Hard · hidden single, naked single, pointing").waitFor();
});
