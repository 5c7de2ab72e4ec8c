// End a round by hand, open it again, or take it back.

import { gameHash } from "../lib/addresses.js";
import { call, isOffline } from "../lib/api.js";
import { html } from "../lib/html.js";
import { flush } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { form, submit } from "../parts/forms.js";
import { small } from "../parts/layout.js";
import { uploadsArrived } from "../parts/upload.js";
import { readSheets, sheetsLeft } from "./sheets.js";
import { waitingPages } from "./table-photos.js";
import { timerState } from "./timer.js";

/** A phone that is itself cut off cannot tell who else is. @param {Live} live @param {List} list */
export const isUnheard = (live, list) =>
  live.game.is_host && !isOffline() && list.unheard && live.hasReached(list.pens_down_at);

/** After saying what would be missed. @param {Live} live */
export async function closeRound(live) {
  const [change, { id }] = [live.pinnedToRound(), live.round];
  if (!(await uploadsArrived())) return;
  if (sheetsLeft(live)) await readSheets(live);
  await flush();
  const silent = await live.changeGame("GET /silent-seats");
  if (live.round.closed || live.round.id !== id) return;
  /** @type {(sentence: (fields: { names: string[] }) => string, isMeant: (list: List) => boolean) => string | false} */
  const about = (sentence, isMeant) => {
    const names = live.round.lists.filter(isMeant).map(({ seat }) => live.nameOf(seat));
    return names.length > 0 && sentence({ names });
  };
  const count = waitingPages(live.round).length;
  const warnings = [
    ["running", "paused"].includes(timerState(live)) && say.closing.timeLeft,
    about(say.closing.unheard, (list) => isUnheard(live, list)),
    about(
      say.closing.silent,
      (list) => list.awaited && silent.includes(list.seat) && !live.hasReached(list.pens_down_at),
    ),
    count > 0 && say.closing.ownerless({ count }),
    about(say.closing.incomplete, (list) => !list.complete),
    about(say.closing.awaited, (list) => list.awaited),
  ].filter(Boolean);
  if (!warnings.length || (await confirmed(say.closing.question, warnings, say.closing.scoreIt)))
    await change("PUT /closed", { body: { closed: true } });
}

/** @param {Live} live */
export const reopenRound = (live) => live.changeRound("PUT /closed", { body: { closed: false } });

/** @param {Live} live */
export async function takeBackRound(live) {
  const { number, timer, rows } = live.round;
  const isBegun = timer || rows || live.game.seats.some((seat) => seat.has_phone);
  const { takeBackQuestion, takeBackDetail, takeItBack } = say.closing;
  if (isBegun && !(await confirmed(takeBackQuestion, takeBackDetail, takeItBack))) return;
  await call("DELETE /games/{game_id}/rounds/{number}", { at: { game_id: live.id, number } });
  location.assign(gameHash(live.id, "pad"));
}

/** @param {Live} live */
export function enterPoints(live) {
  const [change, { number, lists }] = [live.pinnedToRound(), live.round];
  const before = Object.fromEntries(lists.map((one) => [one.seat, `${one.entered_points ?? ""}`]));
  const save = (/** @type {Record<string, string>} */ boxes) => {
    // Another device may have corrected a box that was not touched here.
    const touched = Object.entries(boxes).filter(([seat, text]) => text !== before[seat]);
    return change("PUT /points", { body: { points: Object.fromEntries(touched) } });
  };
  // The telephone keypad is the only numeric one with a plus sign.
  const box = (/** @type {List} */ { seat }) => html`
    <label class="row even"><strong>${live.nameOf(seat)}</strong>
      <input name=${seat} value=${before[seat]} inputmode="tel" autocomplete="off"></label>`;
  return openDialog(say.closing.pointsFor({ number }), (close) =>
    form("stack", async (boxes) => close(await save(boxes)), [
      small(say.closing.howToEnter),
      lists.map(box),
      submit(say.closing.savePoints),
    ]),
  );
}
