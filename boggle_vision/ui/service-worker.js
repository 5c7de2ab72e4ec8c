// Serve the installed version of the app from its cache, with headers that no static host sends.
//
// `js/alone/files.js` fills the cache and says which version is in use. This file is the same for
// every version, so the browser may swap it at any moment.

const ROOT = registration.scope;
const CACHE = `boggle-vision ${new URL(ROOT).pathname}`;
const OWN_ORIGIN = "default-src 'self'; base-uri 'none'; form-action 'none'";
const PAGE_POLICY = `${OWN_ORIGIN}; img-src 'self' blob: data:; frame-ancestors 'none'`;
const WORKER_POLICY = `${OWN_ORIGIN}; script-src 'self' 'unsafe-eval'`; // OpenCV.js writes code
let installed;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(ROOT.length) || "index.html";
  if (address.startsWith(ROOT) && !/^(pieces\/|release\.json)/.test(path))
    event.respondWith(respond(event.request, path));
});

async function respond(request, path) {
  const isPage = request.mode === "navigate";
  const cache = await caches.open(CACHE);
  if (isPage || !installed) installed = await (await cache.match("installed"))?.json();
  const file = installed?.files[path];
  if (!file) return fetch(request);
  const pieces = await Promise.all(file.pieces.map(([name]) => cache.match(`pieces/${name}`)));
  const parts = pieces.every(Boolean) ? pieces : [await fetch(path)];
  if (!parts[0].ok) return parts[0];
  return new Response(new Blob(await Promise.all(parts.map((part) => part.blob()))), {
    headers: {
      "Content-Type": file.type,
      "Content-Security-Policy": isPage ? PAGE_POLICY : WORKER_POLICY,
      // These two allow shared memory. Safari ignores "credentialless".
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    },
  });
}
