// Photos need the phone's key, so they are fetched, and the screen is drawn again when one comes.

import { request } from "./api.js";
import { redraw } from "./html.js";

/** @typedef {{ url: string, width: number, height: number }} Photo */

const KEPT = 8; // about a round's. Each may hold 8 MB of decoded pixels
const RETRY_MS = 3000;
/** @type {Map<string, Photo | null>} */
const loaded = new Map();

/** @param {string} source a path of the API @returns {Promise<Blob>} */
export const photoFile = async (source) =>
  (await request("GET", source, null, { type: "blob" })).reply;

/** Its width and height, from its header alone. It rejects for what is no picture.
 * @param {Blob} file */
export async function sizeOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
  return [image.naturalWidth, image.naturalHeight];
}

/** Null until it has come. @param {string} source a path of the API, or a data URL */
export function photoAt(source) {
  if (!loaded.has(source)) load(source);
  return loaded.get(source) ?? null;
}

/** Between screens, since one screen may show any number. */
export function dropOldPhotos() {
  for (const [source, photo] of [...loaded].slice(0, -KEPT)) {
    if (photo) URL.revokeObjectURL(photo.url);
    loaded.delete(source);
  }
}

/** @param {string} source */
async function load(source) {
  loaded.set(source, null);
  try {
    const image = new Image();
    image.src = source.startsWith("data:") ? source : URL.createObjectURL(await photoFile(source));
    await image.decode();
    loaded.set(source, { url: image.src, width: image.width, height: image.height });
    redraw();
  } catch {
    setTimeout(() => loaded.delete(source), RETRY_MS);
  }
}
