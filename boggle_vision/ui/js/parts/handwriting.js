// What the host can do about a player's handwriting: teach it with a short list, or forget it.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, toast } from "./controls.js";
import { confirmed, openDialog } from "./dialogs.js";
import { caption, card } from "./layout.js";
import { photoButtons } from "./upload.js";

const words = say.handwriting;

/** @param {string} name @param {string[]} lesson @param {Action} done once something is learnt */
function giveLesson(name, lesson, done) {
  /** @type {import("./upload.js").Sender} */
  async function send(body, transfer) {
    const taught = await call("POST /family/hands/lessons", { at: { name }, body, ...transfer });
    return { note: [words.learnt({ count: taught.words }), taught.note].join(" ").trim() };
  }
  return openDialog(words.lesson({ name }), (close) => {
    const afterwards = () => {
      close();
      return done();
    };
    return html`
      <p>${words.how}</p>
      <ul class="lesson">${lesson.map((word) => html`<li>${word}</li>`)}</ul>
      ${photoButtons(words.snap, send, { afterwards, aim: { at: "one-list" } }, "primary")}`;
  });
}

/** For a player's sheet under Family.
 * @param {string} name @param {Api["HandsView"]} known @param {Action} done after any change */
export function handControls(name, { hands, lesson }, done) {
  const count = hands.find((hand) => hand.name === name)?.words ?? 0;
  async function forget() {
    if (!(await confirmed(words.askForget({ name }), words.forgetting, words.forgetIt))) return;
    await call("POST /family/hands/forget", { body: { name } });
    await done();
    toast(words.forgotten);
  }
  return html`
    <div class="stack">
      <div class="item">${caption(words.title, count ? words.known({ count }) : words.unknown)}</div>
      ${button(words.teach, () => giveLesson(name, lesson, done))}
      ${count > 0 && button(words.forget, forget, "plain danger")}
    </div>`;
}

/** For those in a closed round whose writing read badly, unless they have copied the list.
 * @param {Live} live @returns {() => View} */
export function lessonOffer(live) {
  if (!live.game.is_host) return () => null;
  const known = new Fetched(() => call("GET /family/hands"));
  return () => {
    if (!known.value) return null; // an offer that cannot be fetched is simply not made
    const { hands, lesson } = known.value;
    const names = live.game.round?.results?.hard_to_read.map((seat) => live.nameOf(seat)) ?? [];
    const offers = hands
      .filter((hand) => names.includes(hand.name) && !hand.has_lesson)
      .map(({ name }) =>
        button(words.show({ name }), () => giveLesson(name, lesson, () => known.refresh())),
      );
    return offers.length > 0 && card(words.offer, html`<p>${words.why}</p>${offers}`);
  };
}
