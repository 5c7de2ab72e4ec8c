// A phone may close the app at any moment, above all while the camera is open. Pick up from there.

import { api } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { confirmed } from "../parts/dialogs.js";
import { begin } from "../parts/upload.js";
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

/** A photo from the camera is kept nowhere else, and the lists may have been cleared away. */
export async function holdingPhoto(method, path, file, read) {
  // Safari's private tabs store no Blob. Where there is no room, the photo is read all the same.
  const hold = (photo) => writeNote("unread", photo).catch(() => {});
  await hold({ method, path, bytes: await file.arrayBuffer() });
  return read().finally(() => hold(null));
}

/** It is offered, not read, since it may be what closed the app. */
export async function offerUnreadPhoto() {
  const { method, path, bytes } = (await readNote("unread")) ?? {};
  if (!bytes) return;
  const detail = "The app was closed before it had finished. The photo has been kept.";
  const isWanted = await confirmed("Read the last photo?", detail, "Read it");
  await writeNote("unread", null);
  if (!isWanted) return;
  const [, game, round, rest] = path.match(/^\/games\/([^/]+)(?:\/rounds\/(\d+))?(.*)/);
  const show = () => rest === "/table" && location.assign(`#/game/${game}/table/${round}`);
  begin([new Blob([bytes])], (file, options) => api(method, path, file, options), show);
}
