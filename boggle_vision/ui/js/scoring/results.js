// All the words of a closed round: those that mattered, and the rest folded away.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { lessonOffer } from "../parts/handwriting.js";
import { badge, colourOf, fold, item, menu, small } from "../parts/layout.js";
import { overruleBadge, overruleText, quietly } from "../parts/ruling.js";
import { changeText, ink } from "../round/amend.js";
import { rulesLine } from "../round/timer.js";
import { copyOf, isUnsure, resultsOf } from "./copies.js";
import { scoreboard } from "./scoreboard.js";
import { caveats } from "./scores.js";
import { pointsOf, showVerdict } from "./verdict.js";
import { playerCard, rareCard, sharedCard } from "./word-cards.js";

/** @param {Live} live @returns {Page} */
export function resultsPage(live) {
  const offer = live.round.results && lessonOffer(live);
  const view = () => {
    const { seats, my_seat: mine, pad } = live.game;
    const ownFirst = [...seats.keys()].sort(
      (a, b) => Number(seats[b].id === mine) - Number(seats[a].id === mine),
    );
    const words = () => html`
      ${rareCard(live)}
      <div class="columns">${ownFirst.map((place) => playerCard(live, place))}</div>
      ${sharedCard(live)}
      <div class="card folds">${uncountedFold(live)}${missedFold(live)}</div>
      ${offer?.()}`;
    return html`
      <div class="stack results">
        ${scoreboard(live, pad[live.round.number - 1].points)}
        ${caveats(live)}
        ${live.round.results && [words(), rulesLine(live)]}
      </div>`;
  };
  return { view };
}

/** @param {Live} live @param {import("./verdict.js").Shown} copy */
function verdictRow(live, copy) {
  const { verdict, written } = copy;
  const change = written && changeText(written);
  return item(
    () => showVerdict(live, copy),
    html`
      <span class="grow ${verdict.verdict}">
        <span class="word">${quietly(verdict)}</span>
        ${overruleBadge(verdict)}
        ${isUnsure(copy) && badge(say.results.unsure, "doubt")}
        ${small(written ? verdict.reason : verdict.definition)}
        ${small(change)}
      </span>
      ${change && ink(live, written)}
      ${pointsOf(verdict)}`,
  );
}

/** @param {Live} live */
function uncountedFold(live) {
  const lists = resultsOf(live)
    .players.map(({ seat, uncounted }) => uncounted.map((place) => copyOf(live, { seat, place })))
    .filter((copies) => copies.length > 0);
  if (!lists.length) return null;
  const count = lists.flat().filter(isUnsure).length;
  const hint = [
    count > 0 && badge(say.results.someUnsure({ count }), "doubt"),
    small(lists.map((copies) => `${copies[0].name}\u00a0${copies.length}`).join(" · ")),
  ];
  const column = (/** @type {import("./copies.js").Copy[]} */ copies) => html`
    <div class=${colourOf(copies[0].place)}>
      <h2>${copies[0].name}</h2>${menu(copies.map((copy) => verdictRow(live, copy)))}
    </div>`;
  return fold(
    say.results.uncounted,
    hint,
    html`<div class="columns verdicts">${lists.map(column)}</div>`,
  );
}

/** @param {Live} live */
function missedFold(live) {
  const { missed, board_words: count, board_points: points } = resultsOf(live);
  const hint = [...new Set(missed.map(overruleText))].map((text) => text && badge(text, "doubt"));
  return fold(say.results.missed, hint, [
    html`<div class="verdicts missed">${menu(missed.map((verdict) => verdictRow(live, { verdict })))}</div>`,
    small(say.results.boardHeld({ count, points })),
    live.game.is_host && sharesFold(live),
  ]);
}

/** A few per cent is a good round, but does not sound like one to a child. @param {Live} live */
function sharesFold(live) {
  const line = (/** @type {Api["PlayerResult"]} */ { seat, share }) =>
    live.listOf(seat).entered_points === null &&
    html`<li>${say.results.share({ name: live.nameOf(seat), percent: Math.round(share * 1000) / 10 })}</li>`;
  return fold(
    say.results.shares,
    small(say.results.hostOnly),
    html`<ul>${resultsOf(live).players.map(line)}</ul>`,
  );
}
