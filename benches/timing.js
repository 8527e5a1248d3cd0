// Timing that runs unchanged on Node and in a browser.

const ROUNDS = 7;

/**
 * Runs the contestants in turn, several times over, so that noise falls on all alike.
 * Returns each one's best time in milliseconds, and its last result.
 * @template T
 * @param {(() => T)[]} contestants
 */
export function race(contestants, rounds = ROUNDS) {
  const runs = contestants.map((run) => ({ run, time: Infinity, result: run() }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of runs) {
      const start = performance.now();
      entry.result = entry.run();
      entry.time = Math.min(entry.time, performance.now() - start);
    }
  }
  return runs;
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/**
 * @param {unknown} condition
 * @param {string} what
 */
export function check(condition, what) {
  if (!condition) throw new Error(`wrong answer: ${what}`);
}
