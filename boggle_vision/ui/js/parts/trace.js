// The tray as photographed, or else drawn, with a word traced on it.

import { html, svg } from "../lib/html.js";
import { photoAt } from "../lib/photos.js";
import { say } from "../lib/say.js";
import { distance, image, inPixels } from "./photos.js";

/** @typedef {import("./photos.js").Point} Point */
/** @typedef {Pick<Api["TrayView"], "rows" | "dice" | "warnings"> & { source: string | null }} Tray */

const DIE = 100; // the side of a drawn one

/** @param {string} face */
export const faceText = (face) => (face === "#" ? "■" : face);

/** @param {Point} a @param {Point} b @param {number} share */
const between = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);

/** @param {Point[]} corners */
const centre = (corners) => between(corners[0], corners[2], 0.5);

/** @param {Tray} tray @param {Pick<Verdict, "word" | "path" | "culprits">} [verdict]
 * @param {string} mark for its culprits */
export function trayPicture({ rows, dice, source }, verdict, mark = "×") {
  const photo = source && dice.length ? photoAt(source) : null;
  const size = rows.length;
  const places = rows.flat().map((_, at) => {
    const [x, y] = [at % size, Math.floor(at / size)].map((line) => line * DIE);
    const square = [
      [x, y],
      [x + DIE, y],
      [x + DIE, y + DIE],
      [x, y + DIE],
    ];
    return photo ? inPixels(dice[at].outline, photo) : square;
  });
  const placeOf = (/** @type {Point} */ [row, column]) => places[row * size + column];
  const label = verdict?.word ? say.tray.pathOf({ word: verdict.word }) : say.tray.title;
  return html`
    <svg class="tray-picture" viewBox=${frameAround(places.flat())} role="img" aria-label=${label}
      .style=${`--unit: ${distance(places[0][0], places[0][1])}px`}>
      ${photo ? image(photo) : rows.flat().map((face, at) => drawnDie(face, places[at]))}
      ${verdict && trace(verdict.path.map(placeOf), verdict.culprits.map(placeOf), mark)}
    </svg>`;
}

/** @param {Point[]} corners */
function frameAround(corners) {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [low, high] = [Math.min, Math.max].map((end) => [end(...xs), end(...ys)]);
  const side = 1.08 * Math.max(high[0] - low[0], high[1] - low[1]);
  return [...between(low, high, 0.5).map((middle) => middle - side / 2), side, side].join(" ");
}

/** @param {string} face @param {Point[]} corners */
const drawnDie = (face, [[x, y]]) => svg`
  <rect class="drawn" x=${x + 4} y=${y + 4} width=${DIE - 8} height=${DIE - 8} rx="22" />
  <text class="face" x=${x + DIE / 2} y=${y + DIE / 2}>${faceText(face)}</text>`;

/** The links stop short of the letters, which must stay legible.
 * @param {Point[][]} steps @param {Point[][]} culprits @param {string} mark */
function trace(steps, culprits, mark) {
  /** @type {(corners: Point[], corner: number, text: string | number) => View} */
  const badge = (corners, corner, text) => {
    const [x, y] = between(centre(corners), corners[corner], 0.68);
    const radius = 0.17 * distance(corners[0], corners[1]);
    return svg`<circle cx=${x} cy=${y} r=${radius} /><text x=${x} y=${y}>${text}</text>`;
  };
  /** @type {(style: string, draw: (corners: Point[], at: number) => View) => View} */
  const layer = (style, draw) =>
    steps.map(
      (corners, at) =>
        svg`<g class="in-turn ${style}" .style=${`--at: ${at / steps.length}`}>${draw(corners, at)}</g>`,
    );
  const ring = (/** @type {Point[]} */ corners) => {
    const points = corners.map((corner) => between(centre(corners), corner, 0.86)).join(" ");
    return svg`<polygon class="edge" points=${points} /><polygon points=${points} />`;
  };
  const link = (/** @type {Point[]} */ corners, /** @type {number} */ at) => {
    if (!at) return null;
    const points = [0.32, 0.68]
      .map((share) => between(centre(steps[at - 1]), centre(corners), share))
      .join(" ");
    return svg`<polyline class="edge" points=${points} /><polyline class="link" points=${points} />`;
  };
  return [
    layer("step", ring),
    layer("", link),
    layer("", (corners, at) => badge(corners, 0, at + 1)),
    culprits.map((one) => svg`<g class="culprit">${badge(one, 2, mark)}</g>`),
  ];
}
