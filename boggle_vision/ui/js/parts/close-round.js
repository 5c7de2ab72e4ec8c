// Close a round by hand, after saying what would be missed.

import { api } from "../lib/api.js";
import { flush } from "../lib/outbox.js";
import { counted, joined, possessive } from "../lib/text.js";
import { confirmed } from "./dialogs.js";
import { waitingPages } from "./snap-table.js";
import { timerState } from "./timer.js";
import { uploadsArrived } from "./upload.js";

export const isUnheard = (live, list) => list.unheard && live.hasReached(list.pens_down_at);

export async function closeRound(live) {
  const path = live.roundPath;
  if (!(await uploadsArrived())) return;
  await flush();
  const silent = await api("GET", `${live.path}/silent-seats`);
  await live.refresh();
  const { round, seats } = live.game;
  if (round.closed || path !== live.roundPath) return;
  const names = (isMeant) => seats.filter((_, at) => isMeant(round.lists[at])).map((s) => s.name);
  const unheard = names((list) => isUnheard(live, list)).map(possessive);
  const quiet = names(
    (list) => list.awaited && silent.includes(list.seat) && !live.hasReached(list.pens_down_at),
  ).map(possessive);
  const awaited = names((list) => list.awaited);
  const partial = names((list) => !list.complete).map(possessive);
  const waiting = waitingPages(round).length;
  const warnings = [
    ["running", "paused"].includes(timerState(live)) && "The timer has not run out.",
    unheard.length > 0 &&
      `${joined(unheard)} phone has not been heard from since pens down, and may still hold words. If they come later, you will be asked about them.`,
    quiet.length > 0 && `${joined(quiet)} phone is not answering, and may still hold words.`,
    waiting > 0 && `${counted(waiting, "page")} with no owner will not be scored.`,
    partial.length > 0 &&
      `Words may be missing from ${joined(partial)} paper, so the scores will be provisional.`,
    awaited.length > 0 && `${joined(awaited)} will be scored on what is there so far.`,
  ].filter(Boolean);
  if (warnings.length && !(await confirmed("Close the round?", warnings, "Close it"))) return;
  await live.change("PUT", `${path}/closed`, { closed: true });
}
