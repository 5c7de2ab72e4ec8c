// The shared timer. The referee holds its deadline; this only counts down to it.

import { html } from "../lib/html.js";
import { clockText, say } from "../lib/say.js";
import { button, iconButton } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { badge } from "../parts/layout.js";
import { dictionaryName } from "../setup/dictionary.js";

const URGENT_SECONDS = 10;

/** @param {Live} live @param {Round["timer"]} timer */
export function timerState(live, timer = live.round.timer) {
  if (!timer) return "ready";
  if (timer.deadline === null) return "paused";
  return live.hasReached(timer.deadline) ? "over" : "running";
}

/** @param {Live} live */
export function secondsLeft(live) {
  const [{ timer }, { seconds }] = [live.round, live.game];
  const left = timer ? (timer.left ?? Number(timer.deadline) - live.now()) : seconds;
  return Math.min(Math.max(left, 0), seconds);
}

/** @param {Live} live */
export function clock(live) {
  const [state, left] = [timerState(live), secondsLeft(live)];
  const text = state === "over" ? say.play.pensDown : clockText(Math.ceil(left));
  const isUrgent = state === "running" && left < URGENT_SECONDS;
  return html`
    <span class="clock ${state} ${isUrgent && "urgent"}" role="timer" aria-label=${say.timer.left}
      .style=${`--letters: ${text.length}`}>${text}</span>`;
}

/** @param {Live} live @param {number | null} [own] a player's shortest word, where it differs */
export const rulesLine = ({ game }, own) => html`
  <p class="rules">
    <span>${say.play.shortest({ count: own ?? game.min_length })}</span>
    <span>${dictionaryName(game.dictionary)}</span>
  </p>`;

/** @param {Live} live @param {Api["TimerChange"]["action"]} action */
const work = (live, action) =>
  live.changeRound("PUT /timer", { body: { action, reopen_lists: action === "reset" } });

/** @param {Live} live */
export function timerControls(live) {
  const state = timerState(live);
  if (!live.game.is_host) return state === "paused" && badge(say.timer.paused, "doubt");
  const start = (/** @type {string} */ label) =>
    button([icon("play"), label], () => work(live, "start"), "primary grow");
  const stop = iconButton("stop", say.timer.endNow, async () => {
    if (await confirmed(say.timer.endQuestion, say.timer.endDetail, say.timer.end))
      await work(live, "stop");
  });
  return {
    ready: start(say.timer.start),
    running: [iconButton("pause", say.timer.pause, () => work(live, "pause")), stop],
    paused: [start(say.timer.resume), stop],
    over: null,
  }[state];
}

/** @param {Live} live */
export async function resetTimer(live) {
  const detail = say.timer.resetDetail({ time: clockText(live.game.seconds) });
  if (await confirmed(say.timer.resetQuestion, detail, say.timer.resetIt))
    await work(live, "reset");
}

/** @param {Live} live */
export async function undoStop(live) {
  const { restartQuestion, restartDetail, restartIt } = say.timer;
  if (!live.round.closed || (await confirmed(restartQuestion, restartDetail, restartIt)))
    await work(live, "undo-stop");
}

/** For a screen whose job is something else. @param {Live} live */
export const timerStrip = (live) => html`
  <div class="timer-strip" .style=${`--left: ${secondsLeft(live) / live.game.seconds}`}>
    ${clock(live)}${timerControls(live)}
  </div>`;
