// Hints, told in stages: a nudge, the reason, and then the move itself.

import type { Hint } from "../engine/index.js";
import * as worker from "../engine/worker.js";
import { type Sheet, withElimination, withEntry } from "../state/sheet.js";
import type { Host } from "./host.js";
import { Task } from "./task.js";

export class Coach {
  /** Whether the reason has been shown, or only the nudge. */
  explained = false;
  readonly #task: Task<Hint>;

  constructor(host: Host) {
    this.#task = new Task(host);
  }

  get hint(): Hint | undefined {
    return this.#task.result;
  }

  ask({ clues, entries, eliminated }: Sheet): void {
    this.dismiss();
    this.#task.want(clues, (signal) => worker.hint(clues, { entries, eliminated, signal }));
  }

  dismiss(): void {
    this.explained = false;
    this.#task.clear();
  }
}

/** The sheet after following a hint. */
export function follow(sheet: Sheet, hint: Hint): Sheet {
  switch (hint.kind) {
    case "mistake":
      return withEntry(sheet, hint.entry.cell, 0);
    case "stuck":
      return withEntry(sheet, hint.reveal.cell, hint.reveal.digit);
    case "deduction": {
      const { placement, eliminations } = hint.deduction;
      const struck = eliminations.reduce((next, { cell, digit }) => withElimination(next, cell, digit), sheet);
      return placement ? withEntry(struck, placement.cell, placement.digit) : struck;
    }
    default:
      return sheet;
  }
}
