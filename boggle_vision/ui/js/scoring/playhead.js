// Where the reveal has got to. Every screen reads that off the same clock, and so keeps in step.

import { redraw } from "../lib/html.js";
import { forThisTab } from "../lib/storage.js";

/** @typedef {Omit<Api["RevealView"], "steps">} Cue */

/** The host's own tap shows at once, while it is on its way. @type {Cue & { round: string } | null} */
let unanswered = null;
/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** @typedef {Omit<Cue, "at">} Playhead */

/** On this screen. @param {Live} live @returns {Playhead} */
export const playhead = (live) =>
  forThisTab.recall("skipped") === live.game.round?.id
    ? { state: "over", step: 0 }
    : tablesPlayhead(live);

/** @param {Live} live @returns {Playhead} */
export function tablesPlayhead(live) {
  const { id, reveal } = live.game.round ?? {};
  if (!reveal) return { state: "over", step: 0 };
  const cue = unanswered && unanswered.round === id ? unanswered : reveal;
  let [step, elapsed] = [cue.step, cue.state === "playing" ? live.now() - Number(cue.at) : 0];
  while (step < reveal.steps.length && elapsed >= reveal.steps[step].seconds)
    elapsed -= reveal.steps[step++].seconds;
  return { state: step < reveal.steps.length ? cue.state : "over", step };
}

/** For every screen at the table. Quick taps reach the referee in their order.
 * @param {Live} live @param {"playing" | "paused" | "over"} state */
export function cueReveal(live, state, step = 0, onlyIfWaiting = false) {
  const [change, steps] = [live.pinnedToRound(), live.round.reveal?.steps.length ?? 0];
  const body = step < steps ? { state, step } : { state: /** @type {const} */ ("over"), step: 0 };
  const cue = { ...body, at: live.now(), round: live.round.id };
  unanswered = cue;
  redraw();
  const sent = sending.then(() =>
    change("PUT /reveal", { body: { ...body, only_if_waiting: onlyIfWaiting } }),
  );
  sending = sent.catch(() => {});
  return sent.finally(() => {
    if (unanswered === cue) unanswered = null;
    redraw();
  });
}

export const rejoinReveal = () => forThisTab.remember("skipped", null);

/** The host skips it for the table, and anyone else for their own screen. @param {Live} live */
export const skipReveal = (live) =>
  live.game.is_host ? cueReveal(live, "over") : forThisTab.remember("skipped", live.round.id);
