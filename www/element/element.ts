// The custom element: its attributes, its lifetime and its drawing.

import { render } from "lit-html";
import { format } from "../engine/index.js";
import { init } from "../engine/worker.js";
import { attributeOf, readSettings, SETTING_NAMES, type Settings, spell } from "../state/settings.js";
import { EMPTY_GRID, isSheet, newSheet, type Sheet } from "../state/sheet.js";
import { Board } from "./board/board.js";
import { blankCell, cellsOf } from "./board/cells.js";
import { consume, listen } from "./board/input.js";
import type { Host } from "./host.js";
import { importGrids, importSource } from "./importing.js";
import { describe, messagesFor } from "./messages/index.js";
import { frame } from "./panels/frame.js";
import { type Notice, Session } from "./session.js";
import styles from "./styles/index.css";

/** A server has no `HTMLElement`, and importing this module there must still work. */
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & Settings;

const MOST_FRAMES_WAITED = 2;

let styleSheet: CSSStyleSheet | undefined;

/** `<bullseye-sudoku>`. Each of its `Settings` is a property that mirrors an attribute. */
export class BullseyeSudoku extends Base {
  static readonly observedAttributes: string[] = ["grid", "lang", ...SETTING_NAMES.map(attributeOf)];

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(BullseyeSudoku.prototype, name, {
        get(this: BullseyeSudoku) {
          return this.#settings[name];
        },
        set(this: BullseyeSudoku, value) {
          this.#write(attributeOf(name), value == null ? null : spell(name, value));
        },
      });
    }
  }

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #board = new Board();
  readonly #sight = new IntersectionObserver((entries) => this.#see(entries.at(-1)?.isIntersecting ?? false));
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  #settings = readSettings(() => null).settings;
  #session: Session | undefined;
  #starting: Promise<void> | undefined;
  /** A sheet that was set before the engine had loaded. */
  #earlySheet: Sheet | undefined;
  /** What is wrong with the engine, the grid or the attributes. */
  #fault: Notice | undefined;
  #gridFault: Notice | undefined;
  #visible = false;
  #reflecting = false;
  #frame = 0;
  #framesWaited = 0;
  /** The picker last drawn. A new one takes the focus, since it awaits a choice. */
  #picker: Session["picker"];

  readonly #host: Host = {
    settings: () => this.#settings,
    change: (settings) => {
      Object.assign(this, settings);
      this.#host.emit("bullseye-setting", settings);
    },
    emit: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    redraw: () => {
      this.#frame ||= requestAnimationFrame(() => this.#nextFrame());
    },
    fail: (error) => {
      if (!(error instanceof DOMException && error.name === "AbortError")) this.#session?.tell(describe(error), true);
    },
  };

  constructor() {
    super();
    if (!styleSheet) {
      styleSheet = new CSSStyleSheet();
      styleSheet.replaceSync(styles);
    }
    this.#root.adoptedStyleSheets = [styleSheet];
    listen(this.#board, () => this.#session);
    this.#listen();
    new MutationObserver(() => this.hasAttribute("grid") || this.#readGrid()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  /** The clues. Any readable form can be set; once the element has started, it reads as 81 characters. */
  get grid(): string {
    return this.sheet?.clues ?? this.#gridText();
  }

  set grid(text: string) {
    this.#write("grid", text ?? null);
  }

  /** Everything on the board, for saving and restoring. It is missing until the element has started. */
  get sheet(): Sheet | undefined {
    return this.#session?.sheet ?? this.#earlySheet;
  }

  set sheet(sheet: Sheet) {
    if (!isSheet(sheet)) throw new TypeError("sheet must be a value that the sheet property gave");
    this.#gridFault = undefined;
    if (this.#session) this.#session.adopt(sheet);
    else this.#earlySheet = sheet;
    this.#reflect(sheet);
  }

  /** Reads text or a file as if the user had pasted it. */
  async open(source: string | Blob): Promise<void> {
    await this.#start();
    if (this.#session) await importGrids(this.#session, source);
  }

  connectedCallback(): void {
    // A property that was set before this class was defined hides its accessor.
    for (const name of ["grid", "sheet", ...SETTING_NAMES].filter((own) => Object.hasOwn(this, own))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#sight.observe(this);
    this.#prefersDark.addEventListener("change", this.#host.redraw);
    this.#session?.sync();
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#prefersDark.removeEventListener("change", this.#host.redraw);
    this.#visible = false;
    this.#session?.sync(false);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    const { settings, faults } = readSettings((attribute) => this.getAttribute(attribute));
    this.#settings = settings;
    if (this.#session || !this.#starting)
      this.#fault = faults.length > 0 ? { text: (t) => t.badSettings(faults), isError: true } : undefined;
    if (before !== after && !this.#reflecting) {
      if (name === "grid") this.#readGrid();
      if (name === "play" && this.sheet) this.sheet = { ...this.sheet, playing: settings.play };
    }
    // Once all attributes of this task are set, and before an answer to the old ones can arrive.
    queueMicrotask(() => this.#session?.sync(this.isConnected));
    this.#host.redraw();
  }

  #write(attribute: string, text: string | null): void {
    if (text === null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, text);
  }

  #reflect({ clues, playing }: Sheet): void {
    this.#reflecting = true;
    this.grid = clues;
    this.play = playing;
    this.#reflecting = false;
  }

  #gridText(): string {
    return this.getAttribute("grid") ?? this.textContent ?? "";
  }

  /** The grid that the host page gave. An unreadable one is reported, and gives nothing. */
  #givenClues(): string | undefined {
    const text = this.#gridText();
    this.#gridFault = undefined;
    try {
      return text.trim() ? format(text) : EMPTY_GRID;
    } catch (error) {
      this.#gridFault = { text: describe(error), isError: true };
      return undefined;
    }
  }

  #readGrid(): void {
    this.#earlySheet = undefined;
    const clues = this.#session && this.#givenClues();
    if (clues && clues !== this.grid) this.#session?.adopt(newSheet(clues, this.play));
    this.#host.redraw();
  }

  #see(visible: boolean): void {
    this.#visible = visible;
    if (visible) void this.#start();
    this.#host.redraw();
  }

  #start(): Promise<void> {
    this.#starting ??= init().then(
      () => {
        const sheet = this.#earlySheet ?? newSheet(this.#givenClues(), this.play);
        this.#session = new Session(this.#host, sheet, (edited) => {
          this.#gridFault = undefined;
          this.#reflect(edited);
        });
        this.#session.sync(this.isConnected);
        this.#draw();
      },
      (error) => {
        this.#fault = { text: describe(error), isError: true };
        this.#draw();
      },
    );
    return this.#starting;
  }

  #listen(): void {
    const root = this.#root;
    // Controls change the session directly, and leave the drawing to this.
    for (const type of ["click", "change", "input"]) root.addEventListener(type, this.#host.redraw);
    root.addEventListener("keydown", (event) => {
      const { key, ctrlKey, metaKey, shiftKey, target } = event as KeyboardEvent;
      if ((target as Element).matches("textarea, input[type=number], select")) return event.stopPropagation();
      const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
      if (this.readonly || (letter !== "z" && letter !== "y")) return;
      consume(event);
      if (letter === "y" || shiftKey) this.#session?.redo();
      else this.#session?.undo();
    });
    root.addEventListener("dragover", (event) => this.readonly || event.preventDefault());
    root.addEventListener("drop", (event) => {
      if (!this.#session || this.readonly) return;
      consume(event);
      void importGrids(this.#session, importSource((event as DragEvent).dataTransfer));
    });
  }

  /** An answer mostly comes within a frame. Waiting for it saves a drawing, and a flicker. */
  #nextFrame(): void {
    this.#frame = 0;
    this.#session?.sync(this.isConnected);
    if (this.#session?.answers.main.running && this.#framesWaited++ < MOST_FRAMES_WAITED) this.#host.redraw();
    else this.#draw();
  }

  #draw(): void {
    this.#framesWaited = 0;
    if (!this.isConnected) return;
    const session = this.#session;
    const t = messagesFor(this.closest("[lang]")?.getAttribute("lang") || navigator.language);
    if (this.#visible) session?.player.tick();
    const cells = session ? cellsOf(session) : new Array(81).fill(blankCell());
    this.#board.draw(cells, t, session?.selected ?? 0, session !== undefined && !this.readonly);
    const notice = session?.notice ?? this.#gridFault ?? this.#fault;
    const dark = this.theme === "dark" || (this.theme === "auto" && this.#prefersDark.matches);
    render(frame({ host: this.#host, session, board: this.#board.root, notice, dark, t }), this.#root);
    if (session?.picker !== this.#picker) this.#root.querySelector<HTMLElement>(".choices > button")?.focus();
    this.#picker = session?.picker;
  }
}
