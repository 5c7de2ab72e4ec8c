// Keep one game up to date by polling, which a phone's sleep or a dropped connection cannot break.

import { call, isPassing, requestUnder } from "./api.js";
import { spoken } from "./say.js";
import { setting } from "./setting.js";

/** @typedef {Routes<"/games/{game_id}">} GameRoutes */
/** @typedef {Routes<"/games/{game_id}/rounds/{number}">} RoundRoutes */
/** `moved` is for a phone that is wanted in another game.
 * @typedef {{ change: () => void, moved: (id: string) => void, error: (error: unknown) => void }} On */

const POLL_MS = 800;
/** @type {Map<string, Game>} */
const lastSeen = new Map();
let offset = 0;

export class LiveGame {
  #asked = 0;
  #askedIn = ""; // the language, since the referee words much of a view
  #stopped = false;
  /** @type {Game | null} */
  #game = null;

  /** @param {string} id @param {number} number of a round, or 0 for the current one @param {On} on */
  constructor(id, number, on) {
    this.id = id;
    this.path = `/games/${id}`;
    this.number = number;
    this.on = on;
    this.#poll();
    queueMicrotask(() => this.#show(setting.firstView(id, number)));
    // Without a connection, a player must still be able to go back to their list.
    setTimeout(() => this.#game || this.#show(lastSeen.get(`${id} ${number}`)), POLL_MS);
  }

  get hasCome() {
    return this.#game !== null;
  }

  get game() {
    return /** @type {Game} */ (this.#game);
  }

  /** Only for screens that are shown once there is one. */
  get round() {
    return /** @type {Round} */ (this.game.round);
  }

  get roundPath() {
    return `${this.path}/rounds/${this.round.number}`;
  }

  /** The referee's time in seconds. A phone's own clock may be minutes out. */
  now() {
    return Date.now() / 1000 + offset;
  }

  /** @param {number | null} moment from the view, where null means never */
  hasReached(moment) {
    return moment !== null && this.now() >= moment;
  }

  /** Seats, lists and points all come in this order. @param {string | null} seat */
  placeOf(seat) {
    return this.game.seats.findIndex(({ id }) => id === seat);
  }

  /** @param {string} seat */
  nameOf(seat) {
    return this.game.seats[this.placeOf(seat)]?.name ?? "";
  }

  /** @param {string} seat */
  listOf(seat) {
    return this.round.lists[this.placeOf(seat)];
  }

  /** @param {string} id */
  photo(id) {
    return `${this.path}/photos/${id}`;
  }

  stop() {
    this.#stopped = true;
  }

  async refresh() {
    const [turn, language] = [++this.#asked, spoken()];
    const at = { game_id: this.id, round: this.number };
    const game = await call("GET /games/{game_id}", { at });
    if (turn !== this.#asked && this.#game && this.#game.revision >= game.revision) return;
    this.#askedIn = language;
    for (const number of [this.number, game.round?.number])
      lastSeen.set(`${this.id} ${number}`, game);
    this.#show(game);
  }

  /** Send a change, and show its effect without waiting for the next poll.
   * @template {keyof GameRoutes} R @param {R} route @param {Given<GameRoutes[R]>} [given]
   * @returns {Promise<Reply<GameRoutes[R]>>} */
  changeGame(route, given) {
    return this.#change(requestUnder(this.path, route, given));
  }

  /** @template {keyof RoundRoutes} R @param {R} route @param {Given<RoundRoutes[R]>} [given]
   * @returns {Promise<Reply<RoundRoutes[R]>>} */
  changeRound(route, given) {
    return this.#change(requestUnder(this.roundPath, route, given));
  }

  /** For a photo: the screen may be at another round by the time that the camera closes.
   * @returns {Live["changeRound"]} */
  pinnedToRound() {
    const path = this.roundPath;
    return (route, given) => this.#change(requestUnder(path, route, given));
  }

  /** @param {ReturnType<typeof requestUnder>} sent */
  async #change(sent) {
    const { reply } = await sent;
    await this.refresh();
    return reply;
  }

  /** @param {Game} [game] */
  #show(game) {
    if (this.#stopped || !game) return;
    this.#game = game;
    this.on.change();
  }

  async #poll() {
    try {
      const sent = Date.now();
      const pulse = await call("GET /games/{game_id}/pulse", { at: { game_id: this.id } });
      const took = Date.now() - sent;
      if (!setting.isAlone && (took < 500 || !offset))
        offset = pulse.now - (sent + took / 2) / 1000;
      if (this.#stopped) return;
      if (pulse.game !== this.id) this.on.moved(pulse.game);
      else if (pulse.revision !== this.#game?.revision || this.#askedIn !== spoken())
        await this.refresh();
    } catch (error) {
      if (!this.#stopped && !isPassing(error)) this.on.error(error);
    }
    if (!this.#stopped) setTimeout(() => this.#stopped || this.#poll(), POLL_MS);
  }
}
