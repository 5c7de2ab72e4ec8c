// What is in the typing box, kept on the phone at every key, with when each word was typed.

import { post } from "./outbox.js";
import { randomId, recallAll, remember } from "./storage.js";

/** @typedef {import("./outbox.js").Address} Address */
/** @typedef {{ text: string, at: number, begun?: number, copied?: boolean }} Piece */

export const GAP = /[\s,;]+/;
const LONGEST = 200; // of what is sent as one word
const open = new Set();

export class Box {
  #name = `box.${randomId(6)}`;
  /** @type {Piece[]} */
  #pieces = [];
  hasOpenEnd = false;

  /** It takes over what a reload, or a closed tab, left in this list's box.
   * @param {Address} list @param {(text: string) => boolean} isOnList */
  constructor(list, isOnList) {
    this.list = list;
    this.isOnList = isOnList;
    const [name, left] =
      orphanBoxes().find(
        ([, box]) => box.list.path === list.path && box.list.round === list.round,
      ) ?? [];
    open.add(this.#name);
    if (!name) return;
    this.#keep(left.pieces);
    remember(name, null);
  }

  get text() {
    return this.#pieces.map((piece) => piece.text).join(" ");
  }

  /** When its first word was begun; null while it is empty. */
  get begun() {
    return this.#pieces[0]?.begun ?? null;
  }

  get isCopy() {
    return Boolean(this.#pieces[0]?.copied);
  }

  /** A keyboard may put in several words at once, and the space before or after them.
   * @param {string} text @param {number} now @param {boolean} copied */
  type(text, now, copied) {
    const texts = text.split(GAP).filter(Boolean);
    /** @type {(text: string, at: number) => Piece} */
    const piece = (text, at) => {
      const before = this.#pieces[at];
      return before?.text === text
        ? before
        : { text, begun: before?.begun ?? now, at: now, copied };
    };
    const cameTogether = texts.length > this.#pieces.length + 1;
    this.#keep(texts.map(piece));
    this.hasOpenEnd = !(cameTogether || GAP.test(text.slice(-1)));
  }

  /** Put its words on the list: all of them, or those that a gap has ended. */
  empty(all = true) {
    const staying = !all && this.hasOpenEnd ? this.#pieces.slice(-1) : [];
    const going = this.#pieces.filter((piece) => !staying.includes(piece));
    for (const piece of going)
      if (!this.isOnList(piece.text.toLowerCase())) enter(this.list, piece);
    this.#keep(staying);
    return going.length > 0;
  }

  close() {
    this.empty();
    open.delete(this.#name);
  }

  /** @param {Piece[]} pieces */
  #keep(pieces) {
    this.#pieces = pieces;
    remember(this.#name, pieces.length ? { list: this.list, pieces } : null);
  }
}

/** @param {Address} list @param {Piece} piece */
export function enter(list, { text, ...rest }) {
  if (hasLetters(text)) {
    const short = [...text.toLowerCase()].filter(isWhole).slice(0, LONGEST).join("");
    post(list, "added", { ...rest, id: randomId(8), text: short });
  }
}

/** @param {string} text */
export const hasLetters = (text) => /\p{L}/u.test(text);
/** @param {string} character */
const isWhole = (character) => !/\p{Surrogate}/u.test(character);
const orphanBoxes = () => recallAll("box.").filter(([name]) => !open.has(name));

/** Boxes that nothing in this tab shows go on their lists, where `isDue(list)` says so.
 * @param {(list: Address) => boolean} isDue */
export function emptyOrphanBoxes(isDue) {
  for (const [name, { list, pieces }] of orphanBoxes()) {
    if (!isDue(list)) continue;
    for (const piece of pieces) enter(list, piece);
    remember(name, null);
  }
}

/** In any tab of this phone. @param {string} round */
export const hasWordInHand = (round) =>
  recallAll("box.").some(([, box]) => box.list.round === round && !box.pieces[0].copied);
