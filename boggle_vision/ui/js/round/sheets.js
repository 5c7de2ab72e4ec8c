// Have the referee read the table's sheets, one to a request, while the screens go on.

import { isPassing, othersAnswered, pause } from "../lib/api.js";
import { html, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { setting } from "../lib/setting.js";
import { recall, remember } from "../lib/storage.js";
import { button, explain, progress } from "../parts/controls.js";
import { isUploading } from "../parts/upload.js";

const [RETRY_MS, UPLOAD_MS] = [1000, 100];
/** By the round's id. @type {Map<string, Promise<void>>} */
const reading = new Map();
/** The round whose reading waits to be asked for: it failed, or may be what closed the app.
 * @type {string | null} */
let halted = recall("reading-sheets");

/** None but the host is told. @param {Live} live */
export const sheetsLeft = (live) => live.game.round?.table?.sheets_left ?? 0;

/** Resolves once there are none left. @param {Live} live */
export function readSheets(live) {
  const { id } = live.round;
  const end = () => {
    reading.delete(id);
    redraw();
  };
  if (halted === id) halted = null;
  const going = reading.get(id) ?? readAll(live, id).finally(end);
  reading.set(id, going);
  return going;
}

/** @param {Live} live @param {string} id */
async function readAll(live, id) {
  const change = live.pinnedToRound();
  for (let left = 1; left; ) {
    while (isUploading()) await pause(UPLOAD_MS); // the next photo may settle a die
    if (setting.isAlone) {
      await othersAnswered(); // its referee does one thing at a time
      remember("reading-sheets", id);
    }
    try {
      left = (await change("POST /table/sheets")).sheets_left;
    } catch (error) {
      if (isPassing(error)) await pause(RETRY_MS);
      else {
        halted = id;
        await live.refresh().catch(() => {});
        throw error;
      }
    } finally {
      remember("reading-sheets", null);
    }
  }
}

/** Showing it starts the reading, which so goes on after a reload, or on another device.
 * @param {Live} live @returns {View} */
export function sheetsNotice(live) {
  const count = sheetsLeft(live);
  if (!count && halted === live.game.round?.id) halted = null; // the photo has gone
  if (!count) return null;
  if (halted === live.round.id)
    return html`
      <div class="notice stack">
        <p>${say.photos.stillToRead({ count })}</p>
        ${button(say.models.readNow, () => (halted = null), "primary")}
      </div>`;
  if (!reading.has(live.round.id)) readSheets(live).catch(explain);
  return html`
    <div class="sheets-left"><p role="status">${say.photos.reading({ count })}</p>${progress(null)}</div>`;
}
