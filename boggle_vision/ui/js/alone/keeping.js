// What the app does around each request, so that the family's games stay on the phone.

import { ApiError } from "../lib/api.js";
import { redraw } from "../lib/html.js";
import { hasCameraStream } from "../viewfinder/camera.js";
import { holdingPhoto, noteView } from "./resume.js";

const LARGEST_HELD = 20_000_000;
const banner = Object.assign(document.createElement("p"), {
  id: "unsaved",
  role: "alert",
  hidden: true,
});
let [hasAsked, isAtRisk] = [false, false];

document.body.prepend(banner);
notePromise(navigator.storage?.persisted?.());

/** Whether the browser may clear the games when it is short of room. */
export const mayBeCleared = () => isAtRisk;

/** @param {Promise<boolean> | undefined} isPromised that it will not */
async function notePromise(isPromised) {
  isAtRisk = !(await isPromised);
  redraw();
}

/** @param {import("./referee.js").LocalReferee} referee @returns {import("../lib/setting.js").Send} */
export const watchedSend =
  (referee) =>
  async (method, path, body, options = {}) => {
    const send = () => referee.send(method, path, body, options);
    const isPhoto = body instanceof Blob && path.startsWith("/games/") && body.size < LARGEST_HELD;
    try {
      const answer = await (isPhoto ? holdingPhoto(method, path, body, send) : send());
      // With no camera of its own, the page must stay small until the phone's has been.
      if (answer.reply?.live?.timer && hasCameraStream()) referee.warmUp();
      noteView(referee.release, method, path, answer.reply);
      if (method !== "GET") noteSaved();
      return answer;
    } catch (error) {
      // Typed words are sent again and again in silence, so this stays in view.
      if (error instanceof ApiError && ["disk-full", "storage", "stale"].includes(error.code))
        Object.assign(banner, { textContent: error.message, hidden: false });
      throw error;
    }
  };

function noteSaved() {
  banner.hidden = true;
  if (!hasAsked) notePromise(navigator.storage?.persist?.()); // not sooner: Firefox asks the user
  hasAsked = true;
}
