// What a page has asked the referee for. The page shows at once, and fills in when this comes.

import { ApiError } from "./api.js";
import { redraw } from "./html.js";

/** @template T */
export class Fetched {
  /** @type {T | null} */
  value = null;
  /** @type {ApiError | null} */
  error = null;
  #asked = 0;

  /** @param {() => Promise<T>} ask */
  constructor(ask) {
    this.ask = ask;
    this.ready = this.refresh();
  }

  async refresh() {
    const turn = ++this.#asked;
    try {
      const value = await this.ask();
      if (turn === this.#asked) Object.assign(this, { value, error: null });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn === this.#asked) this.error = error;
    }
    redraw();
  }
}
