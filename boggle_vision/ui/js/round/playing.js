// While pens move: a timer that can be read across the table.

import { canStayAwake } from "../lib/awake.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { grid } from "../parts/board.js";
import { button } from "../parts/controls.js";
import { small, stage } from "../parts/layout.js";
import { goWithoutTimer } from "./pens-down.js";
import { clock, rulesLine, secondsLeft, timerControls, timerState } from "./timer.js";

/** For a table with no tray. Its dice lie face down while the timer is paused.
 * @param {Live} live */
export function shakenBoard(live) {
  const { rows, is_shaken: isShaken } = live.round;
  if (!(isShaken && rows)) return null;
  return grid(timerState(live) === "paused" ? rows.map((row) => row.map(() => "?")) : rows);
}

/** The dice show as soon as they are shaken, so the time starts too. @param {Live} live */
async function shakeAndStart(live) {
  await live.changeRound("PUT /shaken");
  await live.changeRound("PUT /timer", { body: { action: "start" } });
}

/** @param {Live} live @returns {Page} */
export const playingPage = (live) => ({
  view() {
    const { is_host: isHost, seconds } = live.game;
    const [state, board] = [timerState(live), shakenBoard(live)];
    const sand = `--left: ${state === "ready" ? 0 : secondsLeft(live) / seconds}`;
    const scene = html`
      <div class="sand" .style=${sand}></div>
      ${board}
      <div class="time">${clock(live)}${rulesLine(live)}</div>`;
    const otherWays = html`
      <div class="row even">
        ${button(say.play.noTimer, () => goWithoutTimer(live), "plain")}
        ${!live.round.rows && button(say.play.noTray, () => shakeAndStart(live), "plain")}
      </div>`;
    return stage(board ? "playing with-board" : "playing", scene, [
      isHost && state === "running" && !canStayAwake() && small(say.play.keepAwake),
      html`<div class="row controls">${timerControls(live)}</div>`,
      isHost && state === "ready" && otherWays,
    ]);
  },
});
