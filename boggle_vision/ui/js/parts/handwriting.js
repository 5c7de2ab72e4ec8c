// What the host can do about a player's handwriting: teach it with a short list, or forget it.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { button, card, toast } from "./controls.js";
import { confirmed, openDialog } from "./dialogs.js";
import { photoButtons } from "./upload.js";

export const knownHands = () => api("GET", "/family/hands");

/** `done()` is called once something has been learnt. */
function giveLesson(name, words, done) {
  return openDialog(`A list for ${name} to copy`, (close) => {
    const path = `/family/hands/lessons?name=${encodeURIComponent(name)}`;
    const send = async (file, options) => {
      const taught = await api("POST", path, file, options);
      const learnt = `Learnt ${counted(taught.words, "word")} in this handwriting.`;
      return { note: [learnt, taught.note].join(" ").trim() };
    };
    const afterwards = () => {
      close();
      return done();
    };
    return [
      h("p", "Write these in columns on one sheet, as fast as in a game."),
      h(
        "ul.lesson",
        words.map((word) => h("li", word)),
      ),
      photoButtons("Snap the copy", send, { style: "primary", afterwards }),
    ];
  });
}

/** For a player's sheet under Family. `done()` is called after any change. */
export function handControls({ name, words }, lesson, done) {
  const teach = () => giveLesson(name, lesson, done);
  const forget = async () => {
    const detail = "Their games stay, with the photos in them. Later rounds teach it again.";
    if (!(await confirmed(`Forget how ${name} writes?`, detail, "Forget"))) return;
    await api("POST", "/family/hands/forget", { name });
    await done();
    toast("Forgotten.");
  };
  return h(
    "div.stack",
    h("strong", "Handwriting"),
    h("small", words ? `Learnt from ${counted(words, "word")}.` : "Rounds on paper teach it."),
    button("Teach it with a short list", teach),
    words > 0 && button("Forget this handwriting", forget, "plain.danger"),
  );
}

/** For those in a closed round whose writing read badly, unless they have copied the list. */
export function lessonOffer(live) {
  const names = live.game.round.results.hard_to_read.map((seat) => live.nameOf(seat));
  if (!(live.game.is_host && names.length)) return null;
  const place = slot();
  async function refresh() {
    const { hands, lesson } = await knownHands();
    const untaught = hands.filter((hand) => names.includes(hand.name) && !hand.has_lesson);
    const offer = ({ name }) =>
      button(`Show ${name} the list`, () => giveLesson(name, lesson, refresh));
    const why = "Copying a short list once teaches me how someone writes, and I then ask less.";
    place.show(
      untaught,
      () =>
        untaught.length > 0 && card("Fewer questions next time", h("p", why), untaught.map(offer)),
    );
  }
  refresh().catch(() => {}); // an offer that cannot be fetched is simply not made
  return place;
}
