// What each step of the reveal shows, and says.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, guarded } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { avatar, colourOf, unseen } from "../parts/layout.js";
import { trayPicture } from "../parts/trace.js";
import { amend, editWord, ink } from "../round/amend.js";
import { trayOf } from "../round/tray.js";
import { copyOf, isUnsure, resultsOf } from "./copies.js";
import { showShared, showVerdict } from "./verdict.js";

/** @typedef {Api["RevealStep"]} Step */
/** @typedef {import("./copies.js").Copy} Copy */
/** Runs an action with the reveal held. @typedef {(look: Action) => Promise<void>} Holding */
/** @typedef {(live: Live, step: Step, holding: Holding) => View} Scene */

const MOST_DOTS = 6;

/** @param {Copy} copy */
const dot = ({ place }) => html`<i class=${colourOf(place)}></i>`;

/** @param {Live} live @param {Step} step */
const copiesIn = (live, { words }) => words.map((word) => copyOf(live, word));

/** @type {Scene} */
export const sceneOf = (live, step, holding) =>
  ({ shared, refused, turn, word, missed })[step.kind](live, step, holding);

/** @param {Live} live @param {Step} step */
export function spokenIn(live, step) {
  if (step.kind === "turn") return live.nameOf(String(step.seat));
  if (step.kind === "missed") return resultsOf(live).missed[0].word;
  const copies = step.kind === "refused" ? [] : copiesIn(live, step);
  return copies.map(({ verdict }) => verdict.word).join(", ");
}

/** @type {Scene} */
function shared(live, step, holding) {
  const groups = step.words.flatMap(({ seat, place }) =>
    resultsOf(live).shared.filter(
      ({ copies: [first] }) => first.seat === seat && first.place === place,
    ),
  );
  const tile = (/** @type {Api["SharedWord"]} */ group, /** @type {number} */ at) => {
    const copies = group.copies.map((copy) => copyOf(live, copy));
    const isKept = copies.some(({ verdict }) => verdict.points > 0);
    return html`
      <li class=${isKept ? "kept" : "falls"} .style=${`--at: ${at / groups.length}; --tilt: ${((at * 37) % 50) - 25}deg`}>
        <button type="button" class="tile" @click=${guarded(() => holding(() => showShared(live, group)))}>
          <span class="word">${group.word}</span>
          <span class="dots" aria-hidden="true">${copies.length > MOST_DOTS ? `×${copies.length}` : copies.map(dot)}</span>
          ${unseen(say.results.wroteIt({ names: group.writers }))}
        </button>
      </li>`;
  };
  return html`<h2>${say.reveal.shared}</h2><ul class="tiles">${groups.map(tile)}</ul>`;
}

/** @param {Live} live @param {Copy} copy @param {Holding} holding @param {View} detail */
const inkTile = (live, copy, holding, detail) => html`
  <li class=${colourOf(copy.place)}>
    <button type="button" class="tile own" @click=${guarded(() => holding(() => showVerdict(live, copy)))}>
      ${copy.written && ink(live, copy.written)}
      <span class="word">${copy.verdict.word}${isUnsure(copy) && "?"}</span>
      ${unseen(copy.name)}${detail}
    </button>
  </li>`;

/** @type {Scene} */
function refused(live, step, holding) {
  const tile = (/** @type {Copy} */ copy) =>
    inkTile(live, copy, holding, html`<small>${say.verdicts[copy.verdict.verdict]}</small>`);
  return html`<h2>${say.reveal.refused}</h2><ul class="tiles">${copiesIn(live, step).map(tile)}</ul>`;
}

/** @type {Scene} */
function turn(live, step, holding) {
  const place = live.placeOf(step.seat);
  const [{ name }, { found: count }] = [live.game.seats[place], resultsOf(live).players[place]];
  const rest = copiesIn(live, step).map((copy) => inkTile(live, copy, holding, null));
  return html`
    <div class="turn ${colourOf(place)}">
      ${avatar(name, place)}
      <h2 class="headline">${name}</h2>
      ${count > 0 && html`<p>${say.scores.found({ count })}</p>`}
      ${step.gain > 0 && html`<p>${say.reveal.toStartWith({ count: step.gain })}</p>`}
    </div>
    ${rest.length > 0 && html`<ul class="tiles">${rest}</ul>`}`;
}

/** @type {Scene} */
function word(live, step, holding) {
  const [copy] = copiesIn(live, step);
  const { verdict, written, seat, place } = copy;
  const handwriting = written && ink(live, written);
  const mends = live.game.is_host &&
    written &&
    handwriting && [
      written.readings
        .filter((text) => text !== written.text)
        .slice(0, 2)
        .map((text) =>
          button(`${text}?`, () => holding(() => amend(live, seat, written.id, text)), "word"),
        ),
      button(
        [icon("pencil"), say.reveal.misread],
        () => holding(() => editWord(live, seat, written)),
        "plain",
      ),
    ];
  return traced(live, verdict, colourOf(place), () => holding(() => showVerdict(live, copy)), {
    above: [html`<p class="whose">${copy.name}</p>`, handwriting],
    below: mends && html`<div class="row wrap mends">${mends}</div>`,
    isUnsure: isUnsure(copy),
  });
}

/** @type {Scene} */
function missed(live, _, holding) {
  const [verdict] = resultsOf(live).missed;
  const above = html`<h2>${say.reveal.missed}</h2>`;
  return traced(live, verdict, "nobody", () => holding(() => showVerdict(live, { verdict })), {
    above,
  });
}

/** @param {Live} live @param {Verdict} verdict @param {string} colour @param {Action} open
 * @param {{ above: View, below?: View, isUnsure?: boolean }} around */
const traced = (live, verdict, colour, open, { above, below, isUnsure }) => html`
  <div class="traced ${colour}">
    <div class="said">
      ${above}
      <button type="button" class="big-word" .style=${`--letters: ${verdict.word.length}`} @click=${guarded(open)}>
        <span class="word">${verdict.word}${isUnsure && "?"}</span>
        <b aria-hidden="true">+${verdict.points}</b>${unseen(say.common.points({ count: verdict.points }))}
      </button>
      <p class="meaning">${verdict.verdict === "valid" ? verdict.definition : verdict.reason}</p>
      ${below}
    </div>
    <div class="room">${trayPicture(trayOf(live), verdict)}</div>
  </div>`;
