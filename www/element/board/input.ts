// The board's keys, input methods and clipboard.

import { importGrids, importSource } from "../importing.js";
import type { Session } from "../session.js";
import type { Board } from "./board.js";

/** The digit that a character stands for, 0 for a blank. NFKC folds full-width forms. */
function digitFor(character: string): number | undefined {
  const plain = character.normalize("NFKC");
  if (/^\d$/.test(plain)) return Number(plain);
  return /^[-. 。_*x?]$/i.test(plain) ? 0 : undefined;
}

/** Where a key takes the cursor. Left and right run on into the next row, as typing does. */
function destination({ key, ctrlKey }: KeyboardEvent, cell: number): number | undefined {
  const rowStart = cell - (cell % 9);
  const places: Record<string, number> = {
    ArrowLeft: cell + 80,
    ArrowRight: cell + 1,
    ArrowUp: cell + 72,
    ArrowDown: cell + 9,
    Home: ctrlKey ? 0 : rowStart,
    End: ctrlKey ? 80 : rowStart + 8,
  };
  return places[key];
}

/** Returns whether the key meant something. */
function press(session: Session, event: KeyboardEvent): boolean {
  const { key } = event;
  if (event.altKey || event.metaKey) return false;
  const place = destination(event, session.selected);
  if (place !== undefined) {
    session.selected = place % 81;
    return true;
  }
  if (event.ctrlKey || session.settings.readonly) return false;
  const digit = digitFor(key);
  if (digit !== undefined) session.type(digit);
  else if (key === "Backspace" || key === "Delete") session.erase(key === "Backspace");
  else if (key.toLowerCase() === "p" && session.playing) session.pencil = !session.pencil;
  // Someone copying "5,3,0" types the commas too.
  else return key === "," || key === "Enter";
  return true;
}

/** Keeps an event that the element has dealt with from the browser and the host page. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function listen(board: Board, current: () => Session | undefined): void {
  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (session: Session, event: HTMLElementEventMap[Type]) => void,
  ): void {
    board.root.addEventListener(type, (event) => {
      const session = current();
      if (!session) return;
      const before = session.selected;
      handle(session, event);
      if (session.selected !== before) board.cells[session.selected]?.focus({ preventScroll: true });
      session.host.redraw();
    });
  }
  const cellOf = ({ target }: Event): number => board.cells.findIndex((cell) => cell.contains(target as Node));
  const typeText = (session: Session, text: string): void => {
    for (const digit of Array.from(text, digitFor)) if (digit !== undefined) session.type(digit);
  };

  for (const type of ["focusin", "pointerdown"] as const) {
    on(type, (session, event) => {
      if (cellOf(event) >= 0) session.selected = cellOf(event);
    });
  }
  on("keydown", (session, event) => {
    // Safari ends a composition before the key that ends it, and marks that key with 229.
    if (event.isComposing || event.keyCode === 229) event.stopPropagation();
    else if (press(session, event)) consume(event);
  });
  on("beforeinput", (session, event) => {
    event.preventDefault();
    if (event.inputType === "insertText" && !event.isComposing) typeText(session, event.data ?? "");
  });
  on("compositionend", (session, event) => {
    board.forget(cellOf(event));
    typeText(session, event.data);
  });
  on("paste", (session, event) => {
    consume(event);
    void importGrids(session, importSource(event.clipboardData));
  });
  on("copy", (session, event) => {
    consume(event);
    event.clipboardData?.setData("text/plain", session.sheet.clues);
  });
}
