import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { serveFolder } from "../../scripts/lib/server.js";
import { dist } from "../../scripts/lib/site.js";
import { completes, JUDGE_1, JUDGE_1_SOLUTION, judgeRows, SAMPLE_2, scoreOf } from "../grids.js";

export { dist };
export const browser = await launchChromium();
export const site = await serveFolder(dist);
after(async () => {
  site.close();
  await browser.close();
});

/** Serves a folder until the test ends. */
export async function host(t, options, folder = dist) {
  const server = await serveFolder(folder, options);
  t.after(server.close);
  return server;
}

/** Opens a page in a fresh profile. The test fails on an uncaught error or a request to a third party. */
export async function open(t, address = "", { script, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(10_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "request",
    (request) =>
      /^(http:\/\/(127\.0\.0\.1|localhost)|blob:|data:|file:)/.test(request.url()) || faults.push(request.url()),
  );
  if (script) await context.addInitScript(script);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(new URL(address, site.url).href);
  return page;
}

/** Opens the page, and waits for the engine. */
export async function start(t, address, options) {
  const page = await open(t, address, options);
  await page.getByRole("button", { name: /^(Undo|撤销)$/ }).waitFor();
  return page;
}

/** Waits until `read` gives `expected`, or text that matches it. */
export async function until(read, expected) {
  for (let tries = 300; ; tries--) {
    const actual = await read();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (tries === 0) throw error;
    }
    await sleep(30);
  }
}

export const cell = (scope, index) => scope.getByRole("gridcell").nth(index);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const says = (scope, pattern) => until(() => scope.getByRole("status").textContent(), pattern);
export const alerts = (scope, pattern) =>
  until(async () => (await scope.getByRole("alert").allTextContents()).join(), pattern);

/** The large digits on the board, of one origin or of all. */
export function digits(scope, origin = "clue, .entry, .answer") {
  const read = (cells, selector) => cells.map((one) => (one.matches(selector) ? one.textContent : ".")).join("");
  return scope.getByRole("gridcell").evaluateAll(read, `.${origin}`);
}

export const shows = (scope, origin, expected) => until(() => digits(scope, origin), expected);

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Enters the second sample of NOIP 2009 and the first of AcWing 166, and checks what is shown. */
export async function playMainJob(page) {
  await press(page, "Clear");
  await says(page, /Best score 2906/);
  await cell(page, 0).click();
  await paste(page, judgeRows(SAMPLE_2));
  await says(page, /Best score 2852/);
  const best = await digits(page);
  assert.ok(completes(best, SAMPLE_2) && scoreOf(best) === 2852);
  assert.equal(await page.locator(".heatmap [role=gridcell][data-weight]").count(), 81);

  await press(page, "Solve");
  await cell(page, 0).click();
  await page.keyboard.type(JUDGE_1);
  await says(page, new RegExp(`Exactly one solution.*${JUDGE_1_SOLUTION}`, "s"));
  await shows(page, undefined, JUDGE_1_SOLUTION);
}
