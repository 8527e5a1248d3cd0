// The site and embed.js are built with `embedded-bytes.ts` in this module's place.

export async function loadBytes(address?: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address ?? new URL("./generated/bullseye.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}
