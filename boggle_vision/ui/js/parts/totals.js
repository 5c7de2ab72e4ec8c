// The score pad itself: a table where that fits the screen, and otherwise a block for each round.

import { gameHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { link } from "./controls.js";
import { avatar, colourOf, small, unseen } from "./layout.js";

/** @typedef {Api["PadRowView"]} Row */

// In rems: the widest page, what is not the players' columns, and a column's letter and padding.
const [PAGE, MARGINS, LETTER, PADDING] = [32, 6.5, 0.52, 0.5];
const words = say.pad;

/** @param {Game} game */
export const padOf = (game) => (fitsAsTable(game.seats) ? table(game) : blocks(game));

/** Near enough: a name that is wider than this reckons is wrapped. @param {Seat[]} seats */
function fitsAsTable(seats) {
  const page = document.documentElement;
  const room = Math.min(
    PAGE,
    page.clientWidth / Number.parseFloat(getComputedStyle(page).fontSize),
  );
  const letters = seats.map(({ name }) => Math.max(4, ...name.split(" ").map((one) => one.length)));
  return letters.reduce((sum, count) => sum + count * LETTER + PADDING, MARGINS) <= room;
}

/** In place of its points. @param {Row} row */
const noteOn = ({ closed, counts }) => (counts ? !closed && words.inPlay : words.notCounted);

/** @param {Row} row */
const marksOn = (row) => [
  row.deciding && small(words.deciding),
  row.provisional && small(words.provisional),
];

/** Once the game is over, only its winners stand out. @param {Seat} seat @param {boolean} isOver */
const standingOf = (seat, isOver) =>
  isOver ? seat.won && words.winner : seat.reached_target && words.target;

/** @param {Game} game */
function table({ id, seats, pad, over }) {
  /** @param {Row} row */
  const cells = (row) =>
    row.points.map(
      (points, place) => html`
        <td><strong>${points ?? "–"}</strong>${small([unseen(words.running), row.totals[place]])}</td>`,
    );
  /** @param {Row} row @param {number} at */
  const line = (row, at) => html`
    <tr>
      <th scope="row">
        ${link([unseen(words.round), at + 1], gameHash(id, "round", at + 1))}${marksOn(row)}
      </th>
      ${noteOn(row) ? html`<td class="quiet" colspan=${seats.length}>${noteOn(row)}</td>` : cells(row)}
    </tr>`;
  /** @param {Seat} seat @param {number} place */
  const name = (seat, place) =>
    html`<th scope="col" class=${colourOf(place)}>${avatar(seat.name, place)}${seat.name}</th>`;
  /** @param {Seat} seat @param {number} place */
  const total = (seat, place) =>
    html`<td class="${colourOf(place)} ${standingOf(seat, over) ? "reached" : ""}">${seat.total}${small(standingOf(seat, over))}</td>`;
  return html`
    <table class="pad">
      <thead><tr><th>${unseen(words.round)}</th>${seats.map(name)}</tr></thead>
      <tbody>${pad.map(line)}</tbody>
      <tfoot><tr><th scope="row">${words.total}</th>${seats.map(total)}</tr></tfoot>
    </table>`;
}

/** @param {Game} game */
function blocks({ id, seats, pad, over }) {
  /** @param {Seat} seat @param {number} place */
  const total = (seat, place) => html`
    <li class="${colourOf(place)} ${standingOf(seat, over) ? "reached" : ""}">
      ${avatar(seat.name, place)}<span class="grow">${seat.name}</span>
      ${small(standingOf(seat, over))}<strong>${seat.total}</strong>
    </li>`;
  /** @param {Row} row */
  const points = (row) =>
    seats.map(
      ({ name }, place) => html`
        <li class=${colourOf(place)}>
          <span class="grow">${name}</span><strong>${row.points[place] ?? "–"}</strong>
        </li>`,
    );
  /** @param {Row} row @param {number} at */
  const block = (row, at) => html`
    ${link([say.common.round({ number: at + 1 }), " ", marksOn(row)], gameHash(id, "round", at + 1))}
    ${
      noteOn(row)
        ? html`<p class="quiet centre">${noteOn(row)}</p>`
        : html`<ul class="pad-lines">${points(row)}</ul>`
    }`;
  return html`
    <h2>${words.totals}</h2>
    <ul class="pad-lines totals">${seats.map(total)}</ul>
    ${pad.map(block)}`;
}
