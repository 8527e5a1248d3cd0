// What each cell shows.

import { bonuses, conflicts, type Hint, houseCells, type View, weights } from "../../engine/index.js";
import { bit, digitAt, written } from "../../state/sheet.js";
import type { Session } from "../session.js";

export type Role = "house" | "pattern" | "focus" | "wrong";

export interface CellView {
  digit: number;
  origin: "clue" | "entry" | "answer" | "blank";
  /** Small digits, as a mask. */
  marks: number;
  /** Whether the marks are the player's own. */
  ownMarks: boolean;
  /** The marks that are crossed out. */
  struck: number;
  /** In the lab, how many candidates the cell has. */
  count: number | undefined;
  weight: number;
  bonus: number;
  conflict: boolean;
  role: Role | undefined;
}

export function blankCell(weight: number = 0, bonus: number = 0): CellView {
  return {
    digit: 0,
    origin: "blank",
    marks: 0,
    ownMarks: false,
    struck: 0,
    count: undefined,
    weight,
    bonus,
    conflict: false,
    role: undefined,
  };
}

export function cellsOf(session: Session): CellView[] {
  const { sheet, settings, player, coach } = session;
  const bonus = bonuses();
  const cells = Array.from(weights(), (weight, cell) => blankCell(weight, settings.keyCells ? bonus[cell] : 0));
  const inLab = settings.mode === "lab";

  write(cells, sheet.clues, "clue");
  if (inLab && player.view) showSearch(cells, player.view, settings.strategy === "fewest-candidates");
  if (!inLab) showAnswer(cells, session);
  if (!inLab && coach.hint) showHint(cells, coach.hint, coach.explained, session.candidates);
  for (const cell of conflicts(inLab ? sheet.clues : written(sheet))) set(cells, cell, { conflict: true });
  return cells;
}

function set(cells: CellView[], cell: number, view: Partial<CellView>): void {
  Object.assign(cells[cell] ?? {}, view);
}

/** Fills the cells that are still blank. */
function write(cells: CellView[], grid: string, origin: CellView["origin"]): void {
  cells.forEach((view, cell) => {
    if (!view.digit && digitAt(grid, cell)) set(cells, cell, { digit: digitAt(grid, cell), origin });
  });
}

function showAnswer(cells: CellView[], { sheet, shown, answers }: Session): void {
  write(cells, sheet.entries, "entry");
  if (shown === "solution") write(cells, answers.main.result?.solution ?? "", "answer");
  const ownMarks = shown !== "possibilities";
  (ownMarks ? sheet.marks : (answers.possibilities.result ?? [])).forEach((marks, cell) => {
    set(cells, cell, { marks, ownMarks });
  });
}

function showHint(cells: CellView[], hint: Hint, explained: boolean, candidates: number[]): void {
  if (hint.kind === "mistake" && explained) set(cells, hint.entry.cell, { role: "wrong" });
  if (hint.kind === "stuck") set(cells, hint.reveal.cell, { role: "pattern" });
  if (hint.kind !== "deduction") return;

  const { houses, eliminations, placement, cells: pattern } = hint.deduction;
  const lit = explained ? houses : houses.slice(0, 1);
  for (const cell of lit.flatMap(houseCells)) set(cells, cell, { role: "house" });
  if (!explained) return;
  const withCandidates = (cell: number): Partial<CellView> => ({ marks: candidates[cell] ?? 0, ownMarks: false });
  for (const cell of pattern) set(cells, cell, { ...withCandidates(cell), role: "pattern" });
  if (placement) set(cells, placement.cell, { marks: bit(placement.digit) });
  for (const { cell, digit } of eliminations) {
    set(cells, cell, { ...withCandidates(cell), struck: (cells[cell]?.struck ?? 0) | bit(digit) });
  }
}

function showSearch(cells: CellView[], { grid, step, stack, candidates }: View, byCount: boolean): void {
  write(cells, grid, "answer");
  if (byCount) {
    candidates.forEach((mask, cell) => {
      set(cells, cell, { count: mask.toString(2).replaceAll("0", "").length });
    });
  }
  const house =
    step.kind === "no-place"
      ? step.house
      : step.kind === "choose" && step.reason !== "strategy"
        ? step.reason["hidden-single"]
        : undefined;
  for (const cell of house ? houseCells(house) : []) set(cells, cell, { role: "house" });

  const top = stack.at(-1);
  if (top && step.kind !== "done") {
    set(cells, top.cell, {
      role: "focus",
      marks: top.candidates,
      struck: top.candidates & ~top.untried,
      count: undefined,
    });
  }
  if (step.kind === "dead-end") set(cells, step.cell, { role: "wrong", count: 0 });
}
