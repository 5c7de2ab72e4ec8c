// Keep one game up to date by polling, which a phone's sleep or a dropped connection cannot break.

import { api, isPassing } from "./api.js";
import { setting } from "./setting.js";

const POLL_MS = 800;
const lastSeen = new Map();
let offset = 0;

export class LiveGame {
  #asked = 0;
  #stopped = false;

  /** `on` has change(game), moved(id) for a player who is wanted elsewhere, and error(error). */
  constructor(id, number, on) {
    Object.assign(this, { id, path: `/games/${id}`, number, on, game: null });
    this.#poll();
    // Without a connection, a player must still be able to go back to their list.
    setTimeout(() => this.game || this.#show(lastSeen.get(this.#addressOf(this.number))), POLL_MS);
  }

  /** The referee's time in seconds. A phone's own clock may be minutes out. */
  now() {
    return Date.now() / 1000 + offset;
  }

  /** `moment` comes from the view, where null means never. */
  hasReached(moment) {
    return moment !== null && this.now() >= moment;
  }

  get roundPath() {
    return `${this.path}/rounds/${this.game.round.number}`;
  }

  nameOf(seat) {
    return this.game.seats.find(({ id }) => id === seat)?.name;
  }

  stop() {
    this.#stopped = true;
  }

  async refresh() {
    const turn = ++this.#asked;
    const game = await api("GET", this.#addressOf(this.number));
    if (turn !== this.#asked && this.game?.revision >= game.revision) return;
    for (const number of [this.number, game.round?.number])
      lastSeen.set(this.#addressOf(number), game);
    this.#show(game);
  }

  /** Send a change, and show its effect without waiting for the next poll. */
  async change(method, path, body, options) {
    const reply = await api(method, path, body, options);
    await this.refresh();
    return reply;
  }

  #addressOf(number) {
    return `${this.path}?round=${number}`;
  }

  #show(game) {
    if (this.#stopped || !game) return;
    this.game = game;
    this.on.change(game);
  }

  async #poll() {
    try {
      const sent = Date.now();
      const pulse = await api("GET", `${this.path}/pulse`);
      const took = Date.now() - sent;
      if (!setting.isAlone && (took < 500 || !offset))
        offset = pulse.now - (sent + took / 2) / 1000;
      if (this.#stopped) return;
      if (pulse.game !== this.id) this.on.moved(pulse.game);
      else if (pulse.revision !== this.game?.revision) await this.refresh();
    } catch (error) {
      if (!this.#stopped && !isPassing(error)) this.on.error(error);
    }
    if (!this.#stopped) setTimeout(() => this.#stopped || this.#poll(), POLL_MS);
  }
}
