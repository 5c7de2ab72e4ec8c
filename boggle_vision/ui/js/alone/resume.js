// A phone may close the app at any moment, above all while the camera is open. Pick up from there.

import { gameHash, go } from "../lib/addresses.js";
import { request } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { begin, mayWorkLater } from "../parts/upload.js";
import { readNote, writeNote } from "./saved.js";

/** @typedef {import("./files.js").Release} Release */
/** @typedef {{ method: string, path: string, bytes: ArrayBuffer, at: number }} Held */

const SAME_EVENING_MS = 6 * 3600_000;
const LARGEST_VIEW = 300_000; // characters: typed words need the same storage

export function returnToGame() {
  const last = recall("screen");
  if (!location.hash && last?.hash.startsWith("#/game/") && Date.now() - last.at < SAME_EVENING_MS)
    history.replaceState(null, "", last.hash);
  const note = () => remember("screen", { hash: location.hash, at: Date.now() });
  addEventListener("hashchange", note);
  note();
}

/** Keep the game as it was last shown, until any change may have made that untrue.
 * @param {Release} release @param {string} method @param {string} path @param {unknown} reply */
export function noteView(release, method, path, reply) {
  const [, number] = path.match(/^\/games\/[^/]+\?round=(\d+)$/) ?? [];
  if (method === "GET" && !number) return;
  const isKept = method === "GET" && JSON.stringify(reply).length < LARGEST_VIEW;
  remember("view", isKept ? { release: release.id, number: Number(number), game: reply } : null);
}

/** To show while the referee starts. Another version's may have other fields.
 * @param {Release} release @param {string} id @param {number} number @returns {Game | undefined} */
export function lastView(release, id, number) {
  const last = recall("view");
  const fits = last?.release === release.id && last.game.id === id && last.number === number;
  return fits ? last.game : undefined;
}

/** Where there is no room for it, the photo is read all the same. @param {Held | null} photo */
const hold = (photo) => writeNote("unread", photo).catch(() => {});

/** A photo from the camera is kept nowhere else, and the lists may have been cleared away.
 * @type {<T>(method: string, path: string, file: Blob, read: () => Promise<T>) => Promise<T>} */
export async function holdingPhoto(method, path, file, read) {
  // As bytes, since Safari's private tabs store no Blob.
  await hold({ method, path, bytes: await file.arrayBuffer(), at: Date.now() });
  try {
    const answer = await read();
    await hold(null);
    return answer;
  } catch (error) {
    if (!mayWorkLater(error)) await hold(null);
    throw error;
  }
}

/** It is offered, not read, since it may be what closed the app. */
export async function offerUnreadPhoto() {
  /** @type {Held | undefined} */
  const held = await readNote("unread");
  if (!held) return;
  const { method, path, bytes, at } = held;
  if (Date.now() - at > SAME_EVENING_MS) return hold(null);
  const [, game, number, rest] = path.match(/^\/games\/([^/]+)(?:\/rounds\/(\d+))?(.*)/) ?? [];
  const isWanted = await openDialog(say.alone.readLast, (close) => [
    html`<p>${number ? say.alone.wasUnreadIn({ number }) : say.alone.wasUnread}</p>`,
    button(say.alone.readIt, () => close(true), "primary"),
    button(say.alone.throwAway, () => hold(null).then(close), "plain"),
  ]);
  const isShown = () => location.hash.startsWith(gameHash(game));
  const afterwards = () =>
    rest.startsWith("/table") && !isShown() && go(gameHash(game, "round", number));
  /** @type {import("../parts/upload.js").Sender} */
  const send = async (file, transfer) => (await request(method, path, file, transfer)).reply;
  if (isWanted) begin([new Blob([bytes])], send, { afterwards });
}
