// Writing a list: typed words, pages of paper, and handing it in.

import { isOffline } from "../lib/api.js";
import { Box, enter, GAP } from "../lib/box.js";
import { byId, html, mirrored, redraw, repeat } from "../lib/html.js";
import { post, send, waitingFor } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { form, submit } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { badge } from "../parts/layout.js";
import { paperProblem } from "../parts/paper-problem.js";
import { uploadsArrived } from "../parts/upload.js";
import { paperPages } from "./paper.js";
import { enterPaste } from "./paste.js";
import { timerState } from "./timer.js";
import { addressOf, typedWords, unseenWordsNote } from "./typed-words.js";

/** @typedef {"typing" | "blind" | "paused" | "finishing" | "copying" | "locked"} Stage */

/** @param {Stage} stage */
const isOpen = (stage) => !["paused", "locked"].includes(stage);

export class ListWriter {
  /** As it stands in the box, with any spaces. */
  #typed;
  #wantsToCopy;
  /** @type {string | null} */
  #lastRemoved = null;
  /** @type {unknown} */
  #pasting = null;
  #wasStopped = false;

  /** @param {Live} live @param {string} seat */
  constructor(live, seat) {
    this.live = live;
    this.seat = seat;
    this.address = addressOf(live, seat);
    this.box = new Box(this.address, (text) => this.#has(text));
    this.#typed = this.box.text;
    // On the host's phone, another player's list is there to be copied from their paper.
    this.#wantsToCopy =
      this.box.isCopy ||
      live.game.my_seat !== seat ||
      this.#list.words.some((word) => word.origin === "copied");
  }

  get #list() {
    return this.live.listOf(this.seat);
  }

