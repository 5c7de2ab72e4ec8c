// Writing a list: typed words, pages of paper, and handing it in.

import { h, slot } from "../lib/dom.js";
import { Draft } from "../lib/draft.js";
import { counted } from "../lib/text.js";
import { button, explain, form, iconButton, lettersInput, submit } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { icon } from "./icons.js";
import { picture } from "./photos.js";
import { timerState } from "./timer.js";
import { uploadButton } from "./upload.js";

const TRAVEL_SECONDS = 1; // for the last word to reach the referee

export function listWriter(live, path, first, title) {
  let list = first;
  let finishing = false;
  const draft = new Draft(path, list, explain);
  const input = lettersInput({
    "aria-label": "Your next word",
    placeholder: "Type a word",
    enterkeyhint: "enter",
    value: draft.partial,
  });
  const [count, notice, words, paper] = [h("span.badge"), slot(), slot(), slot()];
  const isPensDown = () => live.hasReached(list.pens_down_at);

  function takeTyped() {
    const typed = input.value
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter((text) => /\p{L}/u.test(text));
    input.value = "";
    draft.type("");
    if (typed.length) draft.replace([...new Set([...draft.words, ...typed])]);
    showWords();
  }

  async function handIn() {
    takeTyped();
    await draft.handIn();
    await live.refresh();
  }

  function finish() {
    if (finishing) return;
    finishing = input.disabled = true;
    handIn().catch((error) => {
      if (error.code === "offline")
        finishing = false; // the next tick tries again
      else explain(error);
    });
  }

  async function askToHandIn() {
    const early = ["running", "paused"].includes(timerState(live));
    const empty = !draft.words.length && !input.value.trim() && !Object.keys(list.pages).length;
    const title = early ? "Hand in before time is up?" : "Hand in an empty list?";
    if (
      !(early || empty) ||
      (await confirmed(title, "You cannot add to it afterwards.", "Hand in"))
    )
      await handIn();
  }

  function showWords() {
    count.textContent = counted(draft.words.length, "word");
    count.hidden = !draft.words.length;
    const remove = (word) => () => {
      if (!isPensDown()) draft.replace(draft.words.filter((other) => other !== word));
      showWords();
    };
    const chip = (word) =>
      h(
        "li",
        h(
          "button.button.word",
          { type: "button", "aria-label": `Remove ${word}`, onclick: remove(word) },
          word,
          icon("close"),
        ),
      );
    words.show(
      draft.words,
      () => draft.words.length > 0 && h("ul.chips", draft.words.map(chip).reverse()),
    );
  }

  function tick() {
    const paperIsDue = live.hasReached(list.paper_from);
    paper.show([list.pages, paperIsDue], () => paperPages(live, path, list, paperIsDue));
    notice.show(
      isPensDown(),
      () => isPensDown() && h("p.notice", "Time is up. Finish the word in hand."),
    );
    if (isPensDown() && (!input.value || live.hasReached(list.locks_at - TRAVEL_SECONDS))) finish();
  }

  input.addEventListener("input", () =>
    /[\s,;]$/.test(input.value) ? takeTyped() : draft.type(input.value),
  );
  const add = () => {
    takeTyped();
    input.focus();
  };
  const element = h(
    "section.card",
    h("div.row", h("h2.grow", title), count),
    notice,
    form("row", add, input, submit("Add", "")),
    words,
    paper,
    button("Hand in", askToHandIn, "primary"),
  );
  const update = (fresh) => {
    list = fresh;
    draft.adopt(list);
    showWords();
  };
  return { element, update, tick };
}

function paperPages(live, path, list, isDue) {
  const pages = Object.entries(list.pages);
  const page = ([photo, found], at) =>
    h(
      "li",
      picture(`${live.path}/photos/${photo}`, `Page ${at + 1}`),
      h(
        "div.row",
        h(`span.badge.${found ? "good" : "doubt"}`, found ? counted(found, "word") : "No words"),
        iconButton("close", `Remove page ${at + 1}`, () =>
          live.change("DELETE", `${path}/pages/${photo}`),
        ),
      ),
    );
  const label = [icon("camera"), pages.length ? "Add another page" : "Photograph the paper"];
  const send = (file, options) => live.change("POST", `${path}/pages`, file, options);
  return [
    pages.length > 0 && h("ul.pictures", pages.map(page)),
    isDue && uploadButton(label, send, { accept: "image/*,application/pdf", multiple: true }),
  ];
}
