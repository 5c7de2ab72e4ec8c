// What a word on paper says, and why one was crossed out.

import { html } from "../../lib/html.js";
import { say } from "../../lib/say.js";
import { answer, button } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialogs.js";
import { field, form, lettersInput, submit, valuesOf } from "../../parts/forms.js";
import { colourOf } from "../../parts/layout.js";
import { amend, editWord, ink } from "../../round/amend.js";
import { answers, question } from "./frame.js";

/** What a question keeps of its word, since an answer changes that. @param {Word} word */
export const asRead = (word) => ({
  readings: word.readings.length ? word.readings : [word.was ?? word.text],
  isStruck: word.struck,
  why: word.cut_short ? say.questions.cutShort : word.strike_unsure && say.questions.mayBeStruck,
});

/** @param {Live} live @returns {import("./open.js").Question[]} */
export const wordQuestions = (live) =>
  (live.round.results?.questions ?? []).map((asked) => {
    const { seat } = asked;
    const first = live.listOf(seat).words[asked.entry];
    const view = () => {
      const word = live.listOf(seat)?.words.find(({ id }) => id === first.id);
      if (!word) return null; // its page has gone
      if (asked.also_on.length) return strikeQuestion(live, word, asked);
      const prompt = say.questions.whatWritten({ name: live.nameOf(seat) });
      return readingQuestion(live, seat, word, asRead(first), prompt);
    };
    return { key: `word ${seat} ${first.id}`, view };
  });

/** @param {Live} live @param {string} seat @param {Word} word @param {View} label
 * @param {string} text @param {boolean} struck */
const choice = (live, seat, word, label, text, struck, style = "") =>
  answer(
    label,
    Boolean(word.change) && word.struck === struck && word.text === text,
    () => amend(live, seat, word.id, text, struck),
    style,
  );

/** Where it was read as crossed out, choosing its letters leaves it so.
 * @param {Live} live @param {string} seat @param {Word} word @param {ReturnType<typeof asRead>} read
 * @param {string} prompt */
export function readingQuestion(live, seat, word, { readings, isStruck, why }, prompt) {
  const style = isStruck ? "word struck" : "word";
  const opposite = isStruck ? say.questions.notStruck : say.questions.leaveOut;
  return question(
    prompt,
    [ink(live, word), why && html`<p>${why}</p>`],
    html`
      ${answers(readings.map((text) => choice(live, seat, word, text, text, isStruck, style)))}
      <div class="row even">
        ${button(say.questions.other, () => editWord(live, seat, word))}
        ${choice(live, seat, word, opposite, word.text, !isStruck)}
      </div>`,
    colourOf(live.placeOf(seat)),
  );
}

/** @param {Live} live @param {Word} word @param {Api["QuestionView"]} asked */
function strikeQuestion(
  live,
  word,
  { seat, also_on: others, shared_as: shared, is_guess: isGuess },
) {
  const text = shared ?? word.text;
  const fields = { name: live.nameOf(seat), word: text, others };
  const isAnother = Boolean(word.change) && word.text !== text;
  return question(
    (isGuess ? say.questions.scribble : say.questions.struck)(fields),
    [ink(live, word), html`<p class="quiet">${say.questions.whatFollows}</p>`],
    answers([
      choice(live, seat, word, say.questions.wasShared, text, false),
      choice(live, seat, word, say.questions.wasWithdrawn, text, true),
      isGuess && answer(say.questions.anotherWord, isAnother, () => nameScribble(live, seat, word)),
    ]),
    colourOf(live.placeOf(seat)),
  );
}

/** @param {Live} live @param {string} seat @param {Word} word */
const nameScribble = (live, seat, word) =>
  openDialog(say.questions.whatItSays, (close) => {
    /** @type {(values: import("../../parts/forms.js").Values, struck: boolean) => Promise<void>} */
    const save = async ({ text }, struck) => close(await amend(live, seat, word.id, text, struck));
    const asShared = () => {
      const element = /** @type {HTMLFormElement} */ (document.querySelector("form.scribble"));
      return element.reportValidity() && save(valuesOf(element), false);
    };
    return [
      ink(live, word),
      form("stack scribble", (values) => save(values, true), [
        field(say.amend.itSays, lettersInput({ name: "text", takesFocus: true })),
        submit(say.questions.wasWithdrawn),
        button(say.questions.wasShared, asShared),
      ]),
    ];
  });
