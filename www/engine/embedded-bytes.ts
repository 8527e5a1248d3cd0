// With the engine inside the script the two always match, and nothing needs CORS or `connect-src`.

import { refuseBrowser } from "./errors.js";

/** The engine, gzipped and in Base64; the build fills it in. */
declare const EMBEDDED_WASM: string;

export function loadBytes(): Promise<ArrayBuffer> {
  if (typeof DecompressionStream === "undefined") refuseBrowser();
  const text = atob(EMBEDDED_WASM);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
