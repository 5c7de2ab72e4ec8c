// The words typed so far: those in the view, and those still on their way to it.

import { h, slot } from "../lib/dom.js";
import { post, unseen } from "../lib/outbox.js";
import { listPath } from "./amend.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

export const listOf = (live, seat) => ({
  path: listPath(live, seat),
  round: live.game.round.id,
});

/** Each has an id, its text and when it was typed. Two phones may both have typed one word. */
export function typedWords(live, list, view) {
  const changes = unseen(list, live.game.revision);
  const ofKind = (kind) => changes.filter((one) => one.kind === kind).map((one) => one.change);
  const idsOf = ({ id }) => [id, id.split("-")[0]]; // one change can make several words
  const known = new Set(view.words.flatMap(idsOf));
  const removed = new Set(ofKind("removed").map(({ id }) => id));
  const standing = view.words.filter((word) => word.origin !== "paper" && !word.struck);
  return [
    ...standing.map(({ id, text, typed_at: at }) => ({ id, text, at })),
    ...ofKind("added").filter(({ id }) => !known.has(id)),
  ].filter((word) => !idsOf(word).some((id) => removed.has(id)));
}

/** A tap removes a word, and `putBack(text)` undoes that. */
export function wordChips(live, list, { words, putBack, changed }) {
  const element = slot();
  let lastRemoved = null;
  const remove = (text) => {
    for (const { id } of words().filter((word) => word.text === text))
      post(list, "removed", { id, at: live.now() });
    lastRemoved = text;
    changed();
  };
  const undo = () => {
    putBack(lastRemoved);
    lastRemoved = null;
    changed();
  };
  const chip = (text) =>
    h(
      "button.button.word",
      { type: "button", "aria-label": `Remove ${text}`, onclick: () => remove(text) },
      text,
      icon("close"),
    );
  const show = (texts, mayChange) =>
    element.show([texts, mayChange, lastRemoved], () => [
      texts.length > 0 &&
        h(
          "ul.chips",
          texts
            .map((text) => h("li", mayChange ? chip(text) : h("span.chip.word", text)))
            .reverse(),
        ),
      mayChange && lastRemoved && button(`Put back ${lastRemoved.toUpperCase()}`, undo, "plain"),
    ]);
  return { element, show };
}
