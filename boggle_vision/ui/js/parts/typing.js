// Writing a list: typed words, pages of paper, and handing it in.

import { isOffline } from "../lib/api.js";
import { Box, enter, GAP } from "../lib/box.js";
import { h, slot } from "../lib/dom.js";
import { send, waitingFor } from "../lib/outbox.js";
import { counted } from "../lib/text.js";
import { button, form, lettersInput, submit } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { paperPages, showsPaper } from "./paper.js";
import { enterPaste } from "./paste.js";
import { timerState } from "./timer.js";
import { listOf, typedWords, wordChips } from "./typed-words.js";
import { uploadsArrived } from "./upload.js";

const NOTICES = {
  paused: "The timer is paused, and so is typing.",
  finishing: "Time is up. Finish the word in hand.",
  blind: "This phone cannot see the timer. Stop when the table says pens down.",
};
const OPEN = ["typing", "blind", "finishing", "copying"];

export function listWriter(live, first, title) {
  const list = listOf(live, first.seat);
  let [view, pasting] = [first, null];
  let words = typedWords(live, list, view);
  const texts = () => [...new Set(words.map((word) => word.text))];
  const box = new Box(list, (text) => texts().includes(text));
  // On the host's phone, another player's list is there to be copied from their paper.
  let wantsToCopy =
    box.isCopy || live.game.my_seat !== view.seat || view.words.some((w) => w.origin === "copied");

  const input = lettersInput({
    "aria-label": "Your next word",
    placeholder: "Type a word",
    enterkeyhint: "enter",
  });
  input.value = box.text; // unlike the attribute, this leaves the caret at the end
  const [count, notice, paper, ending] = [h("span.badge"), slot(), slot(), slot()];
  const typing = form("row", add, input, submit("Add", ""));
  const putBack = (text) => enter(list, { text, at: live.now(), copied: stage() === "copying" });
  const chips = wordChips(live, list, { words: () => words, putBack, changed: refresh });

  /** Read off the view's moments and this phone's clock, so it needs no connection. */
  function stage() {
    if (view.pens_down_at === null && isOffline()) return hasHadItsTime() ? "locked" : "blind";
    if (!view.may_type) return "paused";
    if (!live.hasReached(view.pens_down_at)) return "typing";
    const isInHand = box.begun !== null && box.begun <= view.pens_down_at;
    if (isInHand) return live.hasReached(view.locks_at) ? "locked" : "finishing";
    return wantsToCopy && mayCopy() ? "copying" : "locked";
  }

  /** A timer may have started or resumed unseen. It has surely ended a round's length after the first word. */
  function hasHadItsTime() {
    const [oldest] = waitingFor(list);
    return oldest && live.hasReached(oldest.change.at + live.game.seconds);
  }

  const mayCopy = () =>
    view.may_copy &&
    live.hasReached(view.pens_down_at) &&
    words.every((word) => word.copied || word.at === null || word.at > view.pens_down_at);

  function takeInput(event) {
    const now = stage();
    if (OPEN.includes(now)) box.type(input.value, live.now(), now === "copying");
    // Changing the text while a keyboard is composing makes some of them repeat it.
    if (!event.isComposing && box.empty(false)) input.value = box.text;
    refresh();
  }

  /** A pasted list may have a title, or be a chat, which the box would take for words. */
  function takePaste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!GAP.test(text.trim()) || !OPEN.includes(stage())) return;
    event.preventDefault();
    const paste = { list, text, at: live.now(), copied: stage() === "copying" };
    input.setRangeText(""); // what was selected is replaced
    box.type(input.value, paste.at, paste.copied);
    emptyBox();
    const isOnList = (text) => typedWords(live, list, view).some((word) => word.text === text);
    pasting = Promise.all([pasting, enterPaste(paste, isOnList).then(refresh)]);
  }

  function emptyBox() {
    box.empty();
    input.value = "";
    words = typedWords(live, list, view);
  }

  function add() {
    emptyBox();
    refresh();
    input.focus();
  }

  async function handIn() {
    if (!(await uploadsArrived())) return;
    await pasting;
    const early = ["running", "paused"].includes(timerState(live));
    const empty = !words.length && !box.text && !view.word_count && !view.page_list.length;
    const title = early ? "Hand in before time is up?" : "Hand in an empty list?";
    const detail = "Only the host can give it back to you.";
    if ((early || empty) && !(await confirmed(title, detail, "Hand in"))) return;
    emptyBox();
    await send(list, { hand_in: true });
    await live.refresh();
  }

  function startCopying() {
    wantsToCopy = true;
    tick();
    input.focus();
  }

  function refresh() {
    words = typedWords(live, list, view);
    tick();
  }

  function tick() {
    if (stage() === "locked" && (box.text || input.value)) emptyBox();
    const now = stage();
    const isCut = now === "locked" && isOffline() && words.length > 0;
    input.disabled = !OPEN.includes(now);
    typing.hidden = now === "locked";
    count.textContent = counted(texts().length, "word");
    count.hidden = !words.length;
    chips.show(texts(), OPEN.includes(now) && now !== "finishing");
    const text = isCut ? "Time is up. Your words go in as soon as they can." : NOTICES[now];
    notice.show(text ?? null, () => text && h("p.notice", { role: "status" }, text));
    const hasTyped = view.pens_down_at !== null && words.length > 0 && !mayCopy();
    const offersPaper = showsPaper(live, view) && !hasTyped;
    paper.show([view.page_list, offersPaper, live.game.paper_problem], () =>
      paperPages(live, view, offersPaper),
    );
    const offersCopy = now === "locked" && mayCopy();
    // Until the host types a list of their own, theirs is most likely on the table.
    const isHostsOwn = live.game.is_host && live.game.my_seat === view.seat;
    const style = isHostsOwn && !words.length && !view.page_list.length ? "" : "primary";
    ending.show([offersCopy, view.may_hand_in, style], () => [
      offersCopy && button("Type in the paper list", startCopying),
      view.may_hand_in
        ? button("Hand in", handIn, style)
        : h("p.quiet", "Part of this list is on another phone, and hidden until the results."),
    ]);
  }

  input.addEventListener("input", takeInput);
  input.addEventListener("compositionend", takeInput);
  input.addEventListener("paste", takePaste);
  const heading = h("div.row", h("h2.grow", title), count);
  return {
    element: h("section.card", heading, notice, typing, chips.element, paper, ending),
    update(fresh) {
      view = fresh;
      refresh();
    },
    tick,
    leave: () => box.close(),
  };
}
