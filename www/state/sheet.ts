// What is written on the board, and the moves that change it. Every move returns a new sheet.

export const BLANK = ".";
export const EMPTY_GRID = BLANK.repeat(81);
const NO_MASKS: readonly number[] = new Array(81).fill(0);

export interface Sheet {
  /** The puzzle, as 81 characters. */
  readonly clues: string;
  /** The player's own digits, as 81 characters. */
  readonly entries: string;
  /** The player's pencil marks: a mask for each cell. */
  readonly marks: readonly number[];
  /** The candidates that applied hints have removed: a mask for each cell. */
  readonly eliminated: readonly number[];
  /** Whether the clues are locked and typing makes entries. */
  readonly playing: boolean;
}

export function newSheet(clues: string = EMPTY_GRID, playing: boolean = false): Sheet {
  return { clues, entries: EMPTY_GRID, marks: NO_MASKS, eliminated: NO_MASKS, playing };
}

export function sameSheet(a: Sheet, b: Sheet): boolean {
  const contents = ({ clues, entries, marks, eliminated, playing }: Sheet): string =>
    [clues, entries, marks, eliminated, playing].join();
  return contents(a) === contents(b);
}

export function isSheet(value: unknown): value is Sheet {
  const { clues, entries, marks, eliminated, playing }: Partial<Sheet> = Object(value);
  const isGrid = (grid: unknown): boolean => typeof grid === "string" && /^[1-9.]{81}$/.test(grid);
  const isMasks = (masks: unknown): boolean =>
    Array.isArray(masks) && masks.length === 81 && masks.every((mask) => mask === (mask & 511));
  return isGrid(clues) && isGrid(entries) && isMasks(marks) && isMasks(eliminated) && typeof playing === "boolean";
}

/** Whether a player has written anything. */
export function hasWork({ entries, marks }: Sheet): boolean {
  return entries !== EMPTY_GRID || marks.some(Boolean);
}

export function bit(digit: number): number {
  return 1 << (digit - 1);
}

export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function digitsOf(mask: number): number[] {
  return DIGITS.filter((digit) => mask & bit(digit));
}

/** The digit in a cell of a grid, or 0. */
export function digitAt(grid: string, cell: number): number {
  return Number(grid[cell]) || 0;
}

export function countDigits(grid: string): number {
  return grid.replaceAll(BLANK, "").length;
}

/** Clues and entries together. */
export function written({ clues, entries }: Sheet): string {
  return Array.from(clues, (clue, cell) => (clue === BLANK ? entries[cell] : clue)).join("");
}

function put(grid: string, cell: number, digit: number): string {
  return grid.slice(0, cell) + (digit || BLANK) + grid.slice(cell + 1);
}

function change(masks: readonly number[], cell: number, how: (mask: number) => number): number[] {
  return masks.map((mask, index) => (index === cell ? how(mask) : mask));
}

export function withClue(sheet: Sheet, cell: number, digit: number): Sheet {
  const clues = put(sheet.clues, cell, digit);
  const eliminated = clues === sheet.clues ? sheet.eliminated : NO_MASKS;
  return { ...sheet, clues, entries: put(sheet.entries, cell, 0), eliminated, playing: false };
}

/** Erasing takes the entry first, and the pencil marks if there is none. */
export function withEntry(sheet: Sheet, cell: number, digit: number): Sheet {
  const before = digitAt(sheet.entries, cell);
  if (digitAt(sheet.clues, cell)) return sheet;
  if (!digit && !before) return { ...sheet, marks: change(sheet.marks, cell, () => 0) };
  // What hints removed may have rested on the entry that goes.
  const eliminated = before && before !== digit ? NO_MASKS : sheet.eliminated;
  return { ...sheet, entries: put(sheet.entries, cell, digit), eliminated };
}

export function withMarkToggled(sheet: Sheet, cell: number, digit: number): Sheet {
  if (digitAt(written(sheet), cell)) return sheet;
  return { ...sheet, marks: change(sheet.marks, cell, (mask) => mask ^ bit(digit)) };
}

export function withElimination(sheet: Sheet, cell: number, digit: number): Sheet {
  return {
    ...sheet,
    marks: change(sheet.marks, cell, (mask) => mask & ~bit(digit)),
    eliminated: change(sheet.eliminated, cell, (mask) => mask | bit(digit)),
  };
}
