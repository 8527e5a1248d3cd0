// The grids and preferences kept in the browser. `docs/formats.md` describes the stored form.

import { hasWork, isSheet, type Sheet, sameSheet } from "../state/sheet.js";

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

export function nothingSaved(): Saved {
  return { version: VERSION, sheets: [], preferences: {} };
}

function parse(text: string): Partial<Record<keyof Saved, unknown>> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export class Store {
  /**
   * The record that this tab is on. A `draft` has had its clues edited since any play, and a
   * `passing` one was only loaded; neither holds work that its replacement would lose.
   */
  #own: { sheet: Sheet; kind: "kept" | "draft" | "passing" } | undefined;
  readonly #report: (trouble: Trouble) => void;

  constructor(report: (trouble: Trouble) => void) {
    this.#report = report;
  }

  /** What is stored now; other tabs may have changed it. */
  read(): Saved {
    return this.#load() ?? nothingSaved();
  }

  /** Makes the next save continue a stored sheet, or start a new record. */
  follow(sheet: Sheet | undefined): void {
    this.#own = sheet && { sheet, kind: "kept" };
  }

  /** Saves a sheet in place of this tab's last one, or beside it if that would lose something. */
  save(sheet: Sheet, replaced: boolean): void {
    const own = this.#own;
    const newClues = own?.sheet.clues !== sheet.clues;
    const keepsOwn =
      !own || (replaced ? own.kind !== "passing" : newClues && own.kind === "kept" && hasWork(own.sheet));
    this.#update((saved) => {
      const isNew = !saved.sheets.some((other) => sameSheet(other, sheet));
      const draft = !replaced && (newClues || (own?.kind === "draft" && !sheet.playing));
      this.#own = { sheet, kind: isNew && draft ? "draft" : isNew && replaced && !hasWork(sheet) ? "passing" : "kept" };
      const stays = (other: Sheet): boolean => !sameSheet(other, sheet) && (keepsOwn || !sameSheet(other, own.sheet));
      saved.sheets = [sheet, ...saved.sheets.filter(stays)].slice(0, MOST_SHEETS);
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
    this.#write(KEY, JSON.stringify(saved));
  }

  #write(key: string, text: string): boolean {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      this.#report("unsaved");
      return false;
    }
  }

  /** Nothing, if the store must not be written. */
  #load(): Saved | undefined {
    try {
      const text = localStorage.getItem(KEY);
      if (text === null) return nothingSaved();
      const { version, sheets, preferences } = parse(text);
      if (typeof version === "number" && version > VERSION) return void this.#report("newer");

      const whole = Array.isArray(sheets) ? sheets.filter(isSheet) : [];
      const texts = Object.entries(preferences ?? {}).filter(([, value]) => typeof value === "string");
      const saved: Saved = { version: VERSION, sheets: whole, preferences: Object.fromEntries(texts) };
      if (version !== VERSION || !Array.isArray(sheets) || whole.length < sheets.length) {
        this.#report("damaged");
        if (!this.#write(`${KEY}.damaged`, text) || !this.#write(KEY, JSON.stringify(saved))) return undefined;
      }
      return saved;
    } catch {
      // Sandboxed frames and some private windows have no storage. The link still holds the clues.
      return undefined;
    }
  }
}
