// A box for disputed words. The ruling comes as they are typed, and a snap of the tray adds the path.

import { call, codeOf } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { isHost } from "../lib/session.js";
import { among, dictionaryChoices, dictionaryName, usualDictionary } from "../setup/dictionary.js";
import { boardView, exactFace, exactLetters, typeBoard } from "./board.js";
import { button } from "./controls.js";
import { form } from "./forms.js";
import { icon } from "./icons.js";
import { fold, notice, small, whenFetched } from "./layout.js";
import { evidence, isOpenToVote } from "./ruling.js";
import { photoButtons } from "./upload.js";

/** @typedef {import("./trace.js").Tray} Tray */
/** @typedef {{ verdicts: Verdict[], tray: Tray | null, dictionary: Api["DictionaryView"], rules: string[] }} Rulings */

const STILL_MS = 450; // between keys, after which a word is taken to be whole

export class Dispute {
  #text = "";
  #timeout = 0;
  #tray;
  /** @type {Fetched<Rulings> | null} */
  #rulings = null;
  #live;
  /** @type {Api["Offered"] | null} */
  #offered = null;
  #chosen = "";

  /** @param {Tray | null} tray @param {Live | null} live the game that it is about */
  constructor(tray = null, live = null) {
    this.#live = live;
    this.#tray = tray;
  }

  view() {
    const typed = (/** @type {Event} */ { target }) => {
      this.#text = /** @type {HTMLInputElement} */ (target).value;
      clearTimeout(this.#timeout);
      this.#timeout = setTimeout(() => this.#rule(), STILL_MS);
    };
    const box = html`
      ${icon("search")}
      <input class="letters" type="search" aria-label=${say.dispute.label}
        placeholder=${say.dispute.prompt} @input=${typed} enterkeyhint="search"
        autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false">`;
    const rulings = this.#rulings;
    return html`
      ${form("dispute", () => this.#rule(), box)}
      <div class="stack rulings" aria-live="polite">
        ${rulings?.error ? notice(rulings.error.message) : rulings && whenFetched(rulings, (all) => this.#cards(all))}
      </div>
      ${rulings?.value && this.#trayPart()}
      ${rulings && this.#dictionaryPart()}`;
  }

  #rule() {
    clearTimeout(this.#timeout);
    if (!this.#text.trim()) this.#rulings = null;
    else if (this.#rulings) this.#rulings.refresh();
    else this.#rulings = new Fetched(() => this.#ask());
    redraw();
  }

  /** The game's, or else the one that is chosen here. */
  async #dictionary() {
    if (this.#live) return this.#live.game.dictionary;
    this.#offered ??= await call("GET /dictionaries");
    this.#chosen ||= usualDictionary(this.#offered);
    return /** @type {Api["DictionaryView"]} */ (among(this.#offered, this.#chosen));
  }

  /** @returns {Promise<Rulings>} */
  async #ask() {
    const [tray, text, dictionary] = [this.#tray, this.#text, await this.#dictionary()];
    const at = { dictionary: dictionary.id };
    const body = { ...at, text, letters: tray && exactLetters(tray.rows) };
    const verdicts = await call("POST /check/words", { body });
    return { tray, dictionary, verdicts, rules: await call("GET /check/rules", { at }) };
  }

  /** @param {string} letters */
  async #parse(letters) {
    const { id: dictionary } = await this.#dictionary();
    return call("POST /check/board", { body: { letters, dictionary } });
  }

  /** Which dictionary has ruled, and outside a game a way to ask another. */
  #dictionaryPart() {
    const dictionary = this.#live?.game.dictionary ?? among(this.#offered, this.#chosen);
    const choose = (/** @type {string} */ id) => {
      this.#chosen = id;
      this.#rule();
    };
    const rules = this.#rulings?.value?.rules.map((rule) => html`<li>${rule}</li>`);
    return (
      dictionary &&
      fold(say.dispute.rules, small(dictionaryName(dictionary)), [
        this.#offered && dictionaryChoices(this.#offered, this.#chosen, choose),
        html`<ul class="quiet">${rules}</ul>`,
      ])
    );
  }

  /** @param {Omit<Api["TrayView"], "picture"> & { picture: string | null }} read */
  #use({ picture, ...read }) {
    this.#tray = { ...read, source: picture };
    this.#rule();
  }

  #trayPart() {
    const tray = this.#tray;
    /** @param {Blob} body @param {Transfer} transfer @param {string} [corners] */
    const snap = async (body, transfer, corners) => {
      const at = { corners, dictionary: (await this.#dictionary()).id };
      this.#use(await call("POST /check/tray", { body, at, ...transfer }));
    };
    const useLetters = async (/** @type {string} */ letters) =>
      this.#use(await this.#parse(letters));
    return html`
      ${tray?.dice.some((die) => die.doubtful) && notice(say.dispute.boardInDoubt)}
      ${tray ? boardView(tray, (...die) => this.#setFace(tray, ...die)) : html`<p class="centre">${say.dispute.needsBoard}</p>`}
      <div class="stack">
        ${photoButtons(tray ? say.tray.retake : say.tray.snap, snap, { sendTray: snap, aim: { at: "tray" } })}
        ${button(say.tray.typeIt, () => typeBoard(null, useLetters))}
      </div>`;
  }

  /** @param {Tray} tray @param {number} row @param {number} column @param {string} face */
  async #setFace(tray, row, column, face) {
    const faces = tray.rows.map((one) => one.map(exactFace));
    faces[row][column] = face;
    const letters = faces.map((one) => one.join(" ")).join("/");
    const { rows } = await this.#parse(letters);
    const dice = tray.dice.map((die, at) =>
      at === row * rows.length + column ? { ...die, doubtful: false, unclear: false } : die,
    );
    this.#use({ ...tray, rows, dice, picture: tray.source });
  }

  /** @param {Rulings} rulings */
  #cards({ verdicts, tray, dictionary }) {
    return verdicts.map(
      (verdict) => html`
        <section class="card ruling ${verdict.accepted ? "yes" : "no"}">
          <h2 class="word">${icon(verdict.accepted ? "tick" : "close")}${verdict.word}</h2>
          ${evidence(verdict, tray)}
          ${!verdict.accepted && small(dictionaryName(dictionary))}
          ${this.#voting(verdict, dictionary)}
        </section>`,
    );
  }

  /** @param {Verdict} verdict @param {Api["DictionaryView"]} dictionary */
  #voting(verdict, dictionary) {
    if (!isHost()) return isOpenToVote(verdict) && small(say.results.hostTakesVote);
    const vote = (/** @type {boolean | null} */ allowed) => () =>
      this.#vote(verdict.word, dictionary, allowed);
    if (verdict.remembered) return button(say.results.undoVote, vote(null));
    return isOpenToVote(verdict) && button(say.dispute.allow, vote(true));
  }

  /** It is remembered, and holds in the round that is shown if a list there has the word.
   * @param {string} word @param {Api["DictionaryView"]} dictionary @param {boolean | null} allowed */
  async #vote(word, dictionary, allowed) {
    const language = /** @type {Api["Rulings"]["language"]} */ (dictionary.language);
    await call("PUT /family/rulings", { body: { words: word, language, allowed } });
    if (this.#live?.game.round?.results)
      await this.#live.changeRound("PUT /vote", { body: { word, allowed } }).catch((error) => {
        if (codeOf(error) !== "not-found") throw error;
      });
    await this.#rulings?.refresh();
  }
}