  /** None once the page is at another round, whose words say nothing of this one's. */
  get #words() {
    const isHere = this.live.game.round?.id === this.address.round && this.#list;
    return isHere ? typedWords(this.live, this.seat) : [];
  }

  /** @param {string} text */
  #has(text) {
    return this.#words.some((word) => word.text === text);
  }

  /** Read off the view's moments and this phone's clock, so it needs no connection.
   * @returns {Stage} */
  get #stage() {
    const [{ live, box }, { pens_down_at: pensDown, locks_at: locks, may_type: mayType }] = [
      this,
      this.#list,
    ];
    if (pensDown === null && isOffline()) return this.#hasHadItsTime() ? "locked" : "blind";
    if (!mayType) return "paused";
    if (!live.hasReached(pensDown)) return "typing";
    if (box.begun !== null && box.begun <= Number(pensDown))
      return live.hasReached(locks) ? "locked" : "finishing";
    return this.#wantsToCopy && this.#mayCopy() ? "copying" : "locked";
  }

  /** A timer may have started or resumed unseen. It has surely ended a round's length after the first word. */
  #hasHadItsTime() {
    const [oldest] = waitingFor(this.address);
    return oldest && this.live.hasReached(oldest.change.at + this.live.game.seconds);
  }

  #mayCopy() {
    const { may_copy: mayCopy, pens_down_at: pensDown } = this.#list;
    return (
      mayCopy &&
      this.live.hasReached(pensDown) &&
      this.#words.every(({ copied, at }) => copied || at === null || at > Number(pensDown))
    );
  }

  /** @param {string | null} title */
  view(title) {
    if (this.#stage === "locked" && this.#typed) this.#emptyBox();
    const [stage, list, { live }] = [this.#stage, this.#list, this];
    this.#takeFocusFromTimer();
    const texts = [...new Set(this.#words.map((word) => word.text))];
    const isCut = stage === "locked" && isOffline() && texts.length > 0;
    const { paused, finishing, blind, cutOff } = say.typing;
    const note = isCut ? cutOff : Object({ paused, finishing, blind })[stage];
    const hasTyped = list.pens_down_at !== null && texts.length > 0 && !this.#mayCopy();
    const offersPaper = live.hasReached(list.paper_from) && !hasTyped;
    const startCopying = () => {
      this.#wantsToCopy = true;
      redraw();
      queueMicrotask(() => byId("next-word").focus());
    };
    return html`
      <section class="card">
        <div class="row">
          ${title && html`<h2 class="grow">${title}</h2>`}
          ${texts.length > 0 && badge(say.common.words({ count: texts.length }))}
        </div>
        ${stage !== "locked" && this.#form(stage)}
        ${note && html`<p class="notice" role="status">${note}</p>`}
        ${this.#chips(texts, isOpen(stage) && stage !== "finishing")}
        ${list.may_hand_in && unseenWordsNote(live, list)}
        ${offersPaper && paperProblem(live)}
        ${paperPages(live, list, offersPaper)}
        ${stage === "locked" && this.#mayCopy() && button(say.typing.copyPaper, startCopying)}
        ${
          list.may_hand_in
            ? button(
                say.typing.handIn,
                () => this.#handIn(),
                timerState(live) === "running" ? "" : "primary",
              )
            : html`<p class="quiet">${say.typing.partHidden}</p>`
        }
      </section>`;
  }

  /** The host's tap on Start or Resume took it, and that button has now gone. */
  #takeFocusFromTimer() {
    const state = timerState(this.live);
    if (this.live.game.is_host && this.#wasStopped && state === "running")
      queueMicrotask(() => byId("next-word")?.focus());
    this.#wasStopped = ["ready", "paused"].includes(state);
  }

  leave() {
    this.box.close();
  }

  /** While it is paused the box is read-only, since a disabled one would lose the focus.
   * @param {Stage} stage */
  #form(stage) {
    const take = (/** @type {InputEvent} */ event) => this.#takeInput(event);
    const add = () => {
      this.#emptyBox();
      byId("next-word").focus();
    };
    return form("row", add, [
      html`
        <input id="next-word" class="letters" aria-label=${say.typing.label}
          placeholder=${say.typing.prompt} .value=${mirrored(this.#typed)} ?readonly=${!isOpen(stage)}
          @input=${take} @compositionend=${take}
          @paste=${(/** @type {ClipboardEvent} */ event) => this.#takePaste(event)}
          enterkeyhint="enter" autocomplete="off" autocorrect="off" autocapitalize="none"
          spellcheck="false">`,
      submit(say.common.add, ""),
    ]);
  }

  /** A tap removes a word, and can be undone. @param {string[]} texts @param {boolean} mayChange */
  #chips(texts, mayChange) {
    const [{ live, address }, word] = [this, this.#lastRemoved];
    const remove = (/** @type {string} */ text) => {
      for (const { id } of this.#words.filter((one) => one.text === text))
        post(address, "removed", { id, at: live.now() });
      this.#lastRemoved = text;
      redraw();
    };
    const putBack = (/** @type {string} */ text) => {
      enter(address, { text, at: live.now(), copied: this.#stage === "copying" });
      this.#lastRemoved = null;
    };
    const chip = (/** @type {string} */ text) =>
      mayChange
        ? html`<li><button type="button" class="button word" aria-label=${say.typing.remove({ word: text })}
            @click=${() => remove(text)}>${text}${icon("close")}</button></li>`
        : html`<li><span class="chip word">${text}</span></li>`;
    return html`
      ${texts.length > 0 && html`<ul class="chips">${repeat([...texts].reverse(), (text) => text, chip)}</ul>`}
      ${mayChange && word && button(say.typing.putBack({ word }), () => putBack(word), "plain")}`;
  }

  /** @param {InputEvent} event */
  #takeInput({ target, isComposing }) {
    const stage = this.#stage;
    this.#typed = /** @type {HTMLInputElement} */ (target).value;
    if (isOpen(stage)) this.box.type(this.#typed, this.live.now(), stage === "copying");
    // Changing the text while a keyboard is composing makes some of them repeat it.
    if (!isComposing && this.box.empty(false)) this.#typed = this.box.text;
    redraw();
  }

  /** A pasted list may have a title, or be a chat, which the box would take for words.
   * @param {ClipboardEvent} event */
  #takePaste(event) {
    const [text, stage] = [event.clipboardData?.getData("text/plain") ?? "", this.#stage];
    if (!GAP.test(text.trim()) || !isOpen(stage)) return;
    event.preventDefault();
    const paste = { list: this.address, text, at: this.live.now(), copied: stage === "copying" };
    const input = /** @type {HTMLInputElement} */ (event.target);
    input.setRangeText(""); // what was selected is replaced
    this.box.type(input.value, paste.at, paste.copied);
    this.#emptyBox();
    this.#pasting = Promise.all([this.#pasting, enterPaste(paste, (one) => this.#has(one))]);
    redraw();
  }

  #emptyBox() {
    this.box.empty();
    this.#typed = "";
  }

  async #handIn() {
    if (!(await uploadsArrived())) return;
    await this.#pasting;
    const { word_count: count, page_list: pages } = this.#list;
    const isEarly = ["running", "paused"].includes(timerState(this.live));
    const isEmpty = !(this.#words.length || this.box.text || count || pages.length);
    const { early, empty, onlyHostReturns, handIn } = say.typing;
    if (
      (isEarly || isEmpty) &&
      !(await confirmed(isEarly ? early : empty, onlyHostReturns, handIn))
    )
      return;
    this.#emptyBox();
    await send(this.address, { hand_in: true });
    await this.live.refresh();
  }
}
