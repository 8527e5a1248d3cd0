// The grids and preferences kept in the browser. `docs/formats.md` describes the stored form.

import { type Sheet, sameSheet } from "../state/sheet.js";

const KEY = "bullseye-sudoku";
const VERSION = 1;
const MOST_SHEETS = 500;

export interface Saved {
  version: typeof VERSION;
  /** The newest first. */
  sheets: Sheet[];
  /** Attribute texts, and the language. */
  preferences: Record<string, string>;
}

export type Trouble = "damaged" | "newer" | "unsaved";

function isSheet(sheet: Partial<Sheet> | null): boolean {
  const isGrid = (grid: unknown): boolean => typeof grid === "string" && /^[1-9.]{81}$/.test(grid);
  const isMasks = (masks: unknown): boolean =>
    Array.isArray(masks) && masks.length === 81 && masks.every((mask) => mask === (mask & 511));
  return (
    isGrid(sheet?.clues) &&
    isGrid(sheet?.entries) &&
    isMasks(sheet?.marks) &&
    isMasks(sheet?.eliminated) &&
    typeof sheet?.playing === "boolean"
  );
}

function parse(text: string): Partial<Record<keyof Saved, unknown>> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export class Store {
  /** The sheet that this tab saved last, which its next save replaces. */
  own: Sheet | undefined;
  readonly #report: (trouble: Trouble) => void;

  constructor(report: (trouble: Trouble) => void) {
    this.#report = report;
  }

  /** What is stored now; other tabs may have changed it. */
  read(): Saved {
    return this.#load() ?? { version: VERSION, sheets: [], preferences: {} };
  }

  /** Saves a sheet in place of this tab's last one, or beside it. */
  save(sheet: Sheet, beside: boolean): void {
    const outdated = beside || !this.own ? [sheet] : [sheet, this.own];
    this.own = sheet;
    this.#update((saved) => {
      const others = saved.sheets.filter((other) => !outdated.some((one) => sameSheet(one, other)));
      saved.sheets = [sheet, ...others].slice(0, MOST_SHEETS);
    });
  }

  remove(sheet: Sheet): void {
    this.#update((saved) => {
      saved.sheets = saved.sheets.filter((other) => !sameSheet(sheet, other));
    });
  }

  prefer(preferences: Saved["preferences"]): void {
    this.#update((saved) => Object.assign(saved.preferences, preferences));
  }

  #update(change: (saved: Saved) => void): void {
    const saved = this.#load();
    if (!saved) return;
    change(saved);
    try {
      localStorage.setItem(KEY, JSON.stringify(saved));
    } catch {
      this.#report("unsaved");
    }
  }

  /** Nothing, if the store must not be written. */
  #load(): Saved | undefined {
    try {
      const text = localStorage.getItem(KEY);
      if (text === null) return { version: VERSION, sheets: [], preferences: {} };
      const { version, sheets, preferences } = parse(text);
      if (typeof version === "number" && version > VERSION) return void this.#report("newer");

      const whole = Array.isArray(sheets) ? sheets.filter(isSheet) : [];
      const texts = Object.entries(preferences ?? {}).filter(([, value]) => typeof value === "string");
      const saved: Saved = { version: VERSION, sheets: whole, preferences: Object.fromEntries(texts) };
      if (version !== VERSION || !Array.isArray(sheets) || whole.length < sheets.length) {
        localStorage.setItem(`${KEY}.damaged`, text);
        localStorage.setItem(KEY, JSON.stringify(saved));
        this.#report("damaged");
      }
      return saved;
    } catch {
      // Sandboxed frames and some private windows have no storage. The link still holds the clues.
      return undefined;
    }
  }
}
