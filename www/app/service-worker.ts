// Keeps the site for use offline. The page comes from the network when it can, so updates arrive
// at once; its script and styles have their content's hash in their names, so they always match it.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const FILES: string[];
declare const VERSION: string;

/** How long a weak connection may hold up a page that is in the cache. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
// Copies of the site under other paths share this origin's caches.
const prefix = `bullseye-sudoku ${scope} `;
const cacheName = prefix + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const files = FILES.map((file) => new Request(file, { cache: "force-cache" }));
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...files]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(): Promise<Response> {
  const [cached, fresh] = [caches.match(scope, { cacheName }), fetch(scope, { cache: "no-cache" })];
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  return response?.ok ? response : ((await cached) ?? fresh);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === scope || address === `${scope}index.html`) event.respondWith(page());
  else if (FILES.some((name) => address === scope + name)) event.respondWith(file(event.request));
});

export {};
