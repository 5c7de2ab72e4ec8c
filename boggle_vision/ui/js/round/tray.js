// A round's tray: see it, correct it, or take it again.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { boardView, typeBoard, worksheetButton } from "../parts/board.js";
import { button } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { notice, stage } from "../parts/layout.js";
import { photoButtons } from "../parts/upload.js";
import { traySender } from "./camera.js";
import { shakenBoard } from "./playing.js";

/** @param {Live} live @returns {import("../parts/trace.js").Tray} */
export function trayOf(live) {
  const { rows, dice, warnings, photo } = live.round;
  return { rows: rows ?? [], dice, warnings, source: photo && live.photo(photo) };
}

/** For the board as it is shown now: a retake on another phone may turn it under a dialog.
 * @param {Live} live @returns {import("../parts/board.js").SetFace} */
export function faceSetter(live, answersHint = false) {
  const { board } = live.round;
  return (row, column, face) =>
    live.changeRound("PUT /die", { body: { row, column, face, board, answers_hint: answersHint } });
}

/** @param {Live} live @param {string} letters */
const useLetters = (live, letters) => live.changeRound("PUT /board", { body: { letters } });

/** @param {Live} live */
const isScored = ({ round }) => round.closed && Boolean(round.rows);

/** @param {Live} live */
export const typeTrayButton = (live) =>
  button(say.tray.typeIt, () =>
    typeBoard(
      live.round.board,
      (text) => useLetters(live, text),
      isScored(live) && say.tray.rescored,
    ),
  );

/** @param {Live} live */
function snapButtons(live, style = "") {
  const snap = traySender(live);
  const { replaceQuestion, rescored, replaceIt } = say.tray;
  const ask = () => !isScored(live) || confirmed(replaceQuestion, rescored, replaceIt);
  const label = live.round.rows ? say.tray.retake : say.tray.snap;
  return photoButtons(label, snap, { ask, sendTray: snap, aim: { at: "tray" } }, style);
}

/** @param {Live} live */
export const retakeButtons = (live) =>
  html`<div class="row wrap">${snapButtons(live)}${typeTrayButton(live)}</div>`;

/** @param {Live} live @returns {Page} */
export const trayPage = (live) => ({
  view() {
    const { rows, dice, board } = live.round;
    if (!live.game.is_host)
      return rows && ((!live.round.closed && shakenBoard(live)) || boardView(trayOf(live)));
    if (!(rows && board))
      return stage("", html`<p class="centre">${say.play.noBoardYet}</p>`, [
        snapButtons(live, "primary"),
        typeTrayButton(live),
      ]);
    const [size, usual] = [rows.length, live.game.rules.size];
    const isUnclear = dice.some((die) => die.unclear);
    const confirm = isUnclear ? say.tray.allRight : say.tray.thisIsIt;
    return html`
      ${boardView(trayOf(live), faceSetter(live))}
      ${size !== usual && notice(say.tray.otherEdition({ size, usual }))}
      <p class="quiet centre">${isUnclear ? say.tray.checkMarked : say.tray.tapToChange}</p>
      ${dice.some((die) => die.doubtful) && button(confirm, () => useLetters(live, board), "primary")}
      ${retakeButtons(live)}
      ${live.round.is_shaken && worksheetButton(rows)}`;
  },
});
