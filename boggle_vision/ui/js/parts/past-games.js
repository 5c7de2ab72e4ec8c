// Changes to the past that more than one screen offers. Each asks first, and says whether it was done.

import { ApiError, call } from "../lib/api.js";
import { dateText, say } from "../lib/say.js";
import { confirmed } from "./dialogs.js";

/** @param {{ id: string, started: number, players: { name: string }[] }} game */
export async function deleteGame({ id, started, players }) {
  const names = players.map(({ name }) => name);
  const which = names.length > 0 && say.past.whichGame({ date: dateText(started), names });
  if (!(await confirmed(say.past.askDelete, [which, say.past.goesForGood], say.past.deleteIt)))
    return false;
  await call("DELETE /games/{game_id}", { at: { game_id: id } });
  return true;
}

/** It asks only if `name` is another player's, which merges the two.
 * @param {string} old @param {string} name */
export async function renamePlayer(old, name) {
  const send = (/** @type {boolean} */ merge) =>
    call("POST /family/rename", { body: { old, new: name, merge } });
  try {
    await send(false);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "would-merge")) throw error;
    const { askMerge, noUndo, merge } = say.family;
    if (!(await confirmed(askMerge, [error.message, noUndo], merge))) return false;
    await send(true);
  }
  return true;
}
