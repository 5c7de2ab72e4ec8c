// Keep one game up to date by polling, which a phone's sleep or a dropped connection cannot break.

import { api } from "./api.js";

const POLL_MS = 800;

export class LiveGame {
  #offset = 0;
  #asked = 0;
  #stopped = false;

  constructor(id, number, onChange, onError) {
    Object.assign(this, { path: `/games/${id}`, number, onChange, onError, game: null });
    this.#poll();
  }

  /** The server's time in seconds. A phone's own clock may be minutes out. */
  now() {
    return Date.now() / 1000 + this.#offset;
  }

  /** `moment` comes from the view, where null means never. */
  hasReached(moment) {
    return moment !== null && this.now() >= moment;
  }

  get roundPath() {
    return `${this.path}/rounds/${this.game.round.number}`;
  }

  stop() {
    this.#stopped = true;
  }

  async refresh() {
    const turn = ++this.#asked;
    const game = await api("GET", `${this.path}?round=${this.number}`);
    if (turn !== this.#asked || this.#stopped) return;
    this.game = game;
    this.onChange(game);
  }

  /** Send a change, and show its effect without waiting for the next poll. */
  async change(method, path, body, options) {
    const reply = await api(method, path, body, options);
    await this.refresh();
    return reply;
  }

  async #poll() {
    try {
      const sent = Date.now();
      const pulse = await api("GET", `${this.path}/pulse`);
      const took = Date.now() - sent;
      if (took < 500 || !this.game) this.#offset = pulse.now - (sent + took / 2) / 1000;
      if (pulse.revision !== this.game?.revision) await this.refresh();
    } catch (error) {
      if (!this.#stopped && !["offline", "too-fast"].includes(error.code)) this.onError(error);
    }
    if (!this.#stopped) setTimeout(() => this.#stopped || this.#poll(), POLL_MS);
  }
}
