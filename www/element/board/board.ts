// The grid's elements. A drawing touches only the cells that changed.

import { bit, digitsOf } from "../../state/sheet.js";
import type { Messages } from "../messages/index.js";
import type { CellView } from "./cells.js";

function create(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  update(element, attributes);
  element.append(...children);
  return element;
}

/** The corners of its ring that a cell on a diagonal forms; the centre forms all four. */
function corners(index: number): string {
  const [down, across] = [Math.floor(index / 9) - 4, (index % 9) - 4];
  if (Math.abs(down) !== Math.abs(across)) return "";
  const sides = (offset: number, low: string, high: string): string[] =>
    offset < 0 ? [low] : offset > 0 ? [high] : [low, high];
  return sides(down, "top", "bottom")
    .flatMap((edge) => sides(across, "left", "right").map((side) => `${edge}-${side}`))
    .join(" ");
}

export class Board {
  readonly cells: HTMLElement[] = Array.from({ length: 81 }, (_, index) =>
    // The pad stands in for a system keyboard, which would cover it.
    create("div", { role: "gridcell", inputmode: "none", spellcheck: "false", "data-corner": corners(index) }),
  );
  readonly root: HTMLElement = create(
    "div",
    { role: "grid", class: "board", part: "board" },
    ...Array.from({ length: 9 }, (_, row) => create("div", { role: "row" }, ...this.cells.slice(row * 9, row * 9 + 9))),
  );
  readonly #drawn: ({ content: string; state: string } | undefined)[] = [];

  draw(views: CellView[], t: Messages, selected: number, editable: boolean): void {
    update(this.root, { "aria-label": t.board, "aria-readonly": String(!editable) });
    views.forEach((view, index) => {
      const { digit, origin, conflict, role, weight, bonus, count, marks, ownMarks, struck } = view;
      const content = [digit, count, marks, ownMarks, struck].join();
      const state = [content, origin, conflict, role, weight, bonus, t.tag, index === selected, editable].join();
      const [cell, drawn] = [this.cells[index], this.#drawn[index]];
      if (!cell || state === drawn?.state) return;
      this.#drawn[index] = { content, state };
      const kinds = ["cell", origin, role, conflict && "conflict", bonus && "key"].filter(Boolean).join(" ");
      update(cell, {
        class: kinds,
        part: kinds,
        tabindex: index === selected ? "0" : "-1",
        // Input methods compose only in editable elements.
        contenteditable: String(editable),
        "aria-label": t.cell(index, view),
        "aria-selected": String(index === selected),
        "aria-invalid": String(conflict),
        "data-weight": String(weight || ""),
        "data-note": weight ? `×${bonus || weight}` : "",
      });
      if (content !== drawn?.content) cell.replaceChildren(...contentOf(view));
    });
  }

  /** Has a cell drawn afresh, after an input method has written in it. */
  forget(index: number): void {
    this.#drawn[index] = undefined;
  }
}

/** Setting an attribute costs a style pass, even if it has that value already. */
function update(element: HTMLElement, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function contentOf(view: CellView): (Node | string)[] {
  if (view.digit) return [String(view.digit)];
  if (view.count !== undefined) return [create("span", { class: "count" }, String(view.count))];
  return digitsOf(view.marks).map((mark) => drawMark(mark, view));
}

function drawMark(digit: number, { struck, ownMarks }: CellView): HTMLElement {
  const kind = struck & bit(digit) ? "struck" : ownMarks ? "own" : "";
  const mark = create("span", { class: `mark ${kind}` }, `${digit} `);
  mark.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
  return mark;
}
