// A phone may close the app at any moment, above all while the camera is open. Pick up from there.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { begin, mayWorkLater } from "../parts/upload.js";
import { readNote, writeNote } from "./saved.js";

const SAME_EVENING_MS = 6 * 3600_000;

export function returnToGame() {
  const last = recall("screen");
  if (!location.hash && last?.hash.startsWith("#/game/") && Date.now() - last.at < SAME_EVENING_MS)
    history.replaceState(null, "", last.hash);
  const note = () => remember("screen", { hash: location.hash, at: Date.now() });
  addEventListener("hashchange", note);
  note();
}

// Where there is no room for it, the photo is read all the same.
const hold = (photo) => writeNote("unread", photo).catch(() => {});

/** A photo from the camera is kept nowhere else, and the lists may have been cleared away. */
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
  const { method, path, bytes, at } = (await readNote("unread")) ?? {};
  if (!bytes) return;
  if (Date.now() - at > SAME_EVENING_MS) return hold(null);
  const [, game, round, rest] = path.match(/^\/games\/([^/]+)(?:\/rounds\/(\d+))?(.*)/);
  const isWanted = await openDialog("Read the last photo?", (close) => [
    h("p", `A photo${round ? ` for round ${round}` : ""} had not been read when the app closed.`),
    button("Read it", () => close(true), "primary"),
    button("Throw it away", () => hold(null).then(close), "plain"),
  ]);
  const show = () => rest === "/table" && location.assign(`#/game/${game}/table/${round}`);
  const send = (file, options) => api(method, path, file, options);
  if (isWanted) begin([new Blob([bytes])], send, { afterwards: show });
}
