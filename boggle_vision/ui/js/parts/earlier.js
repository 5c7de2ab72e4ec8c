// The words on a sheet that were read as an earlier round's, to restore or leave out as a block.

import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { listPath } from "./amend.js";
import { answer } from "./controls.js";

const RULINGS = { true: "They count.", false: "They are left out.", null: "Some of them count." };

export function earlierBlock(live, list, name) {
  if (!list.earlier) return null;
  const { words: ids, counts, may_change: mayChange } = list.earlier;
  const texts = list.words.filter((word) => ids.includes(word.id)).map((word) => word.text);
  const rule = (label, count) =>
    answer(label, counts === count, () =>
      live.change("PUT", `${listPath(live, list.seat)}/earlier`, { count }),
    );
  const these = `${counted(texts.length, "word")} from an earlier round`;
  return h(
    "div.question.earlier",
    h("strong", name ? `${name}: ${these}?` : `${these}?`),
    h("p.word", texts.join(" · ")),
    mayChange
      ? h("div.row.even", rule("Leave them out", false), rule("Count them", true))
      : h("small", RULINGS[counts]),
  );
}
