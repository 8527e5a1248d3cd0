// Getting grids onto the board and off it.

import { html, nothing } from "lit-html";
import { format, type Layout } from "../../engine/index.js";
import { DIGITS, EMPTY_GRID } from "../../state/sheet.js";
import { EXAMPLES, type ExampleName } from "../examples.js";
import { importGrids } from "../importing.js";
import type { Messages } from "../messages/index.js";
import type { Session } from "../session.js";
import { button, type Html, icon, section, select, toggle } from "./controls.js";

const PICKER_PAGE = 6;
const ICONS = {
  erase: "M21 6H9l-6 6 6 6h12zM12 9.5l5 5m0-5l-5 5",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
};

export function pad(session: Session, t: Messages): Html {
  const { playing, history } = session;
  const togglePencil = (): void => {
    session.pencil = !session.pencil;
  };
  const clear = (): void => session.load(playing ? session.sheet.clues : EMPTY_GRID, playing);
  return html`<div class="pad ${playing && session.pencil ? "pencil" : ""}" part="pad" role="group" aria-label=${t.pad}>
    <div class="digits">${DIGITS.map((digit) => button(String(digit), () => session.type(digit)))}</div>
    <div class="keys">
      ${playing ? button(icon(ICONS.pencil), togglePencil, { pressed: session.pencil, label: t.pencil }) : button(t.blank, () => session.type(0))}
      ${button(icon(ICONS.erase), () => session.erase(true), { label: t.erase })}
      ${button(icon(ICONS.undo), () => session.undo(), { disabled: !history.canUndo, label: t.undo })}
      ${button(icon(ICONS.redo), () => session.redo(), { disabled: !history.canRedo, label: t.redo })}
      ${button(playing ? t.restart : t.clear, clear)}
    </div>
  </div>`;
}

export function gridTools(session: Session, t: Messages): Html {
  const loadExample = (name: ExampleName): void => {
    session.pick(EXAMPLES[name].grid);
    if (session.settings.mode !== "lab") session.host.change({ mode: EXAMPLES[name].mode });
  };
  const { heatmap, weights } = session.settings;
  const editable = !session.settings.readonly;
  return section(
    t.grid,
    html`
    <div class="row">
      ${editable ? select(t.examples, t.exampleNames, undefined, loadExample) : nothing}
      ${select<Layout>(t.copy, t.layouts, undefined, (layout) => void copy(session, layout))}
    </div>
    <div class="row">
      ${toggle(t.heatmap, heatmap, (on) => session.host.change({ heatmap: on }))}
      ${toggle(t.weights, weights, (on) => session.host.change({ weights: on }))}
    </div>
    ${editable ? importer(session, t) : nothing}`,
  );
}

async function copy(session: Session, layout: Layout): Promise<void> {
  const text = format(session.sheet.clues, layout);
  try {
    await navigator.clipboard.writeText(text);
    session.tell((t) => t.copied);
  } catch {
    // Plain HTTP and sandboxed frames have no clipboard.
    session.tell((t) => `${t.copyByHand}\n${text}`);
  }
}

function importer(session: Session, t: Messages): Html {
  const submit = (event: Event): void => {
    const text = (event.target as HTMLElement).closest("details")?.querySelector("textarea")?.value;
    void importGrids(session, text ?? "");
  };
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    for (const file of input.files ?? []) void importGrids(session, file);
    input.value = "";
  };
  return html`<details>
    <summary>${t.import}</summary>
    <textarea rows="4" spellcheck="false" aria-label=${t.importText} placeholder=${t.importHelp}></textarea>
    <div class="row">
      <button type="button" part="button" @click=${submit}>${t.read}</button>
      <label class="file">${t.openFile}<input type="file" @change=${open}></label>
    </div>
  </details>`;
}

export function picker(session: Session, t: Messages): Html {
  const { picker } = session;
  if (!picker) return nothing;
  const { grids, page } = picker;
  const pages = Math.ceil(grids.length / PICKER_PAGE);
  const turn = (to: number): void => {
    picker.page = Math.max(0, Math.min(pages - 1, Math.floor(to) || 0));
  };
  const start = page * PICKER_PAGE;
  const choice = (grid: Uint8Array, offset: number): Html => {
    const line = format(grid);
    const face = html`<b>${t.gridNumber(start + offset + 1)}</b><span aria-hidden="true" data-rows=${line.replace(/.{9}(?=.)/g, "$&\n")}></span>`;
    return button(face, () => session.pick(grid), { pressed: line === session.sheet.clues });
  };
  const jump = ({ target }: Event): void => turn((Number((target as HTMLInputElement).value) - 1) / PICKER_PAGE);
  return section(
    t.pickOne(grids.length),
    html`
    <div class="choices">${grids.slice(start, start + PICKER_PAGE).map(choice)}</div>
    <div class="row">
      ${
        pages < 2
          ? nothing
          : html`
        ${button("‹", () => turn(page - 1), { disabled: page === 0, label: t.previous })}
        <input type="number" min="1" max=${grids.length} .value=${String(start + 1)} aria-label=${t.goToGrid} @change=${jump}>
        ${button("›", () => turn(page + 1), { disabled: page === pages - 1, label: t.next })}`
      }
      ${button(t.close, () => {
        session.picker = undefined;
      })}
    </div>`,
    "picker",
  );
}
