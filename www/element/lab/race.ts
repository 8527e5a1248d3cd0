// All strategies on one grid, in the worker.

import { html, nothing } from "lit-html";
import type { Effort, Strategy, Summary } from "../../engine/index.js";
import * as worker from "../../engine/worker.js";
import { CHOICES } from "../../state/settings.js";
import type { Host } from "../host.js";
import type { Messages } from "../messages/index.js";
import { button, type Html, section } from "../panels/controls.js";
import { Task } from "../task.js";
import { setupOf } from "./player.js";

const MOST_PLACEMENTS = 100_000_000;

interface Standings {
  runs: Partial<Record<Strategy, Summary>>;
  engine: Effort;
}

export class Race {
  readonly task: Task<Standings>;
  readonly #host: Host;
  #clues = "";
  #key = "";

  constructor(host: Host) {
    this.#host = host;
    this.task = new Task(host);
  }

  /** Drops the standings when they no longer describe the grid and the switches. */
  load(clues: string = ""): void {
    const { task, hiddenSingles, bound } = this.#host.settings();
    const key = [clues, task, hiddenSingles, bound].join();
    if (key !== this.#key) this.task.clear();
    this.#clues = clues;
    this.#key = key;
  }

  start(): void {
    const clues = this.#clues;
    const setup = setupOf(this.#host.settings());
    this.task.clear();
    this.task.want(this.#key, async (signal, report) => {
      const standings: Standings = { runs: {}, engine: await worker.effort(clues, setup.task, { signal }) };
      const run = async (strategy: Strategy): Promise<void> => {
        const onProgress = (summary: Summary): void => {
          standings.runs[strategy] = summary;
          report(standings);
        };
        onProgress(await worker.trace(clues, { ...setup, strategy, limit: MOST_PLACEMENTS, signal, onProgress }));
      };
      await Promise.all(CHOICES.strategy.map(run));
      return standings;
    });
  }
}

function bar(kind: string, value: number, text: string): Html {
  const share = Math.log10(value + 1) / Math.log10(MOST_PLACEMENTS + 1);
  return html`<div class="bar ${kind}"><span><i .style=${`width:${Math.min(share, 1) * 100}%`}></i></span><span>${text}</span></div>`;
}

export function racePanel(race: Race, scoring: boolean, { lab: t, stop }: Messages): Html {
  const { result, running } = race.task;
  const lane = (strategy: Strategy): Html => {
    const run = result?.runs[strategy];
    if (!run) return nothing;
    return html`<div class="lane">
      <span><b>${t.strategies[strategy]}</b> ${run.finished ? t.outcome(run.grid !== null, scoring ? run.best : null) : nothing}</span>
      ${bar("placements", run.placements, t.placementCount(run.placements, run.finished))}
      ${bar("dead-ends", run.deadEnds, t.deadEndCount(run.deadEnds, run.finished))}
    </div>`;
  };
  const engine = result?.engine;
  return section(
    t.race,
    html`
    <div class="row">${button(running ? stop : t.startRace, () => (running ? race.task.stop() : race.start()))}<span class="fact">${t.logScale}</span></div>
    ${CHOICES.strategy.map(lane)}
    ${
      engine
        ? html`<div class="lane">
      <span><b>${t.engine}</b> ${t.outcome(engine.grid !== null, scoring ? engine.score : null)}</span>
      ${bar("guesses", engine.guesses, t.guessCount(engine.guesses))}
    </div>`
        : nothing
    }`,
    "race",
  );
}
