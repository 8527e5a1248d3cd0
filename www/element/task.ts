import type { Host } from "./host.js";

/** Background work of which only the newest matters. Starting it again cancels the last. */
export class Task<Result> {
  /** What the current work has reported. It never belongs to an earlier request. */
  result: Result | undefined;
  running = false;
  readonly #host: Host;
  #key: string | undefined;
  #control: AbortController | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Starts `work`, unless the last request had the same key. An empty key means no work. */
  want(key: string, work: (signal: AbortSignal, report: (result: Result) => void) => Promise<Result>): void {
    if (key === this.#key) return;
    this.clear();
    this.#key = key;
    if (!key) return;
    this.#control = new AbortController();
    const { signal } = this.#control;
    const report = (result: Result): void => {
      if (signal.aborted) return;
      this.result = result;
      this.#host.redraw();
    };
    const end = (): void => {
      if (!signal.aborted) this.stop();
    };
    this.running = true;
    work(signal, report)
      .then(report, (error) => this.#host.fail(error))
      .finally(end);
    this.#host.redraw();
  }

  /** Cancels the work and keeps what it has reported. */
  stop(): void {
    this.#control?.abort();
    if (this.running) this.#host.redraw();
    this.running = false;
  }

  clear(): void {
    this.stop();
    this.#key = undefined;
    this.result = undefined;
  }
}
