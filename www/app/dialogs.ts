// The contents of the page's dialogs.

import { html } from "lit-html";
import { messagesFor } from "../element/messages/index.js";
import { button, type Html, select } from "../element/panels/controls.js";
import { countDigits, hasWork, type Sheet } from "../state/sheet.js";
import { linkTo, snippets } from "./links.js";
import type { Page } from "./page.js";
import { gridTable, newGrids, printSheet } from "./printing.js";

const SHEETS_AT_A_TIME = 12;

function copyable(page: Page, label: string, text: string): Html {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      page.dialogNote = page.words.copied;
    } catch {
      page.dialogNote = page.words.copyByHand;
    }
    page.draw();
  };
  return html`<label>${label}<textarea readonly rows="4" .value=${text} @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea></label>
    <div>${button(page.words.copy, () => void copy(), { primary: true })}</div>`;
}

function embed(page: Page): Html {
  const { script, frame } = snippets(page.board, page.words.title);
  return html`${location.protocol === "file:" ? html`<p>${page.words.hostFirst}</p>` : ""}${copyable(page, page.words.script, script)}${copyable(page, page.words.frame, frame)}`;
}

function print(page: Page): Html {
  const { words, board } = page;
  const t = messagesFor(board.lang);
  const target = board.mode === "target";
  const send = async (grids: string[] | Promise<string[]>): Promise<void> => {
    page.closeDialog();
    await printSheet(await grids, target, board.lang);
  };
  return html`<p>${words.printHelp}</p>
    <div>${button(words.printThis, () => void send([board.grid]), { primary: true })}</div>
    <div>
      ${button(words.printNew, () => void send(newGrids(target, page.difficulty)))}
      ${
        target
          ? ""
          : select(t.difficulty, t.difficulties, page.difficulty, (difficulty) => {
              page.difficulty = difficulty;
            })
      }
    </div>`;
}

function saved(page: Page): Html {
  const { words, store } = page;
  const { sheets } = store.read();
  const item = (sheet: Sheet): Html => html`<li>
    ${gridTable(sheet.clues, sheet.entries)}
    <p>${words.progress(countDigits(sheet.clues), countDigits(sheet.entries))}</p>
    <div>${button(words.open, () => page.resume(sheet))} ${button(words.remove, () => (!hasWork(sheet) || confirm(words.confirmRemove)) && store.remove(sheet))}</div>
  </li>`;
  const shown = SHEETS_AT_A_TIME * page.savedPages;
  return html`<p>${words.nothingSaved}</p><ul class="saved">${sheets.slice(0, shown).map(item)}</ul>
    ${sheets.length > shown ? html`<div>${button(words.older, () => page.savedPages++)}</div>` : ""}`;
}

export const DIALOGS = {
  saved,
  share: (page: Page): Html => copyable(page, page.words.link, linkTo(page.board)),
  embed,
  print,
};
