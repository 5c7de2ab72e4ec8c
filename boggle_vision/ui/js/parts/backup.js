// Files to keep: a backup, with what it lacks, and a game as a spreadsheet.

import { html, redraw } from "../lib/html.js";
import { dateText, say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { card, notice, small } from "./layout.js";
import { restore } from "./restore.js";
import { download } from "./save.js";
import { choose } from "./upload.js";

/** As 2025-03-09, by this phone's own calendar. @param {Date} date */
const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/** @param {Game} game */
const stemOf = ({ started }) => `boggle-game-${dayOf(new Date(started * 1000))}`;

/** Resolves with whether it was saved. @param {string} stem @param {string} [game] */
async function backUp(stem, game) {
  const warnings = await download(`${stem}.zip`, "GET /backup", { at: { game } });
  if (warnings?.length) openDialog(say.backups.incomplete, () => warnings.map(notice));
  return warnings !== null;
}

export async function backUpAll() {
  if (await backUp(`boggle-${dayOf(new Date())}`)) remember("backed-up", Date.now());
  redraw();
}

/** @param {Game} game */
export const backUpGame = (game) => backUp(stemOf(game), game.id);

/** @param {Game} game */
export const exportGame = (game) =>
  download(`${stemOf(game)}.csv`, "GET /games/{game_id}/csv", { at: { game_id: game.id } });

/** @param {Action} afterwards once a backup has been restored */
export function backupsCard(afterwards) {
  const last = recall("backed-up");
  return card(
    say.backups.title,
    html`
      ${last && html`<p>${say.backups.last({ date: dateText(last / 1000) })}</p>`}
      <div class="row even">
        ${button(say.backups.all, backUpAll)}
        ${button(say.backups.restore, choose(restore, { accept: ".zip", afterwards }))}
      </div>
      ${small(say.backups.onlyAdds)}`,
  );
}
