// One player's list, at whichever stage it is.

import { everAsked } from "../lib/asked.js";
import { h, slot } from "../lib/dom.js";
import { addWord, asRead, CUT_SHORT, editWord, listPath, readingQuestion } from "./amend.js";
import { listBlocks } from "./blocks.js";
import { button, card } from "./controls.js";
import { gapQuestion } from "./gaps.js";
import { icon } from "./icons.js";
import { paperPages } from "./paper.js";
import { listWriter } from "./typing.js";
import { uploadsArrived } from "./upload.js";

export function listPanel(live, seat, title) {
  const element = slot();
  let writer = null;
  const leave = () => {
    writer?.leave();
    writer = null;
  };
  const update = () => {
    const { round, paper_problem: problem } = live.game;
    const list = round.lists.find((one) => one.seat === seat);
    const state = round.closed ? "closed" : list.state;
    if (state === "writing") {
      writer ??= listWriter(live, list, title);
      element.show("writing", () => writer.element);
      return writer.update(list);
    }
    leave();
    const render = state === "checking" && list.words.length ? checking : handedIn;
    element.show([list, state, problem], () => render(live, list, title));
  };
  return { element, update, tick: () => writer?.tick(), leave };
}

function checking(live, list, title) {
  const wordOf = (id) => list.words.find((word) => word.id === id);
  const open = list.to_confirm.map((key) => ({
    key,
    prompt: wordOf(key).cut_short && CUT_SHORT,
    ...asRead(wordOf(key)),
  }));
  const asked = everAsked(`${live.game.round.id}.${list.seat}`, open).filter(({ key }) =>
    wordOf(key),
  );
  const isApart = (word) => asked.some(({ key }) => key === word.id) || word.left_out;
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
    gapQuestion(live, list),
    listBlocks(live, list),
    asked.length > 0 && h("p", "Tap what the paper says."),
    asked.map((one) => readingQuestion(live, list.seat, wordOf(one.key), one)),
    h("p.quiet", "These were read. Tap one to change it."),
    h("ul.chips", list.words.filter((word) => !isApart(word)).map(chip)),
    list.visible && button([icon("plus"), "Add a missed word"], () => addWord(live, list.seat)),
    paperPages(live, list),
    notes(list),
    finishButton(live, list),
  );
}

function finishButton(live, list) {
  const finish = async () => {
    const pages = list.page_list.length;
    if (!(await uploadsArrived())) return;
    // A page that came in meanwhile has words that nobody has checked yet.
    const now = live.game.round.lists.find((one) => one.seat === list.seat);
    if (now.page_list.length <= pages)
      await live.change("PUT", `${listPath(live, list.seat)}/checked`);
  };
  return button(
    live.game.my_seat === list.seat ? "That's my list" : "That's the list",
    finish,
    "primary",
  );
}

export const notes = (list) => list.notes.map((note) => h("small", note));

function handedIn(live, list, title) {
  const { is_host: isHost, round } = live.game;
  const standing = list.words.filter((word) => !(word.struck || word.left_out));
  const late = list.words.filter((word) => word.change === "late").map((word) => word.text);
  const giveBack = () => live.change("PUT", `${listPath(live, list.seat)}/given-back`);
  const isChecking = list.state === "checking" && !round.closed;
  const badge = isChecking ? h("span.badge.doubt", "Checking") : h("span.badge.good", "Handed in");
  return card(
    null,
    h("div.row", h("h2.grow", title), !round.closed && badge),
    standing.length > 0 && h("p.word", standing.map((word) => word.text).join(" · ")),
    gapQuestion(live, list),
    listBlocks(live, list),
    late.length > 0 && h("p.notice", `Too late, unless the host allows it: ${late.join(", ")}.`),
    (list.may_change_pages || round.closed) && paperPages(live, list),
    notes(list),
    isChecking && list.visible && finishButton(live, list),
    !round.closed && h("p.quiet", "The results appear when every list and the board are in."),
    isHost && !round.closed && button("Give the list back", giveBack, "plain"),
  );
}
