// The grid of dice, and the dialogs that correct it.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { field, form, lettersInput, submit } from "./forms.js";
import { icon } from "./icons.js";
import { notice, small } from "./layout.js";
import { crop } from "./photos.js";
import { download } from "./save.js";
import { faceText, trayPicture } from "./trace.js";

/** @typedef {import("./trace.js").Tray} Tray */
/** @typedef {(row: number, column: number, face: string) => Promise<unknown>} SetFace */

/** In brackets, so that a plain Q stays one. @param {string} face */
export const exactFace = (face) => `[${face}]`;

/** @param {Tray["rows"]} rows */
export const exactLetters = (rows) => rows.map((row) => row.map(exactFace).join("")).join("/");

/** @param {Tray["rows"]} rows @param {Tray["dice"]} dice
 * @param {(row: number, column: number) => unknown} [pick] */
export function grid(rows, dice = [], pick = undefined) {
  /** @type {(face: string, row: number, column: number) => View} */
  const die = (face, row, column) => {
    const isUnclear = dice[row * rows.length + column]?.unclear;
    const fields = { row: row + 1, column: column + 1, face: face === "#" ? say.tray.block : face };
    const label = (isUnclear ? say.tray.unsureDie : say.tray.die)(fields);
    const shown = [faceText(face), isUnclear && html`<sup>?</sup>`];
    return pick
      ? html`<button type="button" class="die" aria-label=${label} @click=${() => pick(row, column)}>${shown}</button>`
      : html`<span class="die" role="img" aria-label=${label}>${shown}</span>`;
  };
  return html`
    <div class="grid" role="group" aria-label=${say.tray.board} .style=${`--size: ${rows.length}`}>
      ${rows.map((faces, row) => faces.map((face, column) => die(face, row, column)))}
    </div>`;
}

/** The grid beside its photo. @param {Tray} tray @param {SetFace} [setFace] makes it editable */
export const boardView = (tray, setFace) => html`
  <div class="tray-pair">
    ${tray.source && trayPicture(tray)}
    ${grid(tray.rows, tray.dice, setFace && ((row, column) => correctDie(tray, row, column, setFace)))}
  </div>
  ${tray.warnings.map(notice)}`;

/** @param {Tray} tray @param {number} row @param {number} column */
export function facesOf({ rows, dice }, row, column) {
  const runnersUp = dice[row * rows.length + column]?.runners_up ?? [];
  return [rows[row][column], ...runnersUp.map(([face]) => face)];
}

/** @param {Tray} tray @param {number} row @param {number} column */
export function dieCrop({ rows, dice, source }, row, column) {
  const die = dice[row * rows.length + column];
  return die && source && crop(source, die.outline, "die-crop", say.tray.dieInPhoto);
}

/** @param {Tray} tray @param {number} row @param {number} column @param {SetFace} setFace */
export const correctDie = (tray, row, column, setFace) =>
  openDialog(say.tray.whatDieShows, (close) => {
    const choose = async (/** @type {string} */ text) => close(await setFace(row, column, text));
    const option = (/** @type {string} */ face, /** @type {number} */ at) =>
      button(faceText(face), () => choose(exactFace(face)), at ? "" : "primary");
    const { anotherFace: label } = say.tray;
    return html`
      ${dieCrop(tray, row, column)}
      <div class="row even">${facesOf(tray, row, column).map(option)}</div>
      ${form("row", ({ face }) => choose(face), [
        lettersInput({ name: "face", label, placeholder: label }),
        submit(say.tray.set, ""),
      ])}
      ${small(say.tray.howToTypeFace)}`;
  });

/** @param {string | null} value @param {(letters: string) => Promise<unknown>} save
 * @param {string | false} [warning] */
export const typeBoard = (value, save, warning) =>
  openDialog(say.tray.typeBoard, (close) =>
    form("stack", async ({ letters }) => close(await save(letters)), [
      field(
        say.tray.rowByRow,
        lettersInput({ name: "letters", value, placeholder: say.tray.example, takesFocus: true }),
      ),
      small(say.tray.howToTypeBoard),
      notice(warning),
      submit(say.tray.useLetters),
    ]),
  );

/** @param {Tray["rows"]} rows */
export const worksheetButton = (rows) =>
  button([icon("print"), say.tray.worksheet], () =>
    download(say.tray.worksheetFile, "GET /worksheet", { at: { letters: exactLetters(rows) } }),
  );
