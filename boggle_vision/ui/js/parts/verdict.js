// One word's ruling: as a row among those that scored nothing, and in full with its evidence.

import { isUnsure } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { changeText, editWord, wordCrop } from "./amend.js";
import { pathView, trayOf } from "./board.js";
import { button, checkbox, guarded, tick } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./icons.js";

const LABELS = {
  valid: "Counts",
  shared: "Shared",
  struck: "Not counted",
  "left-out": "Left out",
  repeated: "Repeated",
  denied: "Denied",
  "too-short": "Too short",
  "not-on-board": "Not on the board",
  rare: "Rare",
  "not-a-word": "Not a word",
  "proper-noun": "Proper noun",
  abbreviation: "Abbreviation",
  contraction: "Contraction",
  hyphenated: "Hyphenated",
};

export const overruleText = ({ overruled, remembered }) =>
  overruled && (remembered ? "Remembered ruling" : "Overruled");

const overruleBadge = (verdict) =>
  verdict.overruled && h("span.badge.doubt", overruleText(verdict));

/** `written` is the word as its list has it; a word that nobody found has none. */
export function verdictRow(live, verdict, seat, written) {
  const mark = ["struck", "left-out"].includes(verdict.verdict) ? "minus" : "close";
  const change = written && changeText(written);
  return h(
    `button.item.${verdict.verdict}`,
    { type: "button", onclick: guarded(() => showVerdict(live, verdict, seat, written)) },
    written && icon(mark, "mark"),
    h(
      "span.grow",
      h("span.word", verdict.word),
      overruleBadge(verdict),
      isUnsure(written) && h("span.badge.doubt", "Unsure"),
      h("small", written ? verdict.reason : verdict.definition),
      change && h("small", change),
    ),
    change && wordCrop(live, written),
    h("span.points", verdict.points, h("span.unseen", " points")),
  );
}

const senseLine = ({ part, text }) => h("li", part && [h("i", part), " "], text);

export const evidence = (tray, verdict) => [
  h(
    "div.row.wrap",
    h(`span.badge.${verdict.verdict === "valid" ? "good" : "doubt"}`, LABELS[verdict.verdict]),
    overruleBadge(verdict),
    verdict.rare && verdict.verdict !== "rare" && h("span.badge.doubt", "Rare"),
    verdict.points > 0 && h("strong", counted(verdict.points, "point")),
  ),
  h("p", verdict.reason),
  verdict.senses.length > 0 && h("ul.senses", verdict.senses.map(senseLine)),
  pathView(tray, verdict),
];

export function showVerdict(live, verdict, seat, written) {
  const mayRule = live.game.is_host && (written || verdict.overruled);
  const change = written && changeText(written);
  return openDialog(verdict.word.toUpperCase(), (close) => [
    evidence(trayOf(live, live.game.round), verdict),
    written && wordCrop(live, written),
    isUnsure(written) && h("p.notice", "Nobody has confirmed this reading."),
    change && h("small", change),
    mayRule && voting(live, verdict, close),
    mayRule &&
      written &&
      button(
        written.struck ? "Restore the word…" : "Correct the word…",
        () => editWord(live, seat, written).then(close),
        "plain",
      ),
  ]);
}

export function voting(live, verdict, close) {
  const remember = checkbox(false);
  const vote =
    (allowed, forget = false) =>
    async () => {
      const cast = { word: verdict.word, allowed, remember: remember.checked, forget };
      close(await live.change("PUT", `${live.roundPath}/vote`, cast));
    };
  if (verdict.remembered)
    return [
      button("Undo it for this round only", vote(null)),
      button("Undo it, and forget it for later games", vote(null, true)),
    ];
  if (verdict.overruled) return button("Undo the overrule", vote(null));
  const { accepted } = verdict;
  return (
    verdict.votable && [
      tick("Remember for later games", remember),
      button(accepted ? "Deny it for everyone" : "Allow it for everyone", vote(!accepted)),
    ]
  );
}
