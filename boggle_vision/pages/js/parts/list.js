// One player's list in an open round, at whichever stage it is.

import { h, slot } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { addWord, editWord, listPath, readingQuestion } from "./amend.js";
import { button, card } from "./controls.js";
import { icon } from "./icons.js";
import { listWriter } from "./typing.js";

export function listPanel(live, seat, title) {
  const element = slot();
  let writer = null;
  const update = () => {
    const list = live.game.round.lists.find((one) => one.seat === seat);
    if (list.state === "writing") {
      writer ??= listWriter(live, listPath(live, seat), list, title);
      element.show("writing", () => writer.element);
      writer.update(list);
    } else {
      writer = null;
      element.show(list, () =>
        (list.state === "checking" ? checking : handedIn)(live, list, title),
      );
    }
  };
  return { element, update, tick: () => writer?.tick() };
}

function checking(live, list, title) {
  const isOpen = (word) => list.to_confirm.includes(word.id);
  const unsure = list.words.filter(isOpen);
  const chip = (word) => {
    const label = word.struck
      ? [h("s.word", word.text), h("span.unseen", "crossed out")]
      : word.text;
    return h(
      "li",
      button(label, () => editWord(live, list.seat, word), "word"),
    );
  };
  return card(
    title,
    unsure.length > 0 &&
      h("p", `${counted(unsure.length, "word")} to confirm. Tap what the paper says.`),
    unsure.map((word) => readingQuestion(live, list.seat, word)),
    h("p.quiet", "These were read. Tap one to change it."),
    h("ul.chips", list.words.filter((word) => !isOpen(word)).map(chip)),
    button([icon("plus"), "Add a missed word"], () => addWord(live, list.seat)),
    button(
      "That's my list",
      () => live.change("PUT", `${listPath(live, list.seat)}/checked`),
      "primary",
    ),
  );
}

const handedIn = (_live, list, title) =>
  card(
    null,
    h("div.row", h("h2.grow", title), h("span.badge.good", "Handed in")),
    h(
      "p.word",
      list.words
        .filter((word) => !word.struck)
        .map((word) => word.text)
        .join(" · "),
    ),
    h("p.quiet", "The results appear when every list and the board are in."),
  );
