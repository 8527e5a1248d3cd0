// One board's state, and what the user can do to it.

import { candidates, conflicts, type Difficulty, format } from "../engine/index.js";
import * as worker from "../engine/worker.js";
import { History } from "../state/history.js";
import type { Settings } from "../state/settings.js";
import {
  countDigits,
  digitAt,
  newSheet,
  type Sheet,
  sameSheet,
  withClue,
  withEntry,
  withMarkToggled,
  written,
} from "../state/sheet.js";
import { Answers } from "./answers.js";
import { Coach } from "./coach.js";
import type { Host } from "./host.js";
import type { LessonName } from "./lab/lessons.js";
import { Player } from "./lab/player.js";
import { Race } from "./lab/race.js";
import type { Messages } from "./messages/index.js";
import { Task } from "./task.js";

/** A message that follows the language. */
export interface Notice {
  text: (t: Messages) => string;
  isError: boolean;
}

export class Session {
  readonly history: History<Sheet>;
  readonly answers: Answers;
  readonly coach: Coach;
  readonly player: Player;
  readonly race: Race;
  readonly newPuzzle: Task<void>;
  selected = 0;
  pencil = false;
  notice: Notice | undefined;
  /** The grids of an import that held several, and the page of them on show. */
  picker: { grids: Uint8Array[]; page: number } | undefined;
  lesson: { name: LessonName; grid: string } | undefined;
  difficulty: Difficulty = "medium";
  symmetric = true;
  /** What the blank cells show while playing; the `answer` setting applies otherwise. */
  #peek: Settings["answer"] = "hidden";
  /** The sheets that were loaded whole, rather than made by a move. */
  readonly #arrivals = new WeakSet<Sheet>();
  readonly #onSheet: (sheet: Sheet) => void;

  constructor(
    readonly host: Host,
    sheet: Sheet,
    onSheet: (sheet: Sheet) => void,
  ) {
    this.history = new History(sheet);
    this.answers = new Answers(host);
    this.coach = new Coach(host);
    this.player = new Player(host);
    this.race = new Race(host);
    this.newPuzzle = new Task(host);
    this.#onSheet = onSheet;
  }

  get sheet(): Sheet {
    return this.history.present;
  }

  get settings(): Settings {
    return this.host.settings();
  }

  /** Whether typing makes entries. The lab has only clues. */
  get playing(): boolean {
    return this.sheet.playing && this.settings.mode !== "lab";
  }

  get shown(): Settings["answer"] {
    return this.playing ? this.#peek : this.settings.answer;
  }

  /** The grid, if the user has filled it without a conflict. */
  get completed(): string | undefined {
    const grid = written(this.sheet);
    return countDigits(grid) === 81 && conflicts(grid).length === 0 ? grid : undefined;
  }

  /** For each cell, the digits that neither the board nor an applied hint rules out. */
  get candidates(): number[] {
    return Array.from(candidates(written(this.sheet)), (mask, cell) => mask & ~(this.sheet.eliminated[cell] ?? 0));
  }

  /** Brings the background work in line with the sheet and the settings. */
  sync(active: boolean = true): void {
    const { mode, compact } = this.settings;
    const { clues } = this.sheet;
    const inLab = active && mode === "lab";
    this.answers.ask({
      clues: active && !inLab ? clues : "",
      target: mode === "target",
      possibilities: this.shown === "possibilities",
      whatIf: compact || this.shown === "hidden" ? undefined : this.selected,
    });
    this.player.load(inLab ? clues : undefined);
    this.race.load(inLab ? clues : undefined);
  }

  show(answer: Settings["answer"]): void {
    if (this.playing) this.#peek = answer;
    else this.host.change({ answer });
  }

  /** Writes a digit, or erases with 0, in the selected cell. Clues move the cursor on. */
  type(digit: number): void {
    const { sheet, selected } = this;
    if (this.playing) {
      this.edit(this.pencil && digit ? withMarkToggled(sheet, selected, digit) : withEntry(sheet, selected, digit));
    } else {
      this.edit(withClue(sheet, selected, digit));
      this.selected = (selected + 1) % 81;
    }
  }

  /** Erases the selected cell. With `back`, a clue just typed is erased instead of a blank. */
  erase(back: boolean): void {
    if (back && !this.playing && !digitAt(written(this.sheet), this.selected))
      this.selected = (this.selected + 80) % 81;
    this.edit((this.playing ? withEntry : withClue)(this.sheet, this.selected, 0));
  }

  edit(next: Sheet): void {
    if (!sameSheet(next, this.sheet)) this.#travel(() => this.history.push(next));
  }

  /** Puts another grid on the board. */
  load(clues: string, playing: boolean = false): void {
    const sheet = newSheet(clues, playing);
    this.#arrivals.add(sheet);
    this.newPuzzle.clear();
    this.selected = 0;
    this.edit(sheet);
  }

  undo(): void {
    this.#travel(() => this.history.undo(), this.sheet);
  }

  redo(): void {
    this.#travel(() => this.history.redo());
  }

  /** Takes a sheet from the host page, which needs no event to know of it. */
  adopt(sheet: Sheet): void {
    if (sameSheet(sheet, this.sheet)) return;
    const before = this.sheet;
    this.#arrivals.add(sheet);
    this.newPuzzle.clear();
    this.history.push(sheet);
    this.#settle(before, true);
  }

  generate(): void {
    const { difficulty, symmetric } = this;
    const target = this.settings.mode === "target";
    this.newPuzzle.clear();
    this.newPuzzle.want("new", async (signal) => {
      const { grid } = await (target
        ? worker.generateExercise({ signal })
        : worker.generate({ difficulty, symmetric, signal }));
      this.load(grid, true);
    });
  }

  /** Loads a grid, unless it is the one being worked on. */
  pick(grid: Uint8Array | string): void {
    const clues = format(grid);
    if (clues !== this.sheet.clues) this.load(clues);
  }

  tell(text: Notice["text"], isError: boolean = false): void {
    this.notice = { text, isError };
    this.host.redraw();
  }

  /** @param undone the sheet whose making the move takes back */
  #travel(move: () => void, undone?: Sheet): void {
    if (this.settings.readonly) return;
    const before = this.sheet;
    move();
    const { clues, entries } = this.sheet;
    if (this.sheet === before) return;
    const replaced = this.#arrivals.has(undone ?? this.sheet);
    this.notice = undefined;
    if (clues !== before.clues && this.settings.step) this.host.change({ step: 0 });
    this.#settle(before, replaced);
    this.host.emit("bullseye-edit", { grid: clues, entries, replaced });
  }

  #settle(before: Sheet, replaced: boolean): void {
    if (replaced || this.sheet.playing !== before.playing) this.#peek = "hidden";
    this.coach.dismiss();
    this.#onSheet(this.sheet);
    this.sync();
    this.host.redraw();
  }
}
