// Change or add a word once its list is handed in.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { randomId } from "../lib/storage.js";
import { button } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { field, form, lettersInput, submit } from "../parts/forms.js";
import { small } from "../parts/layout.js";
import { crop } from "../parts/photos.js";

/** @param {Live} live @param {string} seat @param {string} id @param {string} text */
export const amend = (live, seat, id, text, struck = false) =>
  live.changeRound("PUT /lists/{seat_id}/words/{word_id}", {
    at: { seat_id: seat, word_id: id },
    body: { text, struck },
  });

/** The word in its writer's own hand, if it is on paper. @param {Live} live @param {Word} word */
export const ink = (live, { page, outline }) =>
  page && outline ? crop(live.photo(page), outline, "ink", say.amend.onPaper) : null;

/** @param {Word} word */
export function changeText({ change, was, late, struck, origin }) {
  if (late) return struck ? say.amend.lateAndOut : say.amend.lateButIn;
  if (change === "changed")
    return (origin === "paper" ? say.amend.reread : say.amend.changed)({ was: was ?? "" });
  return change && change !== "late" && say.amend[change];
}

/** @param {Live} live @param {string} seat @param {Word} word */
export const editWord = (live, seat, word) =>
  openDialog(say.amend.title, (close) => {
    const save = async (/** @type {string} */ text, struck = false) =>
      close(await amend(live, seat, word.id, text, struck));
    const others = word.readings.filter((text) => text !== word.text);
    return [
      ink(live, word),
      others.length > 0 &&
        html`<div class="answers">${others.map((text) => button(text, () => save(text), "word"))}</div>`,
      form("stack", ({ text }) => save(text), [
        field(say.amend.itSays, lettersInput({ name: "text", value: word.text })),
        submit(word.struck ? say.amend.restore : say.common.save),
      ]),
      !word.struck && button(say.amend.takeOff, () => save(word.text, true), "danger"),
      small(say.amend.everyoneSees),
    ];
  });

/** @param {Live} live @param {string} seat */
export function addWord(live, seat) {
  const id = `a-${randomId(6)}`;
  return openDialog(say.amend.addMissed, (close) => [
    form("stack", async ({ text }) => close(await amend(live, seat, id, text)), [
      field(say.amend.theWord, lettersInput({ name: "text", takesFocus: true })),
      submit(say.amend.addIt),
    ]),
    small(say.amend.everyoneSees),
  ]);
}
