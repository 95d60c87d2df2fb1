// Keeps whole builds for use offline, and serves the one that the GM chose.
//
// A waiting service worker takes over by itself once the last tab closes, which a phone may do in the middle of a
// game. So a new worker takes over at once, but goes on serving the chosen build until a page asks for the new one.

const scope = new URL(registration.scope);
// All of one owner's github.io sites share an origin.
const PREFIX = `ordeal:${scope.pathname}:`;
const CHOICE = `${PREFIX}choice`;
const NEWEST = PREFIX + SITE.build;

async function chosen() {
  return (await caches.match("choice", { cacheName: CHOICE }))?.text();
}

async function choose() {
  await (await caches.open(CHOICE)).put("choice", new Response(NEWEST));
}

async function dropOtherBuilds() {
  const keep = [CHOICE, NEWEST, await chosen()];
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !keep.includes(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function fetchWhole(name, integrity) {
  const isNamedByContent = name.startsWith("assets/");
  const kept = isNamedByContent && (await caches.match(name));
  const fresh = () => fetch(name, { integrity, cache: "reload" });
  return kept || (isNamedByContent ? fetch(name, { integrity }).catch(fresh) : fresh());
}

async function install() {
  const cache = await caches.open(NEWEST);
  const keep = async ([name, integrity]) => cache.put(name, await fetchWhole(name, integrity));
  await Promise.all(Object.entries(SITE.files).map(keep));
  await skipWaiting();
}

async function activate() {
  if (!(await chosen())) await choose();
  await clients.claim();
}

async function answer(request) {
  const name = new URL(request.url).pathname.slice(scope.pathname.length) || "index.html";
  const where = name.startsWith("assets/") ? {} : { cacheName: (await chosen()) ?? NEWEST };
  return (await caches.match(name, where)) ?? fetch(request);
}

// Answers a page, which says which build it wants, with which is the newest.
async function hear({ data: wanted, source }) {
  if (wanted === SITE.build) await choose();
  source.postMessage(SITE.build);
  // While a newer worker installs, its cache is one that this worker doesn't know.
  if (!registration.installing && !registration.waiting) await dropOtherBuilds();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(hear(event)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope.href)) return;
  event.respondWith(answer(request).catch(() => fetch(request)));
});
