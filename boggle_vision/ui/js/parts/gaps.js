// A list that its photos may not show whole: where, and the three ways to settle it.

import { h } from "../lib/dom.js";
import { possessive } from "../lib/text.js";
import { listPath } from "./amend.js";
import { answer, button, field, form, lettersInput, submit } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { markedPicture } from "./photos.js";
import { snapButtons } from "./snap-table.js";
import { photoButtons } from "./upload.js";

export const openGaps = ({ lists }) =>
  lists
    .filter((list) => list.gap && !list.complete)
    .map(({ seat }) => ({ key: `gap ${seat}`, kind: "gap", seat }));

/** An answer does not resize it. Once a photo shows all of the list, it goes. */
export function gapQuestion(live, { seat }) {
  const list = live.game.round.lists.find((one) => one.seat === seat);
  if (!list?.gap) return null;
  const { notices, photo, places, may_answer: mayAnswer } = list.gap;
  const say = (complete, missing = "") =>
    live.change("PUT", `${listPath(live, seat)}/complete`, { complete, missing });
  const label = `${possessive(live.nameOf(seat))} page, with what it does not show marked`;
  const picture = () => photo && markedPicture(`${live.path}/photos/${photo}`, places, label);
  return h(
    `div.question.gap.${list.complete ? "settled" : ""}`,
    notices.map((text) => h("strong", text)),
    picture(),
    anotherPhoto(live, list),
    mayAnswer && [
      h(
        "div.row.even",
        button("Type missing words", () => typeMissing(list, picture, say)),
        answer("Nothing is missing", list.complete, () => say(!list.complete)),
      ),
      h(
        "small",
        list.complete ? "Answered. Tap again to undo." : "No winner until this is settled.",
      ),
    ],
  );
}

function anotherPhoto(live, { seat, gap, paper_from: from }) {
  const label = "Take another photo";
  if (live.game.paper_problem || !live.hasReached(from)) return null;
  if (gap.is_on_table && live.game.is_host) return snapButtons(live, label);
  const path = `${listPath(live, seat)}/pages`;
  return photoButtons(label, (file, options) => live.change("POST", path, file, options));
}

function typeMissing(list, picture, say) {
  const input = lettersInput({ required: true, autofocus: true });
  const read = list.words.filter((word) => word.sure && !(word.struck || word.left_out));
  return openDialog("The missing words", (close) => [
    picture(),
    read.length > 0 &&
      h("small", "It has ", h("span.word", read.map((word) => word.text).join(" · "))),
    form(
      "stack",
      async () => close(await say(true, input.value)),
      field("The others, with spaces between", input),
      submit("Add them: that is all"),
    ),
    h("small", "Everyone sees that they were added."),
  ]);
}
