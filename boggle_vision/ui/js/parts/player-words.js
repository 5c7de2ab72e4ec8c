// What one player alone found, and what everyone should know about their list.

import { copyOf, isUnsure } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { counted, possessive } from "../lib/text.js";
import { addWord, changeText } from "./amend.js";
import { isAtStake, listBlocks } from "./blocks.js";
import { button } from "./controls.js";
import { notes } from "./list.js";
import { overruleText, showVerdict } from "./verdict.js";
import { wordChip } from "./word-chip.js";

export function playerCard(live, at) {
  const { id, round, seats, is_host: isHost } = live.game;
  const [player, list, { name }] = [round.results.players[at], round.lists[at], seats[at]];
  const copies = player.words.map((_, place) => copyOf(live.game, list.seat, place));
  const chip = ({ verdict, written }) =>
    wordChip({ word: verdict.word, points: verdict.points, unsure: isUnsure(written) }, () =>
      showVerdict(live, verdict, list.seat, written),
    );
  const alone = player.alone.map((place) => chip(copies[place]));
  return h(
    "section.card.word-card",
    { "aria-label": `${possessive(name)} words` },
    h(
      "div.row.wrap",
      h("h2.grow", name, " ", h("small", counted(player.points, "point"))),
      (isHost || list.page_list.length > 0) &&
        h("a.button.plain", { href: `#/game/${id}/list/${round.number}/${list.seat}` }, "Paper"),
      isHost && button("Add word", () => addWord(live, list.seat), "plain"),
    ),
    alone.length > 0 && h("ul.word-chips", alone),
    h("div.notes", pointsNote(player, list), wordNotes(copies), notes(list)),
    listBlocks(live, list, (block) => isAtStake(round, list.seat, block)),
  );
}

function pointsNote(player, list) {
  if (list.entered_points !== null) return h("small", "Points entered directly");
  if (player.shared_points > 0)
    return h("small", `${counted(player.shared_points, "point")} from shared words`);
  return player.alone.length === 0 && h("small", "No points this round");
}

function remarksOn({ verdict, written }) {
  const isLate = written?.late && written.struck;
  return [
    isUnsure(written) && verdict.verdict !== "left-out" && "Unsure",
    isLate && "Late, and not counted",
    !isLate && written?.change === "struck" && "Taken off",
    written && changeText(written),
    overruleText(verdict),
  ].filter(Boolean);
}

/** A line for each remark, so that none is hidden with a word that is shared or folded away. */
function wordNotes(copies) {
  const words = new Map();
  for (const copy of copies)
    for (const remark of remarksOn(copy))
      words.set(remark, [...(words.get(remark) ?? []), copy.verdict.word]);
  return [...words].map(([remark, some]) =>
    h("small", `${remark}: `, h("span.word", some.join(", "))),
  );
}
