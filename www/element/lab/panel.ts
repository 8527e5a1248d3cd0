// The lab's controls, and the layout of its pictures.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Landmark } from "../../engine/index.js";
import type { Settings } from "../../state/settings.js";
import type { Messages } from "../messages/index.js";
import { button, type Html, icon, section, segments, select, toggle } from "../panels/controls.js";
import { gridTools } from "../panels/tools.js";
import type { Session } from "../session.js";
import { bestChart, depthChart, tree } from "./charts.js";
import { bits, code, stack } from "./inspector.js";
import { openLesson } from "./lessons.js";
import { racePanel } from "./race.js";

const SPEEDS = [1, 4, 20, 200, 5000, 200_000];
const ICONS = {
  start: "M6 5v14M19 6l-9 6 9 6z",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  play: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
};

export function transport({ player, settings }: Session, { lab: t }: Messages): Html {
  const step = player.view?.counters.steps ?? 0;
  const moving = player.playing || player.travelling;
  const speeds = Object.fromEntries(SPEEDS.map((speed) => [speed, t.stepsPerSecond(speed)]));
  const landmarks = (Object.keys(t.landmarks) as Landmark[]).filter(
    (one) => settings.task === "score" || one !== "better-score",
  );
  const scrub = ({ target }: Event): void => player.go(Number((target as HTMLInputElement).value));
  return html`<div class="transport" part="transport" role="group" aria-label=${t.transport}>
    <input type="range" min="0" max=${player.overview?.summary.steps ?? 0} .value=${live(String(step))} aria-label=${t.scrubber} @input=${scrub}>
    <div class="row">
      ${button(icon(ICONS.start), () => player.go(0), { label: t.toStart, disabled: step === 0 })}
      ${button(icon(ICONS.back), () => player.stepBy(-1), { label: t.back, disabled: step === 0 && !moving })}
      ${button(icon(moving ? ICONS.pause : ICONS.play), () => player.togglePlay(), { label: moving ? t.pause : t.play, primary: true })}
      ${button(icon(ICONS.forward), () => player.stepBy(1), { label: t.forward, disabled: player.atEnd })}
      ${select(t.speed, speeds, String(player.speed), (speed) => {
        player.speed = Number(speed);
      })}
    </div>
    ${settings.compact ? nothing : html`<div class="row jumps">${landmarks.map((landmark) => button(t.landmarks[landmark], () => player.go(landmark), { disabled: player.atEnd }))}</div>`}
  </div>`;
}

export function labPanel(session: Session, messages: Messages): Html {
  const { player, settings, lesson, sheet } = session;
  const t = messages.lab;
  const restart = (change: Partial<Settings>): void => session.host.change({ ...change, step: 0 });
  const scoring = settings.task === "score";
  const told = lesson?.grid === sheet.clues ? lesson.name : undefined;
  return html`
    ${section(
      t.setup,
      html`
      ${segments(t.task, t.tasks, settings.task, (task) => restart({ task }))}
      <div class="row">
        ${select(t.strategy, t.strategies, settings.strategy, (strategy) => restart({ strategy }))}
        ${toggle(t.hiddenSingles, settings.hiddenSingles, (hiddenSingles) => restart({ hiddenSingles }))}
        ${scoring ? toggle(t.bound, settings.bound, (bound) => restart({ bound })) : nothing}
        ${toggle(t.keyCells, settings.keyCells, (keyCells) => session.host.change({ keyCells }))}
      </div>
      ${settings.strategy === "fullest-row" && player.view ? html`<p class="fact">${t.rowOrder(player.view.rowOrder)}</p>` : nothing}`,
    )}
    ${
      settings.readonly
        ? nothing
        : section(
            t.lessons,
            html`
      ${select(t.chooseLesson, t.lessonTitles, told, (name) => openLesson(session, name))}
      <p aria-live="polite">${told && t.lessonTexts[told]}</p>`,
          )
    }
    ${player.view ? [code(player.view, settings, messages), bits(player.view, messages)] : nothing}`;
}

function counters({ player, settings }: Session, { lab: t, number }: Messages): Html {
  const [now, all] = [player.view?.counters, player.overview?.summary];
  if (!now || !all) return nothing;
  const scoring = settings.task === "score";
  const names = (["placements", "deadEnds", "solutions", "prunes"] as const).slice(
    0,
    scoring && settings.bound ? 4 : 3,
  );
  const row = (name: string, values: (number | null)[], show: (value: number) => string): Html => {
    const [current, total] = values.map((value) => (value === null ? "–" : show(value)));
    return html`<tr><th scope="row">${name}</th><td>${current}</td><td>${all.finished || total === "–" ? total : t.atLeast(total ?? "")}</td></tr>`;
  };
  return html`<div class="section">
    <table class="counters">
      <tr><th scope="col">${t.counters}</th><th scope="col">${t.now}</th><th scope="col">${t.wholeRun}</th></tr>
      ${names.map((name) => row(t.counterNames[name], [now[name], all[name]], number))}
      ${scoring ? row(t.counterNames.best, [now.best, all.best], String) : nothing}
    </table>
    ${all.finished ? nothing : html`<div class="row">${button(player.exploring ? t.stopExploring : t.explore, () => player.toggleExploring())}</div>`}
  </div>`;
}

export function labDetails(session: Session, t: Messages): Html {
  const { player, settings, race } = session;
  const { view, overview } = player;
  if (!view || !overview) return nothing;
  const scoring = settings.task === "score";
  return html`<div class="details" part="details">
    ${racePanel(race, scoring, t)}
    ${counters(session, t)}${stack(view, t)}${tree(view, t)}
    ${depthChart(view, overview, t)}${scoring ? bestChart(view, overview, t) : nothing}
    ${gridTools(session, t)}
  </div>`;
}
