// A finished game's players in their order, each with their award in words.

import { say } from "../lib/say.js";

/** @typedef {{ seat: Seat, place: number, title: string, feat: string }} Placing */

/** @param {Game} game @returns {Placing[]} with each one's `place` among the seats */
export const podiumOf = ({ seats, ending }) =>
  (ending?.awards ?? [])
    .map(({ kind, word, count }, place) => ({
      seat: seats[place],
      place,
      title: say.awards[kind],
      feat:
        kind === "played"
          ? say.feats.played
          : say.feats[kind]({ word: word ?? "", count: count ?? 0 }),
    }))
    .sort(({ seat: a }, { seat: b }) => Number(b.won) - Number(a.won) || b.total - a.total);
