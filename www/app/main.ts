import "../element/index.js";
import { importSource } from "../element/importing.js";
import init from "../engine/worker.js";
import { Page } from "./page.js";

const board = document.querySelector("bullseye-sudoku");
const header = document.querySelector("header");
if (!board || !header) throw new Error("index.html lacks its header or its board");

const page = new Page(board, header);
page.readSettings();
// If the engine cannot start, the element says why.
init().then(
  () => {
    page.readGrid();
    addEventListener("hashchange", () => {
      page.readSettings();
      page.readGrid();
    });
  },
  () => {},
);

// On its own page the board takes a paste or a drop from anywhere.
const isField = (event: Event): boolean =>
  event.composedPath().some((node) => node instanceof HTMLTextAreaElement || node instanceof HTMLInputElement);
addEventListener("paste", (event) => isField(event) || void board.open(importSource(event.clipboardData)));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void board.open(importSource(event.dataTransfer));
});

// The single file has no manifest and needs no cache. A sandboxed frame may not even ask for one.
if (document.querySelector("link[rel=manifest]") && window === top) {
  addEventListener("load", () => navigator.serviceWorker?.register("service-worker.js").catch(() => {}));
}
