// The rare words that the table may want to vote on.

import { copyOf } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { showVerdict } from "./verdict.js";
import { wordChip } from "./word-chip.js";

export function rareCard(live) {
  const { round, is_host: isHost } = live.game;
  const copies = round.results.rare.map(({ writers, copies: [{ seat, place }] }) => ({
    ...copyOf(live.game, seat, place),
    writers,
  }));
  if (!copies.length) return null;
  const chip = ({ verdict, seat, written, writers }) =>
    wordChip({ word: verdict.word, points: verdict.points, detail: writers.join(", ") }, () =>
      showVerdict(live, verdict, seat, written),
    );
  const outcome = copies[0].verdict.accepted ? "scored" : "did not count";
  return h(
    "section.card.word-card.rare-words",
    { "aria-label": "Rare words" },
    h(
      "h2",
      `${counted(copies.length, "rare word")} ${outcome} `,
      h("small", isHost ? "Tap one to vote on it" : "The host takes the table's vote"),
    ),
    h("ul.word-chips", copies.map(chip)),
  );
}
