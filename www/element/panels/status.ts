// The answer in words.

import { html, nothing } from "lit-html";
import { conflicts, score } from "../../engine/index.js";
import { countDigits, written } from "../../state/sheet.js";
import type { Messages } from "../messages/index.js";
import type { Session } from "../session.js";
import type { Html } from "./controls.js";

interface Status {
  headline: string;
  detail?: string | undefined;
  tone?: "good" | "bad";
}

function countText({ answers }: Session, count: number, t: Messages): string {
  const tally = answers.tally.result;
  // A running count has its own line, which screen readers are spared.
  if (!tally || answers.tally.running) return count === 1 ? t.oneSolution : t.severalSolutions;
  return tally.exact ? t.exactly(tally.found) : t.atLeast(tally.found);
}

function playStatus(session: Session, best: number | null, t: Messages): Status {
  const { completed, sheet } = session;
  if (completed && best !== null) {
    const own = score(completed).total;
    return { headline: t.yourScore(own), detail: t.distance(best - own, best), tone: "good" };
  }
  if (completed) return { headline: t.solved, detail: t.solvedDetail, tone: "good" };
  const grid = written(sheet);
  const detail = conflicts(grid).length > 0 ? t.conflicting : t.cellsLeft(81 - countDigits(grid));
  return { headline: best === null ? t.yourTurn : t.bestScore(best), detail };
}

function statusOf(session: Session, t: Messages): Status {
  const { answers, sheet, settings, player } = session;
  if (settings.mode === "lab") {
    return player.view
      ? {
          headline: `${t.lab.stepNumber(player.view.counters.steps)} · ${t.lab.placementCount(player.view.counters.placements, true)}`,
          detail: t.lab.sentence(player.view, settings),
        }
      : { headline: t.working };
  }
  const answer = answers.main.result;
  if (!answer) return { headline: t.working };
  if (answer.count === 0) {
    const detail = conflicts(sheet.clues).length > 0 ? t.conflicting : t.contradictory;
    return { headline: answer.score === null ? t.noSolution : t.noScore, detail, tone: "bad" };
  }
  if (session.playing) return playStatus(session, answer.score, t);
  const count = countText(session, answer.count, t);
  if (answer.score !== null) return { headline: t.bestScore(answer.score), detail: t.proved(count) };
  return { headline: count, detail: t.clueCount(countDigits(sheet.clues)) };
}

export function status(session: Session | undefined, t: Messages): Html {
  const { headline, detail, tone = "" } = session ? statusOf(session, t) : { headline: t.loading };
  const solution = session?.shown === "solution" && session.answers.main.result?.solution;
  // Steps that play by themselves would flood a screen reader.
  const quiet = session?.player.playing;
  return html`<div class="status ${tone}" part="status" role="status" aria-live=${quiet ? "off" : "polite"}>
    <strong>${headline}</strong> <span class="detail">${detail}</span>
    ${solution ? html`<code aria-hidden="true">${solution}</code>` : nothing}
  </div>`;
}
