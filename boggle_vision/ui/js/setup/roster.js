// Who will play a new game. Names may be given before the referee has said whom it knows.

import { html, keyed, redraw, repeat } from "../lib/html.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { button, iconButton, toast } from "../parts/controls.js";
import { form, submit, tick } from "../parts/forms.js";
import {
  childHandicap,
  childToggle,
  editHandicap,
  handicapText,
  isSameHandicap,
  NO_HANDICAP,
} from "../parts/handicap.js";
import { icon } from "../parts/icons.js";
import { avatar, caption, colourOf, fold, item, small } from "../parts/layout.js";

/** With no `chosen`, a player has the handicap that the family remembers.
 * @typedef {{ name: string, chosen?: "child" | Api["NewHandicap"] }} Entrant */

/** @type {(name: string) => (player: { name: string }) => boolean} */
const isCalled = (name) => (player) => player.name.toLowerCase() === name.toLowerCase();

/** A register has a name on each line, which may be numbered or hold a comma. @param {string} text */
const namesIn = (text) =>
  text
    .trim()
    .split(/\n/.test(text.trim()) ? "\n" : /[,;\t]/)
    .map((name) => name.replace(/^\s*(\d+[.)\t]|[-•*]\s)|[,;]\s*$/g, ""))
    .map((name) => name.trim().replace(/\s+/g, " "))
    .filter(Boolean);

export class Roster {
  /** @type {Entrant[]} */
  #entrants = [];
  /** @type {HTMLInputElement | null} */
  #box = null;

  /** @param {() => import("./rules.js").Known | null} known
   * @param {(known: import("./rules.js").Known) => number} size of the edition now chosen */
  constructor(known, size) {
    this.known = known;
    this.size = size;
  }

  get isEmpty() {
    return this.#entrants.length === 0;
  }

  /** Of whoever types on this phone, or -1. */
  get hostsPlace() {
    return this.#entrants.findIndex(isCalled(recall("me") ?? ""));
  }

  get players() {
    return this.#entrants.map((one) => this.#playerOf(one));
  }

  /** Add what is in the name box. Returns whether all of it was new. */
  addTyped() {
    const text = this.#box?.value ?? "";
    if (this.#box) this.#box.value = "";
    return this.#add(namesIn(text));
  }

  /** @param {boolean} isClass */
  view(isClass) {
    const count = this.#entrants.length;
    const rows = html`
      <ul class="menu roster">
        ${repeat(
          this.#entrants,
          (one) => one,
          (one, place) => this.#row(one, place),
        )}
      </ul>`;
    const names = this.players.map(({ name }) => name.replaceAll(" ", "\u00a0")).join(", ");
    return [
      count > 0 && (isClass ? fold(say.newGame.seated({ count }), small(names), rows) : rows),
      this.#offers(isClass),
      keyed(isClass, this.#adder(isClass)),
    ];
  }

  /** @param {string[]} names */
  #add(names) {
    const repeated = [];
    for (const name of names)
      if (this.#entrants.some(isCalled(name))) repeated.push(name);
      else this.#entrants.push({ name });
    if (repeated.length) toast(say.newGame.repeated({ names: repeated }));
    return repeated.length === 0;
  }

  /** A child's shortest word follows the edition. @param {Entrant} entrant */
  #isChild({ name, chosen }) {
    const known = this.known();
    const usual = known?.family.players.find(isCalled(name));
    if (chosen || !known || !usual) return chosen === "child";
    return isSameHandicap(usual, childHandicap(known.presets, known.family.rules.size));
  }

  /** @param {Entrant} entrant @returns {Api["Player"]} */
  #playerOf(entrant) {
    const { name, chosen } = entrant;
    const known = this.known();
    const usual = known?.family.players.find(isCalled(name)) ?? { name, ...NO_HANDICAP };
    const asChild =
      known && this.#isChild(entrant) && childHandicap(known.presets, this.size(known));
    return { ...usual, ...(asChild || (chosen !== "child" && chosen)) };
  }

  /** @param {Entrant} entrant @param {number} place */
  #row(entrant, place) {
    const [player, isChild] = [this.#playerOf(entrant), this.#isChild(entrant)];
    const { name } = player;
    const detail = [handicapText(player), place === this.hostsPlace && say.newGame.onThisPhone];
    const toggle = () => Object.assign(entrant, { chosen: isChild ? NO_HANDICAP : "child" });
    const remove = () => this.#entrants.splice(place, 1);
    return html`
      <li class="with-controls ${colourOf(place)}">
        ${item(() => this.#edit(entrant, place), [avatar(name, place), caption([name, " ", icon("pencil")])])}
        <span class="with-controls">
          ${childToggle(name, isChild, toggle)}
          ${iconButton("close", say.newGame.remove({ name }), remove, "bare")}
        </span>
        ${small(detail.filter(Boolean).join(" · "))}
      </li>`;
  }

  /** @param {Entrant} entrant @param {number} place */
  #edit(entrant, place) {
    const [player, wasMe] = [this.#playerOf(entrant), place === this.hostsPlace];
    return editHandicap(
      player.name,
      player,
      (chosen, { me }) => {
        if (!isSameHandicap(chosen, player)) entrant.chosen = chosen;
        if (me || wasMe) remember("me", me ? player.name : null);
      },
      tick(say.newGame.typesHere, "me", wasMe),
    );
  }

  /** Those whom the family knows, and who are not yet playing. @param {boolean} isClass */
  #offers(isClass) {
    const names = (this.known()?.family.players ?? [])
      .map(({ name }) => name)
      .filter((name) => !this.#entrants.some(isCalled(name)));
    const offer = (/** @type {string} */ name) =>
      button([icon("plus"), name], () => this.#add([name]));
    const all = say.newGame.addAll({ count: names.length });
    return (
      names.length > 0 &&
      html`
        <div class="chips offers">
          ${isClass && names.length > 1 && button(all, () => this.#add(names), "plain")}
          ${names.map(offer)}
        </div>`
    );
  }

  /** @param {boolean} isClass */
  #adder(isClass) {
    const note = (/** @type {Event} */ { target }) => {
      this.#box = /** @type {HTMLInputElement} */ (target);
    };
    // A box of one line would run pasted lines together.
    const paste = (/** @type {ClipboardEvent} */ event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      if (!text.includes("\n")) return;
      event.preventDefault();
      this.#add(namesIn(text));
      redraw();
    };
    const { name, nameHint, names, namesHint } = say.newGame;
    const add = () => {
      this.addTyped();
      if (!isClass) requestAnimationFrame(() => this.#box?.scrollIntoView({ block: "nearest" }));
    };
    return form(isClass ? "stack" : "row", add, [
      isClass
        ? html`<textarea class="register" rows="3" aria-label=${names} placeholder=${namesHint}
            required @input=${note}></textarea>`
        : html`<input aria-label=${name} placeholder=${nameHint} autocomplete="off"
            autocapitalize="words" required @input=${note} @paste=${paste}>`,
      submit(say.common.add, ""),
    ]);
  }
}
