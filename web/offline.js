// The service worker. It keeps one whole build of the site, so that no page mixes two.

/* global VERSION, FILES -- `scripts/web` puts these at the top. */

// One host may have several copies of the site.
const FAMILY = `gridlight ${registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// Another tab is still running the older build, and may yet fetch a part of it.
async function takeOverIfAlone() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(registration.scope)).length <= 1) await skipWaiting();
}

async function answer(request) {
  const url = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
