// The words that several players wrote: each once, with who had it.

import { copyOf, isUnsure } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { joined, possessive } from "../lib/text.js";
import { changeText, editWord, wordCrop } from "./amend.js";
import { trayOf } from "./board.js";
import { item, menu } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { evidence, voting } from "./verdict.js";
import { wordChip } from "./word-chip.js";

const scores = (copy) => copy.verdict.points > 0;

export function sharedCard(live) {
  const words = live.game.round.results.shared.map((shared) => ({
    ...shared,
    copies: shared.copies.map(({ seat, place }) => copyOf(live.game, seat, place)),
  }));
  if (!words.length) return null;
  return h(
    "section.card.word-card.shared-words",
    { "aria-label": "Shared words" },
    h("h2", "Shared words ", h("small", outcome(words.flatMap((word) => word.copies)))),
    h(
      "ul.word-chips",
      words.map((word) => sharedChip(live, word)),
    ),
  );
}

function outcome(copies) {
  if (copies.every(scores)) return "score, by a house rule";
  return copies.some(scores) ? "crossed off, unless a house rule keeps them" : "crossed off";
}

function whoHadIt(seats, writers) {
  const others = seats.map((seat) => seat.name).filter((name) => !writers.includes(name));
  if (!others.length) return seats.length === 2 ? "both" : "everyone";
  return others.length + 1 < writers.length ? `all but ${others.join(", ")}` : writers.join(", ");
}

function sharedChip(live, shared) {
  const { word, writers, copies } = shared;
  const keepers = copies.filter(scores);
  const onlySome = keepers.length > 0 && keepers.length < writers.length;
  const who = whoHadIt(live.game.seats, writers);
  return wordChip(
    {
      word,
      points: keepers[0]?.verdict.points ?? 0,
      unsure: copies.some((copy) => isUnsure(copy.written)),
      detail: onlySome ? `${who} · scores for ${joined(keepers.map((copy) => copy.name))}` : who,
    },
    () => showShared(live, shared),
  );
}

function showShared(live, { word, writers, copies }) {
  const { verdict } = copies[0];
  // Points can differ from copy to copy, so they stand in the rows.
  const common = {
    ...verdict,
    verdict: "shared",
    points: 0,
    reason: `${joined(writers)} wrote it.`,
  };
  return openDialog(word.toUpperCase(), (close) => [
    evidence(trayOf(live, live.game.round), common),
    h("div.verdicts", menu(copies.map((copy) => copyRow(live, copy, close)))),
    live.game.is_host && voting(live, verdict, close),
  ]);
}

function copyRow(live, copy, close) {
  const { seat, name, verdict, written } = copy;
  const correct = live.game.is_host && written && (() => editWord(live, seat, written).then(close));
  return item(
    correct,
    h(
      "span.grow",
      correct ? h("strong.action", `Correct ${possessive(name)} word…`) : h("strong", name),
      isUnsure(written) && h("span.badge.doubt", "Unsure"),
      scores(copy) && h("small", verdict.reason),
      written && h("small", changeText(written)),
    ),
    written && wordCrop(live, written),
    h("span.points", verdict.points, h("span.unseen", " points")),
  );
}
