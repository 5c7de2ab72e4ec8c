// Watch the live round from any of a game's parts: ring, and tell the referee that this phone is done.

import { ring } from "../lib/alarm.js";
import { stayAwake } from "../lib/awake.js";
import { emptyOrphanBoxes, hasWordInHand } from "../lib/box.js";
import { listsTypedIn, send } from "../lib/outbox.js";
import { playhead } from "../scoring/playhead.js";
import { timerState } from "./timer.js";

const RETRY_MS = 1500;
const reported = new Set();

export class PensDownWatch {
  #before = "";

  /** @param {Live} live */
  constructor(live) {
    this.live = live;
  }

  /** With a fresh view. */
  update() {
    const { path, game } = this.live;
    emptyOrphanBoxes((list) => list.path.startsWith(`${path}/`) && list.round !== game.live?.id);
  }

  tick() {
    const round = this.live.game.live;
    const state = round ? timerState(this.live, round.timer) : "";
    if (state === "over" && ["running", "paused"].includes(this.#before)) ring();
    this.#before = state;
    stayAwake(state === "running" || playhead(this.live).state === "playing");
    if (round && state === "over") report(this.live, round);
  }

  leave() {
    stayAwake(false);
  }
}

/** @param {Live} live @param {Api["LiveRound"]} round */
function report(live, round) {
  const seat = live.game.my_seat;
  const own = seat ? [`${live.path}/rounds/${round.number}/lists/${seat}`] : [];
  for (const path of new Set([...own, ...listsTypedIn(round.id)])) {
    const name = `${path} ${round.pens_down_at}`;
    if (reported.has(name)) continue;
    if (live.hasReached(round.locks_at)) emptyOrphanBoxes((list) => list.round === round.id);
    if (hasWordInHand(round.id)) return;
    reported.add(name);
    send({ path, round: round.id }, { pens_down: round.pens_down_at })
      .then(() => live.refresh())
      .catch(() => setTimeout(() => reported.delete(name), RETRY_MS));
  }
}
