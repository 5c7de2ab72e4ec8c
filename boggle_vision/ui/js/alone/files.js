// The app's own files, which the service worker serves from a cache.
//
// A release lists its files by part, each in pieces that are named by their checksum. So a
// download resumes at the piece where it stopped, and a new version fetches only what has changed.

/** @typedef {[name: string, size: number]} Piece */
/** @typedef {{ id: string, files: Record<string, { part: string, pieces: Piece[] }> }} Release */

export const ROOT = new URL("../../", import.meta.url);
export const NAME = `boggle-vision ${ROOT.pathname}`; // one origin may hold several copies
const [AT_ONCE, PATIENCE_MS] = [4, 120_000];

const openCache = () => caches.open(NAME);
/** @param {string} name */
const addressOf = (name) => new URL(`pieces/${name}`, ROOT).href;

/** @param {unknown} error */
export const isFull = (error) => Object(error).name === "QuotaExceededError";

/** @param {string} address */
async function fetchFresh(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(new URL(address, ROOT), { cache: "no-store", signal });
  if (!response.ok) throw new Error(`The site answered with error ${response.status}.`);
  return response;
}

/** @returns {Promise<Release>} */
export const fetchLatest = async () => (await fetchFresh("release.json")).json();

/** @type {(role: "installed" | "next") => Promise<Release | undefined>} */
export const recallRelease = async (role) => (await (await openCache()).match(role))?.json();
/** @type {(role: "installed" | "next", release: Release) => Promise<void>} */
export const keepRelease = async (role, release) =>
  (await openCache()).put(role, new Response(JSON.stringify(release)));

/** By name, with the size of each one's download. @param {Release} release @param {string[]} [parts] */
const piecesOf = (release, parts) =>
  new Map(
    Object.values(release.files)
      .filter((file) => !parts || parts.includes(file.part))
      .flatMap((file) => file.pieces),
  );
/** @param {Iterable<Piece>} pieces */
const sizeOf = (pieces) => [...pieces].reduce((total, [, size]) => total + size, 0);
/** @param {Cache} cache */
const keptAddresses = async (cache) => new Set((await cache.keys()).map(({ url }) => url));

/** What is still to be fetched of those parts, and their bytes: `left` of `total`.
 * @param {Release} release @param {string[]} parts */
export async function shortfall(release, parts) {
  const [all, kept] = [piecesOf(release, parts), await keptAddresses(await openCache())];
  const missing = [...all].filter(([name]) => !kept.has(addressOf(name)));
  return { missing, left: sizeOf(missing), total: sizeOf(all) };
}

/** The names of those that are all on this phone. @param {Release} release */
export async function wholeParts(release) {
  const [files, kept] = [Object.values(release.files), await keptAddresses(await openCache())];
  const lacking = files.filter((file) => file.pieces.some(([name]) => !kept.has(addressOf(name))));
  const parts = new Set(files.map((file) => file.part));
  return [...parts].filter((part) => !lacking.some((file) => file.part === part));
}

/** @param {string} name */
async function fetchPiece(name) {
  const { body } = await fetchFresh(addressOf(name));
  const bytes = await new Response(
    body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const checksum = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!checksum.startsWith(name)) throw new Error("A file arrived damaged.");
  return new Response(bytes);
}

/** `onPiece(size)` is told of each that has been stored.
 * @param {Release} release @param {string[]} parts @param {(size: number) => void} [onPiece] */
export async function download(release, parts, onPiece) {
  const [{ missing }, cache] = [await shortfall(release, parts), await openCache()];
  async function lane() {
    for (let piece = missing.shift(); piece; piece = missing.shift()) {
      await cache.put(addressOf(piece[0]), await fetchPiece(piece[0]));
      onPiece?.(piece[1]);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
}

/** @param {...Release} releases */
export async function dropAllBut(...releases) {
  const cache = await openCache();
  const wanted = new Set(releases.flatMap((one) => [...piecesOf(one).keys()]).map(addressOf));
  for (const address of await keptAddresses(cache))
    if (address.startsWith(addressOf("")) && !wanted.has(address)) await cache.delete(address);
}
