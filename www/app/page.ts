// The page around the element: its header and dialogs, and keeping link and store up to date.

import { html, nothing, render } from "lit-html";
import { EXAMPLES } from "../element/examples.js";
import type { BullseyeSudoku } from "../element/index.js";
import { describe, isChinese, messagesFor } from "../element/messages/index.js";
import { button, type Html, select } from "../element/panels/controls.js";
import { type Difficulty, format } from "../engine/index.js";
import { attributeOf, SETTING_NAMES, type Settings } from "../state/settings.js";
import { EMPTY_GRID, hasWork, isSheet, newSheet, type Sheet } from "../state/sheet.js";
import { DIALOGS } from "./dialogs.js";
import { fragmentOf, PREFERENCES } from "./links.js";
import { type Words, wordsFor } from "./messages.js";
import { nothingSaved, type Saved, Store } from "./store.js";

/** Browsers ignore, or refuse, an address that changes with every frame of a playing search. */
const LINK_DELAY_MS = 400;

export class Page {
  readonly store = new Store((trouble) => this.#warn(() => this.words.troubles[trouble]));
  dialogNote = "";
  difficulty: Difficulty = "medium";
  savedPages = 1;
  #dialog: keyof typeof DIALOGS | undefined;
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  #menuOpen = false;
  #warning: (() => string) | undefined;
  #linkTimer: ReturnType<typeof setTimeout> | undefined;
  /** In a frame the page is only the board, and stores nothing. */
  readonly #embedded = new URLSearchParams(location.search).has("embed");

  constructor(
    readonly board: BullseyeSudoku,
    readonly header: HTMLElement,
  ) {
    document.body.classList.toggle("embedded", this.#embedded);
    board.addEventListener("bullseye-edit", ({ detail }) => {
      if (board.sheet && !this.#embedded) this.store.save(board.sheet, detail.replaced);
      this.#writeLink();
    });
    board.addEventListener("bullseye-setting", ({ detail }) => this.#keep(detail));
    this.#prefersDark.addEventListener("change", () => this.draw());
    for (const type of ["click", "change"]) header.addEventListener(type, () => this.draw());
  }

  get words(): Words {
    return wordsFor(this.board.lang);
  }

  /** Takes the settings from the link. What it leaves open comes from the preferences. */
  readSettings(): void {
    const link = new URLSearchParams(location.hash.slice(1));
    const { preferences } = this.#stored();
    const usual = link.has("grid") ? undefined : (preferences.mode ?? EXAMPLES.contest2.mode);
    for (const name of SETTING_NAMES.map(attributeOf)) {
      const text = link.get(name) ?? (name === "mode" ? usual : preferences[name]);
      if (text === undefined) this.board.removeAttribute(name);
      else this.board.setAttribute(name, text);
    }
    this.board.lang = link.get("lang") ?? preferences.lang ?? navigator.language;
    this.draw();
  }

  /** Takes the grid from the link, with any work on it that is saved here. It stores nothing. */
  readGrid(): void {
    const link = new URLSearchParams(location.hash.slice(1));
    const { sheets } = this.#stored();
    const clues = this.#linkedClues(link.get("grid"));
    // A reload comes back to this tab's own sheet, whatever other tabs have saved since.
    const own = isSheet(history.state) && history.state.clues === clues ? history.state : undefined;
    const same = sheets.filter((sheet) => sheet.clues === clues);
    const saved = own ?? (clues ? (same.find(hasWork) ?? same[0]) : sheets[0]);
    const sheet =
      saved ?? newSheet(clues ?? (this.#embedded && link.has("grid") ? EMPTY_GRID : EXAMPLES.contest2.grid));
    // A game in progress stays one, so that a link does not give its answer away.
    const decided = own || !clues || (sheet.playing && hasWork(sheet));
    this.store.follow(saved);
    this.board.sheet = decided ? sheet : { ...sheet, playing: this.board.play };
  }

  resume(sheet: Sheet): void {
    this.store.follow(sheet);
    this.board.step = 0;
    this.board.sheet = sheet;
    this.#writeLink();
    this.closeDialog();
  }

  closeDialog(): void {
    this.header.querySelector("dialog")?.close();
  }

  draw(): void {
    const { words, board } = this;
    document.title = words.title;
    document.documentElement.lang = messagesFor(board.lang).tag;
    const dark = board.theme === "dark" || (board.theme === "auto" && this.#prefersDark.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const toggleMenu = (): void => {
      this.#menuOpen = !this.#menuOpen;
    };
    const closed = (): void => {
      this.#dialog = undefined;
    };
    const dismiss = (): void => {
      this.#warning = undefined;
    };
    render(
      html`<h1>${words.title}</h1>
        <span class="quick">
          ${button(words.otherLanguage, () => this.#switchLanguage())}
          <button type="button" class="more" aria-expanded=${this.#menuOpen} @click=${toggleMenu}>${words.more}</button>
        </span>
        <nav aria-label=${words.menu} class=${this.#menuOpen ? "open" : nothing}>${this.#menu()}</nav>
        <div role="alert">${this.#warning ? html`<p>${this.#warning()} ${button(words.close, dismiss)}</p>` : nothing}</div>
        <dialog aria-labelledby="dialog-title" @close=${closed}>${this.#dialogContent()}</dialog>`,
      this.header,
    );
  }

  #menu(): Html {
    const { words, board } = this;
    const open = (name: keyof typeof DIALOGS): void => {
      this.#dialog = name;
      this.dialogNote = "";
      this.draw();
      this.header.querySelector("dialog")?.showModal();
    };
    const setTheme = (theme: Settings["theme"]): void => {
      board.theme = theme;
      this.#keep({ theme });
    };
    const names = Object.keys(DIALOGS) as (keyof typeof DIALOGS)[];
    return html`${names.map((name) => button(words[name], () => open(name)))}${select(words.theme, words.themes, board.theme, setTheme)}`;
  }

  #dialogContent(): Html {
    if (!this.#dialog) return nothing;
    return html`<div class="bar"><h2 id="dialog-title">${this.words[this.#dialog]}</h2>${button(this.words.close, () => this.closeDialog())}</div>
      ${DIALOGS[this.#dialog](this)}<p aria-live="polite">${this.dialogNote}</p>`;
  }

  #stored(): Saved {
    return this.#embedded ? nothingSaved() : this.store.read();
  }

  #linkedClues(text: string | null): string | undefined {
    try {
      return text === null ? undefined : format(text);
    } catch (error) {
      this.#warn(() => `${this.words.damagedLink} ${describe(error)(messagesFor(this.board.lang))}`);
      return undefined;
    }
  }

  #switchLanguage(): void {
    this.board.lang = isChinese(this.board.lang) ? "en" : "zh";
    this.store.prefer({ lang: this.board.lang });
  }

  #keep(changed: Partial<Settings>): void {
    const kept = SETTING_NAMES.filter((name) => name in changed && (name === "mode" || PREFERENCES.includes(name)));
    if (kept.length > 0 && !this.#embedded)
      this.store.prefer(Object.fromEntries(kept.map((name) => [attributeOf(name), String(changed[name])])));
    if (Object.keys(changed).join() === "step") this.#linkTimer ??= setTimeout(() => this.#writeLink(), LINK_DELAY_MS);
    else this.#writeLink();
  }

  #writeLink(): void {
    clearTimeout(this.#linkTimer);
    this.#linkTimer = undefined;
    if (this.#embedded) return;
    try {
      history.replaceState(this.board.sheet, "", fragmentOf(this.board));
    } catch {
      // Safari throws when the address changes too often, as it does for a fast typist.
      this.#linkTimer = setTimeout(() => this.#writeLink(), LINK_DELAY_MS);
    }
  }

  #warn(text: () => string): void {
    const isNew = !this.#warning;
    this.#warning = text;
    if (isNew) queueMicrotask(() => this.draw());
  }
}
