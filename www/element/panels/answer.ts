// What the board shows of the answer, and what more there is to know about it.

import { html, nothing } from "lit-html";
import { score } from "../../engine/index.js";
import { DIGITS } from "../../state/sheet.js";
import type { Messages } from "../messages/index.js";
import type { Session } from "../session.js";
import { button, type Html, section, segments } from "./controls.js";

export function answerPanel(session: Session, t: Messages): Html {
  const shown = segments(t.show, t.answers, session.shown, (answer) => session.show(answer));
  return section(t.show, html`${shown}<div class="row">${counting(session, t)}${rating(session, t)}</div>`);
}

function counting({ answers }: Session, t: Messages): Html {
  const { tally, main } = answers;
  if (main.result?.count !== 2) return nothing;
  const { found = 2, exact = false } = tally.result ?? {};
  return html`${button(tally.running ? t.stop : t.countAll, () => (tally.running ? tally.stop() : answers.countAll()))}
    <span>${tally.running || tally.result ? (exact ? t.exactly(found) : t.atLeast(found)) : nothing}</span>`;
}

function rating({ answers }: Session, t: Messages): Html {
  const found = answers.rating.result;
  if (!found?.techniques.length && found?.difficulty !== "extreme") return nothing;
  return html`<span class="fact"><b>${t.difficulties[found.difficulty]}</b> · ${t.needs(found)}</span>`;
}

export function targetPanel(session: Session, t: Messages): Html {
  const { answers, completed, shown } = session;
  const { score: best, solution } = answers.main.result ?? {};
  const own = completed && score(completed);
  const rings = own ? own.rings : solution && shown !== "hidden" ? score(solution).rings : [];
  const ring = (weight: number): Html =>
    html`<div class="tile" data-weight=${weight}><small>×${weight}</small> ${rings[weight - 6] ?? "–"} </div>`;
  return html`
    ${section(t.range, range(answers.lowest.result?.score, solution ? best : undefined, own ? own.total : undefined, t))}
    ${section(own ? t.yourRings : t.rings, html`<div class="tiles">${[6, 7, 8, 9, 10].map(ring)}</div>`)}
    ${shown === "hidden" ? nothing : whatIf(session, t)}`;
}

function range(
  lowest: number | undefined,
  highest: number | null | undefined,
  own: number | undefined,
  t: Messages,
): Html {
  const share = own && lowest && highest ? (highest > lowest ? (own - lowest) / (highest - lowest) : 1) : undefined;
  const pin = share === undefined ? nothing : html`<i .style=${`left:${share * 100}%`}></i>`;
  return html`<div class="range">
    <span>${t.lowest} <b>${lowest ?? "–"}</b></span> <span class="track">${pin}</span> <span>${t.highest} <b>${highest ?? "–"}</b></span>
  </div>`;
}

function whatIf({ answers, selected }: Session, t: Messages): Html {
  const scores = answers.whatIf.result ?? [];
  const tile = (digit: number): Html => {
    const best = scores[digit - 1] ?? -1;
    const top = best > 0 && best === Math.max(...scores);
    return html`<div class="tile ${top ? "top" : ""}"><small>${digit}</small> ${best < 0 ? "–" : best} </div>`;
  };
  return section(t.whatIf(selected), html`<div class="tiles what-if">${DIGITS.map(tile)}</div>`);
}
