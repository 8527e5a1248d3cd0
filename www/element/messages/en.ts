import type { Rating, SudokuError } from "../../engine/index.js";
import { digitsOf } from "../../state/sheet.js";
import type { CellView } from "../board/cells.js";
import { hint, techniques } from "./en-hints.js";
import { count, lab } from "./en-lab.js";
import { cellName, columnOf, number, rowOf } from "./notation.js";

const origins = { clue: "clue", entry: "your entry", answer: "answer" };

function cell(
  index: number,
  { digit, origin, marks, ownMarks, struck, count: options, weight, bonus, conflict }: CellView,
): string {
  const small = marks ? `blank, ${ownMarks ? "pencil marks" : "candidates"} ${digitsOf(marks).join(" ")}` : "blank";
  const content = origin === "blank" ? small : `${digit}, ${origins[origin]}`;
  const crossed = !digit && struck && `crossed out ${digitsOf(struck).join(" ")}`;
  const facts = [
    crossed,
    !digit && options !== undefined && count(options, "candidate"),
    weight && `weight ${weight}`,
    bonus && "decides the score",
    conflict && "conflict",
  ];
  return [`Row ${rowOf(index)}, column ${columnOf(index)}`, content, ...facts].filter(Boolean).join(", ");
}

export const en = {
  tag: "en",
  number,
  hint,
  lab,
  cell,
  origins,
  board: "Sudoku board",
  mode: "Mode",
  modes: { solve: "Solve", target: "Target score", lab: "Search lab" },

  loading: "Loading…",
  working: "Working…",
  noSolution: "No solution",
  noScore: "No solution: score -1",
  oneSolution: "Exactly one solution",
  severalSolutions: "Several solutions",
  exactly: (found: number): string => `Exactly ${number(found)} solutions`,
  atLeast: (found: number): string => `At least ${number(found)} solutions`,
  conflicting: "The marked cells repeat a digit.",
  contradictory: "No digit repeats, but the clues cannot all hold.",
  clueCount: (clues: number): string => count(clues, "clue"),
  bestScore: (score: number): string => `Best score ${score}`,
  proved: (solutions: string): string => `Proved highest. ${solutions}.`,
  yourTurn: "Your turn",
  cellsLeft: (cells: number): string => `${count(cells, "cell")} to go`,
  solved: "Solved!",
  solvedDetail: "Every row, column and box holds 1 to 9.",
  yourScore: (score: number): string => `Solved! Your score is ${score}`,
  distance: (gap: number, best: number): string =>
    gap ? `${gap} below the best, ${best}.` : "That is the best possible.",

  show: "Show",
  answers: { solution: "Solution", possibilities: "All possibilities", hidden: "Nothing" },
  countAll: "Count them all",
  stop: "Stop",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", extreme: "Extreme" },
  needs: (rating: Rating): string =>
    [
      ...rating.techniques.map((one) => techniques[one]),
      ...(rating.difficulty === "extreme" ? ["techniques beyond the hints"] : []),
    ].join(", "),
  range: "Range of scores",
  lowest: "Lowest",
  highest: "Highest",
  rings: "Points by ring",
  yourRings: "Your points by ring",
  whatIf: (index: number): string => `What if: the best score with each digit in ${cellName(index)}`,

  legend: "Weights: 6 on the rim, rising by ring to 10 in the centre",
  weight: "Weight",
  heatmap: "Heatmap",
  weights: "Weights as numbers",

  pad: "Number pad",
  blank: "Blank",
  erase: "Erase",
  pencil: "Pencil marks (P)",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  restart: "Restart",

  practice: "Practise",
  solveMyself: "Solve it myself",
  editClues: "Edit the clues",
  fillMarks: "Fill in pencil marks",
  newPuzzle: "New puzzle",
  newExercise: "New target exercise",
  difficulty: "Level",
  symmetric: "Symmetric",

  grid: "Grid",
  examples: "Examples",
  exampleNames: {
    contest1: "NOIP 2009, sample 1",
    contest2: "NOIP 2009, sample 2",
    judge1: "AcWing 166, sample 1",
    judge2: "AcWing 166, sample 2",
    inkala: "Inkala’s hardest",
    impossible: "Norvig’s impossible",
    empty: "The empty target",
  },
  copy: "Copy",
  layouts: { line: "As one line", rows: "As judge rows", boxed: "With boxes" },
  copied: "Copied.",
  copyByHand: "Copy this text:",
  import: "Paste or open",
  importText: "Text with one or more grids",
  importHelp:
    "81 cells on a line, nine rows, a spreadsheet, JSON…\nYou can also paste or drop straight onto the board.",
  read: "Read the text",
  openFile: "Open a file",
  pickOne: (grids: number): string => `Found ${number(grids)} grids: pick one`,
  gridNumber: (index: number): string => `Grid ${index}`,
  goToGrid: "Go to grid number",
  previous: "Previous",
  next: "Next",
  close: "Close",

  nothingToImport: "Found no grid: expected 81 cells on a line, or 9 rows of 9.",
  importTooLarge: (mebibytes: number): string => `The text is larger than the limit of ${mebibytes} MiB.`,
  badSettings: (faults: string[]): string => `Not understood, and ignored: ${faults.join(", ")}.`,
  error: ({ message }: SudokuError): string => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`,
  unexpected: (message: string): string => `Something went wrong: ${message}`,
};
