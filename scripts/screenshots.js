// `npm run screenshots`: redraws the pictures in the docs, and the app's icon.

import "./build.js";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "./lib/browsers.js";
import { root } from "./lib/run.js";
import { serveFolder } from "./lib/server.js";

const SHOTS = [
  { name: "target", height: 800, fragment: "", ready: "Lowest 2" },
  {
    name: "lab",
    height: 890,
    fragment:
      "#grid=...7.24539....8...74...5.1.195.8.....7.....25.3.5791.8...6.1....6.9....1........6&mode=lab&strategy=reading-order&task=score&step=3001",
    ready: "Proving it best",
  },
];

const [browser, site] = await Promise.all([launchChromium(), serveFolder(join(root, "dist"))]);
for (const { name, height, fragment, ready } of SHOTS) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, locale: "en" });
  await page.goto(site.url + fragment);
  await page.getByText(ready).waitFor();
  await page.screenshot({
    path: join(root, `docs/${name}.png`),
    fullPage: true,
    clip: { x: 0, y: 0, width: 1200, height },
  });
}

const page = await browser.newPage({ viewport: { width: 192, height: 192 } });
await page.setContent(`<body style="margin:0">${readFileSync(join(root, "www/app/icon.svg"), "utf8")}`);
await page.screenshot({ path: join(root, "www/app/icon.png"), omitBackground: true });
await browser.close();
site.close();
