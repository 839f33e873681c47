// Keeps one whole release for offline use.
//
// The page names its files by a folder that is unique to the release, so it can never load a
// mixture. A release is served only once all of it has been stored.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ");

// Other sites on the same origin have caches too.
const PREFIX = `starboard ${worker.registration.scope} `;
const PAGE = worker.registration.scope;

async function install() {
  const page = await fetch(new URL("index.html", PAGE), { cache: "reload" });
  const html = await page.text();
  if (!page.ok || !html.includes(`${RELEASE}/`)) throw new Error("the host is between two releases");
  const cache = await caches.open(PREFIX + RELEASE);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" })));
    // Made anew, since a browser refuses a page that its host had redirected.
    await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } catch (error) {
    await caches.delete(PREFIX + RELEASE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The release before this one is kept too, since a tab that is still open may need its files. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isPage = [PAGE, `${PAGE}index.html`].includes(request.url.split(/[?#]/)[0]);
  const current = await caches.match(isPage ? PAGE : request, { cacheName: PREFIX + RELEASE, ignoreVary: true });
  return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.includes("/api/v1/")) event.respondWith(answer(event.request));
});
