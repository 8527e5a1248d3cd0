// The page's state as a link or a snippet. Both use the element's attribute names.

import type { BullseyeSudoku } from "../element/index.js";
import { attributesOf, type SettingName } from "../state/settings.js";

/** How someone likes the page to look: stored, but not forced on those who get their links. */
export const PREFERENCES: SettingName[] = ["theme", "heatmap", "weights"];

type Attributes = [name: string, text: string][];

function stateOf(board: BullseyeSudoku): Attributes {
  const { mode, answer, play, keyCells, strategy, task, hiddenSingles, bound, step } = board;
  const lab = attributesOf({ task, hiddenSingles, bound, keyCells });
  const rest: Attributes =
    mode === "lab" ? [["strategy", strategy], ...lab, ["step", String(step)]] : attributesOf({ answer, play });
  return [["grid", board.grid], ["mode", mode], ...rest];
}

export function fragmentOf(board: BullseyeSudoku): string {
  return `#${new URLSearchParams(stateOf(board))}`;
}

export function linkTo(board: BullseyeSudoku): string {
  return new URL(location.pathname + fragmentOf(board), location.href).href;
}

/** The two ways to put the board, as it is now, on another page. */
export function snippets(board: BullseyeSudoku, title: string): { script: string; frame: string } {
  const { theme, heatmap, weights, lang } = board;
  const attributes: Attributes = [...stateOf(board), ...attributesOf({ theme, heatmap, weights }), ["lang", lang]];
  // The DOM does the escaping.
  const tag = (name: string, pairs: Attributes): string => {
    const element = document.implementation.createHTMLDocument().createElement(name);
    for (const pair of pairs) element.setAttribute(...pair);
    return element.outerHTML;
  };
  const framed = new URL(`${location.pathname}?embed#${new URLSearchParams(attributes)}`, location.href).href;
  return {
    script: `${tag("script", [
      ["defer", ""],
      ["src", new URL("embed.js", location.href).href],
    ])}\n${tag("bullseye-sudoku", attributes)}`,
    frame: tag("iframe", [
      ["src", framed],
      ["title", title],
      ["width", "100%"],
      ["height", "760"],
      ["frameborder", "0"],
      ["allow", "clipboard-write"],
    ]),
  };
}
