// A round for someone who types their words on this phone.

import { hasWordInHand } from "../lib/box.js";
import { html } from "../lib/html.js";
import { lastTypedAt } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { ListPanel } from "./list.js";
import { whoIsIn } from "./lists.js";
import { shakenBoard } from "./playing.js";
import { rulesLine, timerState, timerStrip } from "./timer.js";
import { addressOf } from "./typed-words.js";

/** Each of the host's devices chooses for itself, so one that others watch shows no words. */
export const hasChosenTyping = () => Boolean(recall("types"));

/** @param {boolean} isChosen */
export const chooseTyping = (isChosen) => remember("types", isChosen ? Date.now() : null);

/** Another of the host's devices has been typed on since this one was chosen, or typed on.
 * @param {Live} live @param {string} seat */
function hasMovedOn(live, seat) {
  const chosenAt = live.now() - (Date.now() - recall("types")) / 1000;
  const lastHere = Math.max(chosenAt, lastTypedAt(addressOf(live, seat)));
  return live.listOf(seat).words.some((word) => Number(word.typed_at) > lastHere);
}

/** The host goes on to the camera once the word in hand is in. @param {Live} live */
export function writesHere(live) {
  const { my_seat: seat, is_host: isHost } = live.game;
  if (!(seat && isHost)) return Boolean(seat);
  if (hasChosenTyping() && hasMovedOn(live, seat)) chooseTyping(false);
  const hasTime = timerState(live) !== "over" || hasWordInHand(live.round.id);
  return hasChosenTyping() && live.listOf(seat).awaited && hasTime;
}

/** @param {Live} live @returns {Page} */
export function ownListPage(live) {
  const seat = String(live.game.my_seat);
  const panel = new ListPanel(live, seat);
  const view = () => html`
    ${(live.round.timer || live.listOf(seat).awaited) && timerStrip(live)}
    ${shakenBoard(live)}
    ${panel.view(say.lists.of({ name: live.nameOf(seat) }))}
    ${
      live.listOf(seat).awaited
        ? rulesLine(live, live.game.seats[live.placeOf(seat)].min_length)
        : whoIsIn(live)
    }`;
  return { view, leave: () => panel.leave() };
}
