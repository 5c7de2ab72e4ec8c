// Where the host's photos of a round go.

import { photoFile } from "../lib/photos.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { markTray } from "../parts/upload.js";

/** @typedef {import("../parts/upload.js").Sender} Sender */

/** At its full size, which the referee does not keep. @type {{ round: string, file: Blob } | null} */
let lastSent = null;

/** @param {Live} live @returns {Sender} */
export function traySender(live) {
  const change = live.pinnedToRound();
  return (body, transfer, corners) => change("PUT /tray", { body, at: { corners }, ...transfer });
}

/** For any mix of tray and lists.
 * @param {Live} live @returns {[Sender, import("../parts/upload.js").Options]} */
export function tableCamera(live) {
  const [change, round] = [live.pinnedToRound(), live.round.id];
  /** @type {Sender} */
  const send = async (body, transfer) => {
    const reply = await change("POST /table", { body, at: { in_steps: true }, ...transfer });
    lastSent = { round, file: body };
    return reply;
  };
  return [send, { multiple: true, sendTray: traySender(live), aim: whatIsMissing(live.round) }];
}

/** @param {Round} round @returns {import("../viewfinder/aiming.js").Aim} */
function whatIsMissing({ rows, lists }) {
  const count = lists.filter((list) => list.awaited && !list.word_count).length;
  return { at: rows ? "lists" : count ? "table" : "tray", lists: count };
}

/** For a table in whose latest photo no tray was found. @param {Live} live */
export function markTrayButton(live) {
  const latest = live.round.table?.photos.at(-1)?.photo;
  const mark = async (/** @type {string} */ photo) => {
    const isAtHand = lastSent?.round === live.round.id;
    const file = (isAtHand && lastSent?.file) || (await photoFile(live.photo(photo)));
    await markTray(file, traySender(live));
  };
  return latest && button(say.tray.tapCorners, () => mark(latest));
}
