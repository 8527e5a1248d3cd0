// The grid's elements. A drawing touches only the cells that changed.

import { bit, digitsOf } from "../../state/sheet.js";
import type { Messages } from "../messages/index.js";
import type { CellView } from "./cells.js";

function create(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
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
    create("div", { role: "gridcell", "data-corner": corners(index) }),
  );
  readonly root: HTMLElement = create(
    "div",
    { role: "grid", class: "board", part: "board" },
    ...Array.from({ length: 9 }, (_, row) => create("div", { role: "row" }, ...this.cells.slice(row * 9, row * 9 + 9))),
  );
  readonly #drawn: string[] = [];

  draw(views: CellView[], t: Messages, selected: number, editable: boolean): void {
    this.root.setAttribute("aria-label", t.board);
    this.root.setAttribute("aria-readonly", String(!editable));
    views.forEach((view, index) => {
      const label = t.cell(index, view);
      const state = JSON.stringify([view, label, index === selected, editable]);
      const cell = this.cells[index];
      if (!cell || state === this.#drawn[index]) return;
      this.#drawn[index] = state;
      drawCell(cell, view, label);
      cell.tabIndex = index === selected ? 0 : -1;
      cell.setAttribute("aria-selected", String(index === selected));
      // Input methods compose only in editable elements; the pad stands in for a system keyboard.
      cell.contentEditable = String(editable);
      cell.inputMode = "none";
      cell.spellcheck = false;
    });
  }

  /** Has a cell drawn afresh, after an input method has written in it. */
  forget(index: number): void {
    this.#drawn[index] = "";
  }
}

function drawCell(cell: HTMLElement, view: CellView, label: string): void {
  const { digit, origin, conflict, role, weight, bonus, count } = view;
  const states = [origin, role, conflict && "conflict", bonus && "key"].filter(Boolean).join(" ");
  cell.className = `cell ${states}`;
  cell.setAttribute("part", `cell ${states}`);
  cell.setAttribute("aria-label", label);
  cell.setAttribute("aria-invalid", String(conflict));
  cell.dataset.weight = String(weight || "");
  cell.dataset.note = weight ? `×${bonus || weight}` : "";
  if (digit) cell.replaceChildren(String(digit));
  else if (count !== undefined) cell.replaceChildren(create("span", { class: "count" }, String(count)));
  else cell.replaceChildren(...digitsOf(view.marks).map((mark) => drawMark(mark, view)));
}

function drawMark(digit: number, { struck, ownMarks }: CellView): HTMLElement {
  const kind = struck & bit(digit) ? "struck" : ownMarks ? "own" : "";
  const mark = create("span", { class: `mark ${kind}` }, `${digit} `);
  mark.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
  return mark;
}
