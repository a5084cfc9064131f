// Keeps one whole edition of the site, for when there is no network. The build puts EDITION above.
//
// The page always comes from the server if that answers, and every other file that is kept has its
// hash in its path. So the game is never stale, and never a mix. All other requests are left alone.

const HOME = self.registration.scope;
// Caches belong to the origin, which other games, and other copies of this one, may share.
const OURS = `farhelm ${HOME} `;
const CACHE = OURS + EDITION.name;
const FILES = new Map(Object.entries(EDITION.files).map(([name, hash]) => [HOME + name, hash]));

self.addEventListener("install", (event) => event.waitUntil(keepThisEdition()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(newestPage(request.url));
  } else if (FILES.has(request.url)) {
    event.respondWith(kept(request.url).then((copy) => copy ?? fetch(request)));
  }
});

// Full or blocked storage counts as having nothing.
const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

function newestPage(address) {
  const offline = async () => (await kept(HOME)) ?? Response.error();
  return fetch(address, { cache: "no-cache", redirect: "manual" }).catch(offline);
}

/** Whole or not at all. After a failure the older edition stays, and the next visit tries again. */
async function keepThisEdition() {
  // Hosts add to a page, so it has no fixed hash; but it must be the one that names these files.
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(EDITION.app)) throw new Error("another edition is up");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES].map(([address, integrity]) => new Request(address, { integrity })));
  await cache.put(HOME, page);
  await self.skipWaiting();
}

async function dropOtherEditions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
