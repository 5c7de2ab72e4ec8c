// Words that stand apart on a sheet, to count or leave out as a block.

import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { listPath } from "./amend.js";
import { answer } from "./controls.js";

/** Before there are scores, any block in doubt may change one. */
export const blockQuestions = (round) =>
  round.lists.flatMap(({ seat, blocks }) =>
    blocks
      .filter((block) => (round.results ? isAtStake(round, seat, block) : block.is_open))
      .map(({ heading }) => ({ key: `block ${seat} ${heading}`, kind: "block", seat, heading })),
  );

export const isAtStake = ({ results }, seat, { heading, sure }) =>
  !sure && results?.blocks.some((one) => one.seat === seat && one.heading === heading);

export function blockQuestion(live, { seat, heading }) {
  const list = live.game.round.lists.find((one) => one.seat === seat);
  const block = list?.blocks.find((one) => one.heading === heading && !one.sure);
  return block && ruling(live, list, block, live.nameOf(seat));
}

/** All of a list's, but for those that are being asked about elsewhere on the screen. */
export const listBlocks = (live, list, isElsewhere = () => false) =>
  list.blocks.filter((block) => !isElsewhere(block)).map((block) => ruling(live, list, block));

function ruling(live, list, block, name) {
  const { words: ids, heading, counts, sure, is_open: isOpen, may_change: mayChange } = block;
  const texts = list.words.filter((word) => ids.includes(word.id)).map((word) => word.text);
  const rule = (label, count) =>
    answer(label, !isOpen && counts === count, () =>
      live.change("PUT", `${listPath(live, list.seat)}/earlier`, { count, word: ids[0] }),
    );
  const where = heading ? `under “${heading}”` : "from an earlier round";
  const these = `${counted(texts.length, "word")} ${where}`;
  const asked = heading ? `${these}. Were they played?` : `${these}?`;
  const state = `${counts ? "They count" : "They are left out"}${isOpen ? " for now" : ""}.`;
  return h(
    "div.question.block",
    h("strong", `${name ? `${name}: ` : ""}${sure ? these : asked}`),
    h("p.word", texts.join(" · ")),
    mayChange && h("div.row.even", rule("Leave them out", false), rule("Count them", true)),
    (isOpen || !mayChange) && h("small", state),
  );
}
