// A box for disputed words. The ruling comes as they are typed, and a snap of the tray adds the path.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { boardView, exactFace, exactLetters, typeBoard } from "./board.js";
import { button } from "./controls.js";
import { form } from "./forms.js";
import { icon } from "./icons.js";
import { fold, notice, whenFetched } from "./layout.js";
import { evidence } from "./ruling.js";
import { photoButtons } from "./upload.js";

/** @typedef {import("./trace.js").Tray} Tray */

const STILL_MS = 450; // between keys, after which a word is taken to be whole

export class Dispute {
  #text = "";
  #timeout = 0;
  #tray;
  /** @type {Fetched<{ verdicts: Verdict[], tray: Tray | null }> | null} */
  #rulings = null;
  /** @type {Fetched<string[]> | null} */
  #rules = null;

  /** @param {Tray | null} tray */
  constructor(tray = null) {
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
        ${rulings?.error ? notice(rulings.error.message) : rulings && whenFetched(rulings, cards)}
      </div>
      ${rulings?.value && this.#trayPart()}`;
  }

  #rule() {
    clearTimeout(this.#timeout);
    if (!this.#text.trim()) this.#rulings = null;
    else if (this.#rulings) this.#rulings.refresh();
    else {
      this.#rulings = new Fetched(() => this.#ask());
      this.#rules ??= new Fetched(() => call("GET /check/rules"));
    }
    redraw();
  }

  async #ask() {
    const tray = this.#tray;
    const body = { text: this.#text, letters: tray && exactLetters(tray.rows) };
    return { tray, verdicts: await call("POST /check/words", { body }) };
  }

  /** @param {Omit<Api["TrayView"], "picture"> & { picture: string | null }} read */
  #use({ picture, ...read }) {
    this.#tray = { ...read, source: picture };
    this.#rule();
  }

  #trayPart() {
    const tray = this.#tray;
    /** @type {import("./upload.js").Sender} */
    const snap = async (body, transfer, corners) =>
      this.#use(await call("POST /check/tray", { body, at: { corners }, ...transfer }));
    const useLetters = async (/** @type {string} */ letters) =>
      this.#use(await call("POST /check/board", { body: { letters } }));
    const rules = this.#rules?.value?.map((rule) => html`<li>${rule}</li>`);
    return html`
      ${tray?.dice.some((die) => die.doubtful) && notice(say.dispute.boardInDoubt)}
      ${tray ? boardView(tray, (...die) => this.#setFace(tray, ...die)) : html`<p class="centre">${say.dispute.needsBoard}</p>`}
      <div class="row wrap">
        ${photoButtons(tray ? say.tray.retake : say.tray.snap, snap, { sendTray: snap, aim: { at: "tray" } })}
        ${button(say.tray.typeIt, () => typeBoard(null, useLetters))}
      </div>
      ${fold(say.dispute.rules, null, html`<ul class="quiet">${rules}</ul>`)}`;
  }

  /** @param {Tray} tray @param {number} row @param {number} column @param {string} face */
  async #setFace(tray, row, column, face) {
    const faces = tray.rows.map((one) => one.map(exactFace));
    faces[row][column] = face;
    const letters = faces.map((one) => one.join(" ")).join("/");
    const { rows } = await call("POST /check/board", { body: { letters } });
    const dice = tray.dice.map((die, at) =>
      at === row * rows.length + column ? { ...die, doubtful: false, unclear: false } : die,
    );
    this.#use({ ...tray, rows, dice, picture: tray.source });
  }
}

/** @param {{ verdicts: Verdict[], tray: Tray | null }} rulings */
const cards = ({ verdicts, tray }) =>
  verdicts.map(
    (verdict) => html`
      <section class="card ruling ${verdict.accepted ? "yes" : "no"}">
        <h2 class="word">${icon(verdict.accepted ? "tick" : "close")}${verdict.word}</h2>
        ${evidence(verdict, tray)}
      </section>`,
  );
