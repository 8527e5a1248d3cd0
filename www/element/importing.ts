// Pasted, dropped and opened text.

import * as worker from "../engine/worker.js";
import type { Session } from "./session.js";

/** About 100,000 grids. */
const MAX_IMPORT_MIB = 8;

/** Unlike `Blob.text`, a `FileReader` follows a byte-order mark, and so reads UTF-16. */
function readFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Loads one grid, or offers several. A fault is shown, and leaves the board alone. */
export async function importGrids(session: Session, source: string | Blob): Promise<void> {
  if (session.settings.readonly) return;
  if ((typeof source === "string" ? source.length : source.size) > MAX_IMPORT_MIB << 20) {
    return session.tell((t) => t.importTooLarge(MAX_IMPORT_MIB), true);
  }
  try {
    const grids = await worker.parse(typeof source === "string" ? source : await readFile(source));
    const [first, second] = grids;
    session.picker = second ? { grids, page: 0 } : undefined;
    session.notice = undefined;
    if (!first) session.tell((t) => t.nothingToImport, true);
    else if (!second) session.pick(first);
    session.host.redraw();
  } catch (error) {
    session.host.fail(error);
  }
}

/** What to read of a paste or a drop. A spreadsheet copies its cells both as text and as a picture. */
export function importSource(transfer: DataTransfer | null): string | Blob {
  const text = transfer?.getData("text/plain") ?? "";
  const file = transfer?.files[0];
  return file && !(text && file.type.startsWith("image/")) ? file : text;
}
