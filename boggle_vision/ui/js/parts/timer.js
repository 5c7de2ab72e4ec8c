// The shared timer. The referee holds its deadline; this only counts down to it.

import { canStayAwake } from "../lib/awake.js";
import { h, slot } from "../lib/dom.js";
import { clockText } from "../lib/text.js";
import { button, iconButton } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { icon } from "./icons.js";

export function timerState(live, timer = live.game.round.timer) {
  if (!timer) return "ready";
  if (timer.deadline === null) return "paused";
  return live.hasReached(timer.deadline) ? "over" : "running";
}

/** Starting is the next step, until a list shows that the timer in the box was used instead. */
export const startLeads = ({ game: { round } }) =>
  !(round.timer || round.table) && round.lists.every((list) => list.state === "writing");

const work = (live, action, more) =>
  live.change("PUT", `${live.roundPath}/timer`, { action, ...more });

export function timerCard(live) {
  const digits = h("span.clock", { role: "timer", "aria-label": "Time left" });
  const bar = h("progress", { "aria-hidden": "true" });
  const [controls, below] = [slot(), slot()];
  const element = h("section.card", h("div.row.wrap", digits, controls), bar, below);
  const tick = () => {
    const { round, seconds, is_host: isHost } = live.game;
    const [state, { timer }] = [timerState(live), round];
    const left = timer ? (timer.left ?? timer.deadline - live.now()) : seconds;
    digits.textContent =
      state === "over" ? "Pens down" : clockText(Math.min(Math.ceil(left), seconds));
    digits.classList.toggle("over", state === "over");
    digits.classList.toggle("urgent", state === "running" && left < 10);
    bar.value = left / seconds;
    bar.hidden = state === "over";
    controls.show([state, startLeads(live)], () =>
      isHost ? hostControls(live, state) : guestNote(state),
    );
    const mayMissAlarm = state !== "over" && isHost && !canStayAwake();
    below.show([round.may_undo_stop, mayMissAlarm], () => [
      undoStopButton(live),
      mayMissAlarm && h("small", "A phone that locks gives no alarm. Keep one screen on."),
    ]);
  };
  return { element, tick };
}

export function undoStopButton(live) {
  const undo = async () => {
    const detail = "It goes on from where it was ended. Everyone has seen these results.";
    if (!live.game.round.closed || (await confirmed("Restart the timer?", detail, "Restart it")))
      await work(live, "undo-stop");
  };
  return live.game.round.may_undo_stop && button("Undo ending the timer", undo, "plain");
}

const guestNote = (state) =>
  ({ ready: h("span.badge", "Not started"), paused: h("span.badge.doubt", "Paused") })[state];

function hostControls(live, state) {
  const stop = iconButton("stop", "End the timer now", async () => {
    if (await confirmed("Pens down now?", "Lists that are being typed will lock.", "End the timer"))
      await work(live, "stop");
  });
  const reset = iconButton("again", "Reset the timer", async () => {
    const detail = `It goes back to ${clockText(live.game.seconds)}. Lists keep their words, and unlock.`;
    if (await confirmed("Reset the timer?", detail, "Reset it"))
      await work(live, "reset", { reopen_lists: true });
  });
  return {
    ready: button(
      [icon("play"), "Start timer"],
      () => work(live, "start"),
      startLeads(live) ? "primary" : "",
    ),
    running: [iconButton("pause", "Pause", () => work(live, "pause")), stop],
    paused: [button("Resume", () => work(live, "start"), "primary"), reset],
    over: reset,
  }[state];
}
