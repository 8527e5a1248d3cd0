// The live answers for the clues, from the worker.

import type { Best, Rating } from "../engine/index.js";
import * as worker from "../engine/worker.js";
import type { AnswerDetail } from "./events.js";
import type { Host } from "./host.js";
import { Task } from "./task.js";

export interface Question {
  clues: string;
  target: boolean;
  possibilities: boolean;
  /** The cell to try each digit in. */
  whatIf: number | undefined;
}

export class Answers {
  readonly main: Task<AnswerDetail>;
  readonly rating: Task<Rating | null>;
  readonly lowest: Task<Best | null>;
  readonly possibilities: Task<Uint16Array>;
  readonly whatIf: Task<number[]>;
  readonly tally: Task<{ found: number; exact: boolean }>;
  readonly #host: Host;
  #clues = "";

  constructor(host: Host) {
    this.#host = host;
    this.main = new Task(host);
    this.rating = new Task(host);
    this.lowest = new Task(host);
    this.possibilities = new Task(host);
    this.whatIf = new Task(host);
    this.tally = new Task(host);
  }

  /** Asks whatever is not yet known. Empty clues ask nothing. */
  ask({ clues, target, possibilities, whatIf }: Question): void {
    if (clues !== this.#clues) this.tally.clear();
    this.#clues = clues;
    this.main.want(clues && clues + target, (signal) => this.#answer(clues, target, signal));

    // The rest waits for the main answer, so that it is not asked of a grid already edited again.
    const count = this.main.result?.count ?? 0;
    const when = (wanted: boolean): string => (wanted && count > 0 ? clues : "");
    this.rating.want(when(!target && count === 1), (signal) => worker.rate(clues, { signal }));
    this.lowest.want(when(target), (signal) => worker.bestGrid(clues, { goal: "min", signal }));
    this.possibilities.want(when(possibilities), (signal) => worker.possibilities(clues, { signal }));
    const tried = when(target && whatIf !== undefined);
    this.whatIf.want(tried && tried + whatIf, (signal) => worker.whatIf(clues, whatIf ?? 0, { signal }));
  }

  countAll(): void {
    const clues = this.#clues;
    this.tally.clear();
    this.tally.want(clues, async (signal, report) => {
      const onProgress = (found: number): void => report({ found, exact: false });
      return { found: await worker.countSolutions(clues, Infinity, { signal, onProgress }), exact: true };
    });
  }

  async #answer(grid: string, target: boolean, signal: AbortSignal): Promise<AnswerDetail> {
    const [count, best, solution] = await Promise.all([
      worker.countSolutions(grid, 2, { signal }),
      target ? worker.bestGrid(grid, { signal }) : null,
      target ? null : worker.solve(grid, { signal }),
    ]);
    const answer = { grid, count, solution: best?.grid ?? solution, score: target ? (best?.score ?? -1) : null };
    this.#host.emit("bullseye-answer", { ...answer });
    return answer;
  }
}
