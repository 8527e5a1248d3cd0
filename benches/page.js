// The features on Node and in Chromium, and the page as a person meets it.

import { spawnSync } from "node:child_process";
import { root } from "../scripts/lib/run.js";
import { timeFeatures } from "./features.js";
import { figure, table } from "./report.js";
import { testGrids } from "./sets.js";
import { median, race } from "./timing.js";

/** @typedef {import("./main.js").Bench} Bench */

/** @param {Bench} bench */
export async function features({ engine, worker, openBlank }) {
  const onNode = await timeFeatures(engine, worker);
  const page = await openBlank();
  /** @type {[string, number][]} */
  const inBrowser = await page.evaluate(
    async (paths) => {
      const [main, background, { timeFeatures }] = await Promise.all(paths.map((path) => import(path)));
      await main.init();
      return timeFeatures(main, background);
    },
    ["/pkg/engine/index.js", "/pkg/engine/worker.js", "/benches/features.js"],
  );
  await page.close();
  const rows = onNode.map(([name, time], index) => [name, figure(time), figure(inBrowser[index]?.[1] ?? Number.NaN)]);

  const scripts = ["", 'import { maxScore } from "bullseye-sudoku"; maxScore(new Uint8Array(81))'];
  const [bare = 0, loaded = 0] = race(
    scripts.map(
      (script) => () => spawnSync(process.execPath, ["--input-type=module", "--eval", `${script};`], { cwd: root }),
    ),
  ).map(({ time }) => time);
  table(
    "Other features: ms",
    ["Feature", "Node", "Chromium"],
    [...rows, ["import to first answer", figure(loaded - bare), ""]],
  );
}

/** Runs in the page: records the time from each key press, or from the start, to the frame with its answer. */
function observe() {
  const record = { waits: /** @type {number[]} */ ([]), longestTask: 0 };
  let pressed = 0;
  addEventListener(
    "keydown",
    (event) => {
      pressed = event.timeStamp;
    },
    true,
  );
  // A task queued in a frame's callbacks runs once that frame is painted.
  addEventListener("bullseye-answer", () =>
    requestAnimationFrame(() => setTimeout(() => record.waits.push(performance.now() - pressed))),
  );
  new PerformanceObserver((list) => {
    for (const { duration, startTime } of list.getEntries())
      if (pressed && startTime + duration > pressed) record.longestTask = Math.max(record.longestTask, duration);
  }).observe({ type: "longtask" });
  Object.assign(globalThis, { record });
}

/** @param {Bench} bench */
export async function typing({ engine, browser, url }) {
  const cases = [
    ["solve", "a puzzle", engine.generate({ seed: 1 }).grid],
    ["target", "a puzzle", engine.generate({ seed: 2 }).grid],
    ["target", "sparse, stubborn grids", testGrids("climbed-targets.tsv").slice(0, 3).join("")],
  ];
  const rows = [];
  for (const [mode, name, keys = ""] of cases) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(observe);
    await page.goto(`${url}dist/#mode=${mode}&grid=${".".repeat(81)}`);
    await page.waitForFunction("record.waits.length > 0");
    await page.getByRole("gridcell").first().click();
    await page.keyboard.type(keys, { delay: 70 });
    /** @type {{ waits: number[], longestTask: number }} */
    const {
      waits: [first = 0, ...waits],
      longestTask,
    } = await page.evaluate("record");
    rows.push([
      `${mode}: ${name}`,
      figure(first),
      figure(median(waits)),
      figure(Math.max(...waits)),
      longestTask ? figure(longestTask) : "none",
    ]);
    await page.close();
  }
  table(
    "The page in Chromium, typing into an empty board: ms",
    ["Mode", "Cold start to answer", "Key to painted answer, median", "Slowest", "Tasks over 50 ms"],
    rows,
  );
}
