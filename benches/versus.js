// The engine against the peer, through JavaScript. It runs unchanged on Node and in a browser.

import { check, race } from "./timing.js";

/** @typedef {typeof import("../www/engine/index.js")} Engine */
/**
 * @typedef {object} Peer
 * @property {(puzzle: string) => string | undefined} solve
 * @property {(puzzle: string, limit: number) => number} countSolutions
 * @property {(text: Uint8Array, counts: Uint8Array) => string} solveAll
 * @property {() => string} generate
 */

/**
 * Microseconds a puzzle, ours then the peer's, for each kind of call.
 * @param {Engine} engine
 * @param {Peer} peer
 * @param {string} text plain lines
 */
export function compareSolving(engine, peer, text) {
  const puzzles = text.trim().split("\n");
  const peerSolveAll = () => {
    const counts = new Uint8Array(puzzles.length);
    const lines = peer.solveAll(new TextEncoder().encode(text), counts);
    return {
      counts,
      solutions: puzzles.map((_, index) => (counts[index] ? lines.slice(index * 81, index * 81 + 81) : null)),
    };
  };
  const batch = race([() => engine.solveAll(text), peerSolveAll]);
  const solve = race([
    () => puzzles.map((one) => engine.solve(one)),
    () => puzzles.map((one) => peer.solve(one) ?? null),
  ]);
  const count = race([
    () => puzzles.map((one) => engine.countSolutions(one, 2)),
    () => puzzles.map((one) => peer.countSolutions(one, 2)),
  ]);

  const counts = [...batch.map(({ result }) => result.counts), ...count.map(({ result }) => result)];
  const solutions = [...batch.map(({ result }) => result.solutions), ...solve.map(({ result }) => result)];
  puzzles.forEach((puzzle, index) => {
    const expected = counts[1]?.[index];
    check(
      counts.every((list) => list[index] === expected),
      puzzle,
    );
    // The peer is the judge of ours: a full grid that keeps the clues, and that it accepts.
    const completes = (/** @type {string} */ full) => new RegExp(`^${puzzle}$`).test(full) && peer.solve(full) === full;
    const judged = solutions.map((list) => list[index]).map((full) => (full ? completes(full) : expected === 0));
    check(judged.every(Boolean), puzzle);
  });
  const micros = (/** @type {{ time: number }[]} */ runs) => runs.map(({ time }) => (time * 1000) / puzzles.length);
  return { solveAll: micros(batch), solve: micros(solve), countSolutions: micros(count) };
}

/**
 * Microseconds for a minimal puzzle of any level, ours then the peer's.
 * @param {Engine} engine
 * @param {Peer} peer
 */
export function compareGenerating(engine, peer) {
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  const runs = race([
    () => seeds.map((seed) => engine.generate({ seed }).grid),
    () => seeds.map(() => peer.generate()),
  ]);
  check(
    runs.every(({ result }) => result.every((grid) => peer.countSolutions(grid, 2) === 1)),
    "a generated puzzle",
  );
  return runs.map(({ time }) => (time * 1000) / seeds.length);
}
