// The element's layout.

import { html, nothing } from "lit-html";
import type { Settings } from "../../state/settings.js";
import type { Host } from "../host.js";
import { labDetails, labPanel, transport } from "../lab/panel.js";
import type { Messages } from "../messages/index.js";
import type { Notice, Session } from "../session.js";
import { answerPanel, targetPanel } from "./answer.js";
import { button, type Html, segments } from "./controls.js";
import { practicePanel } from "./practice.js";
import { status } from "./status.js";
import { gridTools, pad, picker } from "./tools.js";

export interface Scene {
  host: Host;
  /** Missing until the engine has loaded. */
  session: Session | undefined;
  board: HTMLElement;
  notice: Notice | undefined;
  dark: boolean;
  t: Messages;
}

export function frame({ host, session, board, notice, dark, t }: Scene): Html {
  const settings = host.settings();
  const { mode, compact, heatmap, weights, readonly } = settings;
  const full = compact ? undefined : session;
  const classes = [
    "frame",
    mode,
    dark && "dark",
    compact && "compact",
    session?.playing && "in-play",
    heatmap && "heatmap",
    weights && "weights",
  ];
  const changeMode = (chosen: Settings["mode"]): void => host.change({ mode: chosen });
  return html`<div class=${classes.filter(Boolean).join(" ")} part="frame" lang=${t.tag}>
    ${compact ? nothing : html`<div class="modes" part="modes">${segments(t.mode, t.modes, mode, changeMode)}</div>`}
    <div class="report">
      ${session || !notice ? status(session, t) : nothing}
      ${session ? picker(session, t) : nothing}
    </div>
    <div class="stage">
      ${board}
      ${session && mode === "lab" ? transport(session, t) : nothing}
      ${session && !readonly && (full || session.playing) ? pad(session, t) : nothing}
      ${compact ? nothing : legend(settings, t)}
    </div>
    ${full ? html`<div class="panel" part="panel">${panels(full, t)}</div>` : nothing}
    ${full && mode === "lab" ? labDetails(full, t) : nothing}
    <div role="alert">${notice ? alert(notice, session, t) : nothing}</div>
  </div>`;
}

function panels(session: Session, t: Messages): Html[] {
  const { mode, readonly } = session.settings;
  if (mode === "lab") return [labPanel(session, t)];
  return [
    answerPanel(session, t),
    mode === "target" ? targetPanel(session, t) : nothing,
    readonly ? nothing : practicePanel(session, t),
    gridTools(session, t),
  ];
}

function alert({ text, isError }: Notice, session: Session | undefined, t: Messages): Html {
  const dismiss = session?.notice
    ? button(t.close, () => {
        session.notice = undefined;
      })
    : nothing;
  return html`<div class="notice ${isError ? "error" : ""}"><p>${text(t)}</p>${dismiss}</div>`;
}

function legend({ heatmap, mode, strategy }: Settings, t: Messages): Html {
  const swatch = (weight: number): Html => html`<span data-weight=${weight}>${weight}</span>`;
  return html`<div class="legend" part="legend">
    ${heatmap ? html`<span class="ramp" role="img" aria-label=${t.legend}>${t.weight} ${[6, 7, 8, 9, 10].map(swatch)}</span>` : nothing}
    <span class="origins" aria-hidden="true">
      <span class="clue">${t.origins.clue}</span>
      ${mode === "lab" ? nothing : html`<span class="entry">${t.origins.entry}</span>`}
      <span class="answer">${t.origins.answer}</span>
    </span>
    ${mode === "lab" && strategy === "fewest-candidates" ? html`<span class="fact">${t.lab.countKey}</span>` : nothing}
  </div>`;
}
