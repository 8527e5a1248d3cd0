import { test } from "node:test";
import { open, playMainJob } from "./support.js";

test("the contest's second sample scores 2852, and the judge's first puzzle is solved", async (t) => {
  await playMainJob(await open(t));
});
