// Confirm, change or add a word once its list is handed in.

import { h } from "../lib/dom.js";
import { randomId } from "../lib/storage.js";
import { counted } from "../lib/text.js";
import { answer, button, field, form, lettersInput, submit } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { crop } from "./photos.js";

export const CUT_SHORT = "Part of it is hidden.";

export const listPath = (live, seat) => `${live.roundPath}/lists/${seat}`;

const amend = (live, seat, id, text, struck = false) =>
  live.change("PUT", `${listPath(live, seat)}/words/${id}`, { text, struck });

export const wordCrop = (live, word) =>
  word.page &&
  word.outline &&
  crop(`${live.path}/photos/${word.page}`, word.outline, "word-crop", "The word on the paper");

export function changeText({ change, was, late, struck }) {
  if (late) return !struck && "Late, but the host let it count";
  return {
    added: "Added after handing in",
    changed: `Changed from ${was?.toUpperCase()}`,
    confirmed: "Reading confirmed",
    restored: "Restored",
  }[change];
}

const choice = (live, seat, word, label, text, struck, style) =>
  answer(
    label,
    Boolean(word.change) && word.struck === struck && word.text === text,
    () => amend(live, seat, word.id, text, struck),
    style,
  );

/** What a question keeps of its word, since an answer changes that. */
export const asRead = (word) => ({
  readings: word.readings.length ? word.readings : [word.was ?? word.text],
  readAsStruck: word.struck,
  mayBeStruck: word.strike_unsure,
});

/**
 * An unsure word's crop, with a button for each likely reading. An answer does not resize it.
 * Where it was `readAsStruck`, choosing its letters leaves it so.
 */
export function readingQuestion(live, seat, word, { prompt, isOpen, readings, readAsStruck }) {
  const [style, isStruck] = readAsStruck ? ["word.struck", true] : ["word", false];
  const given = word.struck ? "left out" : word.text.toUpperCase();
  const state = word.change ? "Answered" : isOpen ? "Read as" : "Settled";
  return h(
    `div.question.${isOpen ? "" : "settled"}`,
    prompt && h("strong", prompt),
    wordCrop(live, word),
    h(
      "div.chips",
      readings.map((text) => choice(live, seat, word, text, text, isStruck, style)),
      button("Other…", () => editWord(live, seat, word)),
      choice(live, seat, word, isStruck ? "Not crossed out" : "Leave out", word.text, !isStruck),
    ),
    h("small", `${state}: ${given}`),
  );
}

/** `text` is the word that others have. With `isGuess`, the scribble may well say something else. */
export function strikeQuestion(live, seat, word, { prompt, isOpen, text, isGuess, atStake }) {
  const given = (struck) => Boolean(word.change) && word.text === text && word.struck === struck;
  const reason = (label, struck) =>
    answer(label, given(struck), () => amend(live, seat, word.id, text, struck));
  const isAnother = Boolean(word.change) && word.text !== text;
  const state = word.change ? `Answered: ${word.text.toUpperCase()}` : "Settled by another answer";
  return h(
    `div.question.${isOpen ? "" : "settled"}`,
    h("strong", prompt),
    wordCrop(live, word),
    h(
      "div.row.even",
      reason("It was shared", false),
      reason("It was withdrawn", true),
      isGuess && answer("It is another word", isAnother, () => nameScribble(live, seat, word)),
    ),
    h("small", isOpen ? `${counted(atStake, "point")} at stake` : state),
  );
}

function nameScribble(live, seat, word) {
  const input = lettersInput({ required: true, autofocus: true });
  return openDialog("What does it say?", (close) => {
    const save = async (struck) =>
      input.reportValidity() && close(await amend(live, seat, word.id, input.value, struck));
    return [
      wordCrop(live, word),
      form("stack", () => save(true), field("It says", input), submit("It was withdrawn")),
      button("It was shared", () => save(false)),
    ];
  });
}

export function editWord(live, seat, word) {
  const input = lettersInput({ required: true, value: word.text });
  return openDialog("Change a word", (close) => {
    const save = async (struck) => close(await amend(live, seat, word.id, input.value, struck));
    return [
      wordCrop(live, word),
      form(
        "stack",
        () => save(false),
        field("It says", input),
        submit(word.struck ? "Restore it" : "Save"),
      ),
      !word.struck && button("Take it off", () => save(true), "danger"),
      h("small", "Everyone sees the change in the results."),
    ];
  });
}

export function addWord(live, seat) {
  const [id, input] = [`a-${randomId(6)}`, lettersInput({ required: true, autofocus: true })];
  return openDialog("Add a missed word", (close) => [
    form(
      "stack",
      async () => close(await amend(live, seat, id, input.value)),
      field("The word", input),
      submit("Add it"),
    ),
    h("small", "Everyone sees that it was added."),
  ]);
}
