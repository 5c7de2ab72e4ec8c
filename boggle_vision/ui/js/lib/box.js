// What is in the typing box, kept on the phone at every key, with when each word was typed.

import { post } from "./outbox.js";
import { randomId, recallAll, remember } from "./storage.js";

export const GAP = /[\s,;]+/;
const LONGEST = 200; // of what is sent as one word
const open = new Set();

export class Box {
  #name = `box.${randomId(6)}`;
  #pieces = [];

  /** It takes over what a reload, or a closed tab, left in this list's box. */
  constructor(list, isOnList) {
    Object.assign(this, { list, isOnList });
    const isLeftHere = (box) => box.list.path === list.path && box.list.round === list.round;
    const [name, left] = orphanBoxes().find(([, box]) => isLeftHere(box)) ?? [];
    open.add(this.#name);
    if (!left) return;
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

  /** A keyboard may put in several words at once, and the space before or after them. */
  type(text, now, copied) {
    const texts = text.split(GAP).filter(Boolean);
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

  #keep(pieces) {
    this.#pieces = pieces;
    remember(this.#name, pieces.length ? { list: this.list, pieces } : null);
  }
}

export function enter(list, { text, ...rest }) {
  if (hasLetters(text)) {
    const short = [...text.toLowerCase()].filter(isWhole).slice(0, LONGEST).join("");
    post(list, "added", { ...rest, id: randomId(8), text: short });
  }
}

export const hasLetters = (text) => /\p{L}/u.test(text);
const isWhole = (character) => !/\p{Surrogate}/u.test(character);
const orphanBoxes = () => recallAll("box.").filter(([name]) => !open.has(name));

/** Boxes that nothing in this tab shows go on their lists, where `isDue(list)` says so. */
export function emptyOrphanBoxes(isDue) {
  for (const [name, { list, pieces }] of orphanBoxes()) {
    if (!isDue(list)) continue;
    for (const piece of pieces) enter(list, piece);
    remember(name, null);
  }
}

/** In any tab of this phone. */
export const hasWordInHand = (round) =>
  recallAll("box.").some(([, box]) => box.list.round === round && !box.pieces[0].copied);
