// Watch the live round from any of a game's tabs: ring, and tell the referee that this phone is done.

import { ring } from "../lib/alarm.js";
import { stayAwake } from "../lib/awake.js";
import { emptyOrphanBoxes, hasWordInHand } from "../lib/box.js";
import { listsTypedIn, send } from "../lib/outbox.js";
import { timerState } from "./timer.js";

const RETRY_MS = 1500;
const reported = new Set();

export function pensDownWatch(live) {
  let before;
  return {
    /** With a fresh view. */
    update() {
      const isOver = ({ path, round }) =>
        path.startsWith(`${live.path}/`) && round !== live.game.live?.id;
      emptyOrphanBoxes(isOver);
    },
    tick() {
      const round = live.game?.live;
      const state = round ? timerState(live, round.timer) : null;
      if (state === "over" && ["running", "paused"].includes(before)) ring();
      before = state;
      stayAwake(state === "running");
      if (state === "over") report(live, round);
    },
    leave: () => stayAwake(false),
  };
}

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
