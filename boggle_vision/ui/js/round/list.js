// One player's list, at whichever stage it is.

import { roundHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { badge, card, notice, small, unseen } from "../parts/layout.js";
import { paperProblem } from "../parts/paper-problem.js";
import { uploadsArrived } from "../parts/upload.js";
import { wordLine } from "../scoring/questions/frame.js";
import { blockQuestion, gapQuestion } from "../scoring/questions/lists.js";
import { asRead, readingQuestion } from "../scoring/questions/words.js";
import { listChips } from "../scoring/word-cards.js";
import { addWord, editWord } from "./amend.js";
import { paperPages } from "./paper.js";
import { timerStrip } from "./timer.js";
import { unseenWordsNote } from "./typed-words.js";
import { ListWriter } from "./typing.js";

export class ListPanel {
  /** @type {ListWriter | null} */
  #writer = null;

  /** @param {Live} live @param {string} seat */
  constructor(live, seat) {
    this.live = live;
    this.seat = seat;
  }

  /** @param {string | null} title */
  view(title) {
    const { live, seat } = this;
    const list = live.listOf(seat);
    const state = live.round.closed ? "closed" : list.state;
    if (state === "writing") {
      this.#writer ??= new ListWriter(live, seat);
      return this.#writer.view(title);
    }
    this.leave();
    return (state === "checking" && list.words.length ? checking : handedIn)(live, list, title);
  }

  leave() {
    this.#writer?.leave();
    this.#writer = null;
  }
}

/** For the host to enter a list, or for anyone to see its paper.
 * @param {Live} live @param {string} seat @returns {Page} */
export function listPage(live, seat) {
  const panel = new ListPanel(live, seat);
  let wasAwaited = false;
  const view = () => {
    const { closed, timer } = live.round;
    const isAwaited = !closed && live.listOf(seat).awaited;
    if (wasAwaited && !isAwaited) location.replace(roundHash(live));
    wasAwaited = isAwaited;
    return html`${!closed && timer && timerStrip(live)}${panel.view(null)}`;
  };
  return { view, leave: () => panel.leave() };
}

/** Its doubts come one at a time, and then all that was read.
 * @param {Live} live @param {List} list @param {string | null} title */
function checking(live, list, title) {
  const word = list.words.find(({ id }) => id === list.to_confirm[0]);
  const chip = (/** @type {Word} */ one) => {
    const label = one.struck ? html`<s>${one.text}</s>${unseen(say.lists.crossedOut)}` : one.text;
    return html`<li>${button(label, () => editWord(live, list.seat, one), "word")}</li>`;
  };
  const read = list.words.filter((one) => !(one.left_out || list.to_confirm.includes(one.id)));
  return card(title, [
    listDoubts(live, list),
    word && [
      readingQuestion(live, list.seat, word, asRead(word), say.lists.whatPaperSays),
      small(say.questions.left({ count: list.to_confirm.length })),
    ],
    html`<p class="quiet">${say.lists.theseWereRead}</p><ul class="chips">${read.map(chip)}</ul>`,
    list.visible && button([icon("plus"), say.amend.addMissed], () => addWord(live, list.seat)),
    paperPages(live, list),
    list.notes.map(small),
    finishButton(live, list),
  ]);
}

/** @param {Live} live @param {List} list */
const listDoubts = (live, list) => [
  gapQuestion(live, list),
  list.blocks.map((block) => blockQuestion(live, list, block)),
];

/** @param {Live} live @param {List} list */
function finishButton(live, { seat, page_list: pages }) {
  const finish = async () => {
    // A page that came in meanwhile has words that nobody has checked yet.
    if ((await uploadsArrived()) && live.listOf(seat).page_list.length <= pages.length)
      await live.changeRound("PUT /lists/{seat_id}/checked", { at: { seat_id: seat } });
  };
  return button(
    live.game.my_seat === seat ? say.lists.thatsMine : say.lists.thatsIt,
    finish,
    "primary",
  );
}

/** @param {Live} live @param {List} list @param {string | null} title */
function handedIn(live, list, title) {
  const [{ closed }, isHost] = [live.round, live.game.is_host];
  const standing = list.words.filter((word) => !(word.struck || word.left_out));
  const late = list.words.filter((word) => word.change === "late").map((word) => word.text);
  const giveBack = () =>
    live.changeRound("PUT /lists/{seat_id}/given-back", { at: { seat_id: list.seat } });
  const isChecking = list.state === "checking" && !closed;
  const status = isChecking
    ? badge(say.lists.checking, "doubt")
    : badge(say.lists.handedIn, "good");
  return card(null, [
    html`<div class="row">${title && html`<h2 class="grow">${title}</h2>`}${!closed && status}</div>`,
    live.round.results
      ? listChips(live, list.seat)
      : standing.length > 0 && wordLine(standing.map((word) => word.text)),
    unseenWordsNote(live, list),
    listDoubts(live, list),
    late.length > 0 && notice(say.lists.tooLate({ words: late })),
    (list.may_change_pages || closed) && [isHost && paperProblem(live), paperPages(live, list)],
    list.notes.map(small),
    isChecking && list.visible && finishButton(live, list),
    isHost && !closed && button(say.lists.giveBack, giveBack, "plain"),
  ]);
}
