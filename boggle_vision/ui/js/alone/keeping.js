// What the app does around each request, so that the family's games stay on the phone.

import { h } from "../lib/dom.js";
import { holdingPhoto } from "./resume.js";

const LARGEST_HELD = 20_000_000;
const banner = h("p", { id: "unsaved", role: "alert", hidden: true });
let hasAsked = false;

document.body.prepend(banner);

/** Whether the browser has promised not to clear the games when it is short of room. */
export const isPersistent = async () => Boolean(await navigator.storage?.persisted?.());

export const watchedSend = (referee) => async (method, path, body, options) => {
  const send = () => referee.send(method, path, body, options);
  const isPhoto = body instanceof Blob && path.startsWith("/games/") && body.size < LARGEST_HELD;
  try {
    const answer = await (isPhoto ? holdingPhoto(method, path, body, send) : send());
    if (answer.reply?.live?.timer) referee.warmUp();
    if (method !== "GET") noteSaved();
    return answer;
  } catch (error) {
    // Typed words are sent again and again in silence, so this stays in view.
    if (["disk-full", "storage", "stale"].includes(error.code))
      Object.assign(banner, { textContent: error.message, hidden: false });
    throw error;
  }
};

function noteSaved() {
  banner.hidden = true;
  if (!hasAsked) navigator.storage?.persist?.(); // not sooner, since Firefox asks the user
  hasAsked = true;
}
