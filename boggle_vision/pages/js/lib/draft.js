// A typed list, kept on the phone at every key and sent to the server whenever it can be.

import { api } from "./api.js";
import { recall, remember } from "./session.js";

const RETRY_MS = 1500;

export class Draft {
  #sending = null;

  /** `list` is the server's copy. Whichever of the two is newer wins. */
  constructor(path, list, onRefused) {
    const kept = recall(`draft${path}`);
    Object.assign(this, { path, onRefused, words: [], partial: "", version: -1, sent: -1 }, kept);
    this.adopt(list);
    this.#sendSoon();
  }

  adopt(list) {
    if (this.version > this.sent) this.version = Math.max(this.version, list.version + 1);
    else if (list.version > this.version) {
      this.words = list.words.filter((word) => !word.page).map((word) => word.text);
      this.version = this.sent = list.version;
    }
  }

  type(partial) {
    this.partial = partial;
    this.#keep();
  }

  replace(words) {
    this.words = words;
    this.version += 1;
    this.#keep();
    this.#sendSoon();
  }

  async handIn() {
    await this.#sending;
    await this.#send(true);
    remember(`draft${this.path}`, null);
  }

  /** Words that the server never got. */
  static unsent(path, list) {
    const kept = recall(`draft${path}`);
    const known = new Set(list.words.flatMap((word) => [word.text, word.was]));
    return kept?.version > kept?.sent ? kept.words.filter((word) => !known.has(word)) : [];
  }

  #keep() {
    const { words, partial, version, sent } = this;
    remember(`draft${this.path}`, { words, partial, version, sent });
  }

  async #send(handIn) {
    const version = this.version;
    await api("PUT", this.path, { text: this.words.join(" "), version, hand_in: handIn });
    this.sent = version;
    this.#keep();
  }

  #sendSoon() {
    if (this.#sending || this.version <= this.sent) return;
    this.#sending = this.#send(false).then(
      () => {
        this.#sending = null;
        this.#sendSoon();
      },
      (error) => {
        this.#sending = null;
        if (["offline", "too-fast"].includes(error.code))
          setTimeout(() => this.#sendSoon(), RETRY_MS);
        else this.onRefused(error);
      },
    );
  }
}
