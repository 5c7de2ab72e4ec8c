// Why the winner won, where a deciding round broke a tie.

import { personOf, say } from "../lib/say.js";

/** Empty for a game that needed no decider. @param {Game} game */
export function deciderText({ ending, seats }) {
  const winners = seats.filter((seat) => seat.won);
  if (!ending?.decider || !winners.length) return "";
  const { tied, tied_on: total, points: scored } = ending.decider;
  const namesOf = (/** @type {Seat[]} */ some) => some.map(({ name }) => name);
  const points = Math.max(...scored);
  const margin = { points, next: Math.max(...scored.filter((one) => one < points)) };
  const [{ name, total: winning }] = winners;
  const won =
    personOf(name) === "me" ? say.decider.iWon(margin) : say.decider.won({ name, ...margin });
  const others = seats.filter(({ id }) => !tied.includes(id));
  const above = namesOf(others.filter((seat) => seat.total > winning));
  const level = namesOf(others.filter((seat) => seat.total === winning));
  return [
    say.decider.tied({ names: namesOf(seats.filter(({ id }) => tied.includes(id))), total }),
    winners.length > 1 ? say.decider.stillTied({ names: namesOf(winners), ...margin }) : won,
    above.length > 0 && say.decider.overtook({ names: above }),
    level.length > 0 && say.decider.drewLevel({ names: level }),
  ]
    .filter(Boolean)
    .join(" ");
}
