// The words that scored or were shared, small enough that a whole list can be taken in at once.

import { partHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, guarded, link } from "../parts/controls.js";
import { colourOf, small, unseen } from "../parts/layout.js";
import { overruleText, quietly } from "../parts/ruling.js";
import { addWord, changeText } from "../round/amend.js";
import { copyOf, isUnsure, resultsOf } from "./copies.js";
import { blockQuestion } from "./questions/lists.js";
import { showShared, showVerdict } from "./verdict.js";

/** @typedef {import("./copies.js").Copy} Copy */

/** @param {{ word: string, is_quiet: boolean, points: number, unsure?: boolean, detail?: string }} chip @param {Action} open */
const wordChip = ({ points, unsure, detail, ...verdict }, open) => html`
  <li>
    <button type="button" class="word-chip ${unsure ? "unsure" : points > 0 && "counts"}" @click=${guarded(open)}>
      <span class="word">${quietly(verdict)}</span>${unsure && [html`<b aria-hidden="true">?</b>`, unseen(say.results.unsure)]}${
        points > 0 && html`<b aria-hidden="true">${points}</b>`
      }${unseen(say.common.points({ count: points }))}${small(detail)}
    </button>
  </li>`;

/** What one player alone found, and what everyone should know about their list.
 * @param {Live} live @param {number} at among the seats */
export function playerCard(live, at) {
  const [player, list, isHost] = [
    resultsOf(live).players[at],
    live.round.lists[at],
    live.game.is_host,
  ];
  const [{ seat }, name] = [list, live.nameOf(list.seat)];
  const copies = player.words.map((_, place) => copyOf(live, { seat, place }));
  const chip = (/** @type {Copy} */ copy) =>
    wordChip({ ...copy.verdict, unsure: isUnsure(copy) }, () => showVerdict(live, copy));
  return html`
    <section class="card word-card ${colourOf(at)}" aria-label=${say.results.wordsOf({ name })}>
      <div class="row wrap">
        <h2 class="grow">${name} ${small(say.common.points({ count: player.points }))}</h2>
        ${(isHost || list.page_list.length > 0) && link(say.results.paper, partHash(live, "list", seat), "plain")}
        ${isHost && button(say.results.addWord, () => addWord(live, seat), "plain")}
      </div>
      ${player.alone.length > 0 && html`<ul class="word-chips">${player.alone.map((place) => chip(copies[place]))}</ul>`}
      <div class="notes">${small(pointsNote(player, list))}${wordNotes(copies)}${list.notes.map(small)}</div>
      ${list.blocks.map((block) => blockQuestion(live, list, block))}
    </section>`;
}

/** A whole list, in the order in which it was written. @param {Live} live @param {string} seat */
export function listChips(live, seat) {
  const chips = resultsOf(live).players[live.placeOf(seat)].words.map((verdict, place) => {
    const copy = copyOf(live, { seat, place });
    const detail = verdict.verdict === "valid" ? "" : say.verdicts[verdict.verdict];
    return wordChip({ ...verdict, unsure: isUnsure(copy), detail }, () => showVerdict(live, copy));
  });
  return chips.length > 0 && html`<ul class="word-chips">${chips}</ul>`;
}

/** @param {Api["PlayerResult"]} player @param {List} list */
function pointsNote({ shared_points: count }, list) {
  if (list.entered_points !== null) return say.results.entered;
  return count > 0 && say.results.fromShared({ count });
}

/** A line for each remark, so that none is hidden with a word that is shared or folded away.
 * @param {Copy[]} copies */
function wordNotes(copies) {
  /** @type {Map<string, string[]>} */
  const words = new Map();
  for (const { verdict, written } of copies) {
    const isUnsettled = isUnsure({ written }) && verdict.verdict !== "left-out";
    for (const remark of [
      isUnsettled && say.results.unsure,
      written && written.change !== "confirmed" && changeText(written),
      overruleText(verdict),
    ])
      if (remark) words.set(remark, [...(words.get(remark) ?? []), quietly(verdict)]);
  }
  return [...words].map(([remark, some]) =>
    small(html`${say.results.remark({ remark })} <span class="word">${some.join(", ")}</span>`),
  );
}

/** @param {string} style @param {string} label @param {View} title @param {string} detail @param {View} chips */
const chipCard = (style, label, title, detail, chips) => html`
  <section class="card word-card ${style}" aria-label=${label}>
    <h2>${title} ${small(detail)}</h2><ul class="word-chips">${chips}</ul>
  </section>`;

/** Those that the table may want to vote on. @param {Live} live */
export function rareCard(live) {
  const { rare } = resultsOf(live);
  if (!rare.length) return null;
  const copies = rare.map(({ copies: [first] }) => copyOf(live, first));
  const chips = copies.map((copy, at) =>
    wordChip({ ...copy.verdict, detail: rare[at].writers.join(", ") }, () =>
      showVerdict(live, copy),
    ),
  );
  const title = copies[0].verdict.accepted ? say.results.rareScored : say.results.rareRefused;
  const how = live.game.is_host ? say.results.tapToVote : say.results.hostTakesVote;
  return chipCard("rare-words", say.results.rare, title({ count: rare.length }), how, chips);
}

/** Each once, with who had it. @param {Live} live */
export function sharedCard(live) {
  const { shared } = resultsOf(live);
  if (!shared.length) return null;
  const scores = (/** @type {Copy} */ { verdict }) => verdict.points > 0;
  const all = shared.map((group) => group.copies.map((copy) => copyOf(live, copy)));
  const chips = shared.map((group, at) => {
    const keepers = all[at].filter(scores);
    const who = whoHadIt(live.game.seats, group.writers);
    const onlySome = keepers.length > 0 && keepers.length < group.writers.length;
    const detail = onlySome
      ? say.results.scoresFor({ who, names: keepers.map(({ name }) => name) })
      : who;
    const points = keepers[0]?.verdict.points ?? 0;
    return wordChip({ ...all[at][0].verdict, points, unsure: all[at].some(isUnsure), detail }, () =>
      showShared(live, group),
    );
  });
  const { allKept, someKept, crossedOff, sharedWords } = say.results;
  const fate = all.flat().every(scores) ? allKept : all.flat().some(scores) ? someKept : crossedOff;
  return chipCard("shared-words", sharedWords, sharedWords, fate, chips);
}

/** @param {Seat[]} seats @param {string[]} writers */
function whoHadIt(seats, writers) {
  const names = seats.map((seat) => seat.name).filter((name) => !writers.includes(name));
  if (!names.length) return seats.length === 2 ? say.results.both : say.results.everyone;
  return names.length + 1 < writers.length ? say.results.allBut({ names }) : writers.join(", ");
}
