// Restore a backup, and ask which copy to keep of any game that differs.

import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { dateText, say } from "../lib/say.js";
import { button } from "./controls.js";
import { confirmed, openDialog } from "./dialogs.js";
import { small } from "./layout.js";

const words = say.backups;

/** The file is sent a second time, for the copies that are to be taken.
 * @type {import("./upload.js").Sender} */
export async function restore(body, transfer) {
  const { message, differing } = await call("POST /backup", { body, ...transfer });
  const taken = [];
  for (const [at, one] of differing.entries()) {
    const isTaken = await ask(one, at ? "" : message);
    if (isTaken === undefined) break; // closed, so the rest stay too
    if (isTaken) taken.push(one.game);
  }
  if (!taken.length) return { note: message };
  const at = { take: taken.join(",") };
  const { replaced: count } = await call("POST /backup", { at, body, ...transfer });
  return { note: words.taken({ count }) };
}

/** @param {Api["DifferingGame"]} game @param {string} soFar what the restoring has done */
const ask = ({ rounds, here, in_backup: there }, soFar) =>
  openDialog(words.whichCopy, (close) => {
    const date = dateText(there.started);
    const fields = { date, count: rounds.length, numbers: rounds.map(String) };
    const how = rounds.length ? words.roundsDiffer : words.restDiffers;
    const take = async () =>
      (await confirmed(words.askTake, words.oursGoes, words.takeTheirs)) && close(true);
    return html`
      <p>${(here ? how : words.damagedHere)(fields)}</p>
      ${here && copy(words.here, here)}
      ${copy(words.inBackup, there)}
      ${button(words.keepOurs, () => close(false), "primary")}
      ${button(words.takeTheirs, take)}
      ${small(soFar)}`;
  });

/** @param {string} title @param {Api["GameSummary"]} game */
const copy = (title, { rounds: count, players }) => html`
  <div class="game-copy">
    <strong>${title}</strong> ${small(words.rounds({ count }))}
    <p>${players.map(({ name, total }) => `${name}\u00a0${total}`).join(" · ")}</p>
  </div>`;
