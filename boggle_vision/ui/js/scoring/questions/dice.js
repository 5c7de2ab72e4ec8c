// What a die shows, and whether the photo holds the whole board.

import { html } from "../../lib/html.js";
import { say } from "../../lib/say.js";
import { boardView, correctDie, dieCrop, exactFace, facesOf } from "../../parts/board.js";
import { answer, button } from "../../parts/controls.js";
import { faceText, trayPicture } from "../../parts/trace.js";
import { faceSetter, retakeButtons, trayOf } from "../../round/tray.js";
import { answers, question } from "./frame.js";

/** @typedef {import("./open.js").Question} Question */

/** It goes if another tray replaces this one.
 * @param {Live} live @param {string} name @param {() => View} view @returns {Question} */
function aboutThisTray(live, name, view) {
  const { photo } = live.round;
  return { key: `die ${photo} ${name}`, view: () => (live.round.photo === photo ? view() : null) };
}

/** @param {Live} live @returns {Question[]} */
export function dieQuestions(live) {
  const tray = trayOf(live);
  const asked = tray.dice.flatMap((die, at) => {
    const [row, column] = [Math.floor(at / tray.rows.length), at % tray.rows.length];
    return die.is_asked ? { row, column, isUnclear: die.unclear } : [];
  });
  // A die that is clear only stands for a doubt about the whole tray, which comes first.
  const whole = asked.find(({ isUnclear }) => !isUnclear);
  const own = asked
    .filter(({ isUnclear }) => isUnclear)
    .map(({ row, column }) => {
      const faces = facesOf(tray, row, column);
      return aboutThisTray(live, `${row} ${column}`, () => dieQuestion(live, row, column, faces));
    });
  if (!whole) return own;
  return [
    aboutThisTray(live, `all ${whole.row} ${whole.column}`, () =>
      trayQuestion(live, whole.row, whole.column),
    ),
    ...own,
  ];
}

/** @param {Live} live @param {number} row @param {number} column @param {string[]} faces */
function dieQuestion(live, row, column, faces) {
  const [tray, setFace] = [trayOf(live), faceSetter(live)];
  const isSettled = !tray.dice[row * tray.rows.length + column].doubtful;
  const choice = (/** @type {string} */ face) =>
    answer(
      faceText(face),
      isSettled && tray.rows[row][column] === face,
      () => setFace(row, column, exactFace(face)),
      "face",
    );
  const where = trayPicture(tray, { word: "", path: [], culprits: [[row, column]] }, "?");
  return question(
    say.tray.whatDieShows,
    html`<div class="pair">${dieCrop(tray, row, column)}${where}</div>`,
    [
      answers(faces.map(choice)),
      button(say.questions.other, () => correctDie(tray, row, column, setFace)),
    ],
  );
}

/** @param {Live} live @param {number} row @param {number} column */
function trayQuestion(live, row, column) {
  const tray = trayOf(live);
  const isSettled = !tray.dice[row * tray.rows.length + column].doubtful;
  const confirm = () => faceSetter(live)(row, column, exactFace(tray.rows[row][column]));
  return question(say.questions.wholeBoard, boardView(tray), [
    answers(answer(say.tray.thisIsIt, isSettled, confirm)),
    retakeButtons(live),
  ]);
}

/** Words that would fit if one die were another. @param {Live} live @returns {Question[]} */
export const hintQuestions = (live) =>
  (live.round.results?.hints ?? []).map(({ cell: [row, column], face, read_as: readAs, text }) =>
    aboutThisTray(live, `hint ${row} ${column} ${face}`, () => {
      const tray = trayOf(live);
      const isOpen = live.round.results?.hints.some(
        (hint) => hint.face === face && hint.cell[0] === row && hint.cell[1] === column,
      );
      const choice = (/** @type {string} */ meant) =>
        answer(
          faceText(meant),
          !isOpen && tray.rows[row]?.[column] === meant,
          () => faceSetter(live, true)(row, column, exactFace(meant)),
          "face",
        );
      const evidence = [dieCrop(tray, row, column), html`<p>${text}</p>`];
      return question(say.tray.whatDieShows, evidence, answers([readAs, face].map(choice)));
    }),
  );
