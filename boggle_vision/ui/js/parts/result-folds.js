// The parts of a round's results that wait to be asked for.

import { copyOf, isUnsure } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { menu } from "./controls.js";
import { fold } from "./fold.js";
import { trayContents } from "./host.js";
import { overruleText, verdictRow } from "./verdict.js";

const flag = (text) => h("span.badge.doubt", text);

export function resultFolds(live) {
  const { round, is_host: isHost } = live.game;
  const folds = [
    round.results && [uncountedFold(live), missedFold(live)],
    (round.results || isHost) && trayFold(live),
  ].filter(Boolean);
  return folds.length > 0 && h("div.card.folds", folds);
}

function uncountedFold(live) {
  const { round } = live.game;
  const lists = round.results.players
    .map(({ seat, uncounted }) => uncounted.map((place) => copyOf(live.game, seat, place)))
    .filter((copies) => copies.length > 0);
  if (!lists.length) return null;
  const unsure = lists.flat().filter((copy) => isUnsure(copy.written)).length;
  const counts = lists.map((copies) => `${copies[0].name}\u00a0${copies.length}`);
  const hint = [unsure > 0 && flag(`${unsure} unsure`), h("small", counts.join(" · "))];
  const row = ({ verdict, seat, written }) => verdictRow(live, verdict, seat, written);
  return fold(
    { place: round.id, title: "Words that did not count", hint },
    h(
      "div.columns.verdicts",
      lists.map((copies) => h("div", h("h3", copies[0].name), menu(copies.map(row)))),
    ),
  );
}

function missedFold(live) {
  const { round, is_host: isHost } = live.game;
  const { missed, board_words: words, board_points: points } = round.results;
  const hint = [...new Set(missed.map(overruleText))].filter(Boolean).map(flag);
  return fold(
    { place: round.id, title: "The best that nobody found", hint },
    h("div.verdicts.missed", menu(missed.map((verdict) => verdictRow(live, verdict)))),
    h("small", `The board held ${counted(words, "word")}, worth ${counted(points, "point")}.`),
    isHost && sharesFold(live.game),
  );
}

/** A few per cent is a good round, but does not sound like one to a child. */
function sharesFold({ round, seats }) {
  const line = ({ share }, at) =>
    round.lists[at].entered_points === null &&
    h("li", `${seats[at].name} found ${(share * 100).toFixed(1)}% of the board`);
  const hint = h("small", "Only on the host's screen");
  return fold(
    { place: round.id, title: "How much of it each player found", hint },
    h("ul", round.results.players.map(line)),
  );
}

function trayFold(live) {
  const { id, dice, rows } = live.game.round;
  const isDoubtful = dice.some((die) => die.doubtful);
  const hint = isDoubtful && flag("Dice to check");
  return fold(
    { place: id, title: "The tray", hint, startsOpen: isDoubtful || !rows },
    h("div.stack.tray", trayContents(live)),
  );
}
