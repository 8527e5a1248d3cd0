// Prints the number of solutions and the range of scores of each grid in a file:
//   node examples/report.js grids.txt

import { readFileSync } from "node:fs";
import { bestGrid, countSolutions, format, maxScore, parse, SudokuError } from "bullseye-sudoku";

const LIMIT = 10_000;

try {
  for (const grid of parse(readFileSync(process.argv[2] ?? 0, "utf8"))) {
    const count = countSolutions(grid, LIMIT);
    const scores = count ? `, scores ${bestGrid(grid, { goal: "min" }).score} to ${maxScore(grid)}` : "";
    console.log(`${format(grid)} solutions ${count}${count === LIMIT ? " or more" : ""}${scores}`);
  }
} catch (error) {
  if (!(error instanceof SudokuError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
