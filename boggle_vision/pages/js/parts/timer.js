// The shared timer. The server holds its deadline; this only counts down to it.

import { ring } from "../lib/alarm.js";
import { h, slot } from "../lib/dom.js";
import { clockText } from "../lib/text.js";
import { button, iconButton } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { icon } from "./icons.js";

/** Negative once time is up. */
export function secondsLeft(live) {
  const { timer } = live.game.round;
  return timer ? (timer.left ?? timer.deadline - live.now()) : live.game.seconds;
}

export function timerState(live) {
  const { timer } = live.game.round;
  if (!timer) return "ready";
  return secondsLeft(live) <= 0 ? "over" : timer.deadline ? "running" : "paused";
}

/** Call on every tick, whichever tab is showing. It rings when it sees time run out. */
export function alarmWatch(live) {
  let before;
  return () => {
    const now = live.game?.round && !live.game.round.closed ? timerState(live) : null;
    if (now === "over" && ["running", "paused"].includes(before)) ring();
    before = now;
  };
}

export function timerCard(live) {
  const digits = h("span.clock", { role: "timer", "aria-label": "Time left" });
  const bar = h("progress", { "aria-hidden": "true" });
  const controls = slot();
  const element = h("section.card", h("div.row", digits, controls), bar);
  const tick = () => {
    const [state, left] = [timerState(live), secondsLeft(live)];
    digits.textContent = state === "over" ? "Pens down" : clockText(Math.ceil(left));
    digits.classList.toggle("over", state === "over");
    digits.classList.toggle("urgent", state === "running" && left < 10);
    bar.value = left / live.game.seconds;
    bar.hidden = state === "over";
    controls.show(state, () => (live.game.is_host ? hostControls(live, state) : guestNote(state)));
  };
  return { element, tick };
}

const guestNote = (state) =>
  ({ ready: h("span.badge", "Not started"), paused: h("span.badge.doubt", "Paused") })[state];

function hostControls(live, state) {
  const send = (action) => live.change("PUT", `${live.roundPath}/timer`, { action });
  const stop = iconButton("stop", "End the timer now", async () => {
    if (await confirmed("Pens down now?", "Lists that are being typed will lock.", "End the timer"))
      await send("stop");
  });
  return {
    ready: button([icon("play"), "Start timer"], () => send("start"), "primary"),
    running: [iconButton("pause", "Pause", () => send("pause")), stop],
    paused: [
      button("Resume", () => send("start"), "primary"),
      iconButton("again", "Reset the timer", () => send("reset")),
    ],
    over: iconButton("again", "Reset the timer", () => send("reset")),
  }[state];
}
