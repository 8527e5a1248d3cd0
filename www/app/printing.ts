// The printable sheet: puzzles on one page, answers on the next.

import { html, nothing, render } from "lit-html";
import { messagesFor } from "../element/messages/index.js";
import type { Html } from "../element/panels/controls.js";
import { type Difficulty, weights } from "../engine/index.js";
import * as worker from "../engine/worker.js";
import { digitAt } from "../state/sheet.js";
import { wordsFor } from "./messages.js";

const PUZZLES_ON_A_SHEET = 6;

/** A grid as a plain table, with `answer` in the blanks. */
export function gridTable(clues: string, answer: string = "", rings: boolean = false): Html {
  const weight = rings ? weights() : [];
  const cell = (index: number): Html =>
    html`<td class=${digitAt(clues, index) ? "clue" : nothing} data-weight=${weight[index] ?? nothing}>${digitAt(clues, index) || digitAt(answer, index) || ""}</td>`;
  const nine = (make: (index: number) => Html): Html[] => Array.from({ length: 9 }, (_, index) => make(index));
  return html`<table class="grid" aria-hidden="true">${nine((row) => html`<tr>${nine((column) => cell(row * 9 + column))}</tr>`)}</table>`;
}

export function newGrids(target: boolean, difficulty: Difficulty): Promise<string[]> {
  const make = async (): Promise<string> =>
    (await (target ? worker.generateExercise() : worker.generate({ difficulty, symmetric: true }))).grid;
  return Promise.all(Array.from({ length: PUZZLES_ON_A_SHEET }, make));
}

export async function printSheet(grids: string[], target: boolean, language: string): Promise<void> {
  const [words, t] = [wordsFor(language), messagesFor(language)];
  const solve = async (grid: string, index: number): Promise<[puzzle: Html, answer: Html]> => {
    const [best, rating] = await Promise.all([worker.bestGrid(grid), worker.rate(grid)]);
    const figure = (note: string, answer?: string): Html =>
      html`<figure><figcaption>${index + 1}. ${note}</figcaption>${gridTable(grid, answer, target)}</figure>`;
    const outcome = best ? (target ? t.bestScore(best.score) : rating ? "" : t.severalSolutions) : t.noSolution;
    return [figure(rating && !target ? t.difficulties[rating.difficulty] : ""), figure(outcome, best?.grid)];
  };
  const figures = await Promise.all(grids.map(solve));
  const page = (title: string, side: 0 | 1): Html =>
    html`<section><h2>${words.title} · ${title}</h2><p>${target ? t.legend : nothing}</p><div>${figures.map((pair) => pair[side])}</div></section>`;

  document.querySelector(".sheet")?.remove();
  const sheet = document.createElement("div");
  sheet.className = "sheet";
  render([page(words.puzzles, 0), page(words.answers, 1)], sheet);
  document.body.prepend(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
