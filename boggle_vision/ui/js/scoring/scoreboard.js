// A round's points, large enough to read across a table.

import { html, keyed } from "../lib/html.js";
import { say } from "../lib/say.js";
import { colourOf } from "../parts/layout.js";

const FEW = 6; // players, beyond whom the tiles are small

/** While it `isClimbing` the points are those revealed so far, and nobody is the best yet.
 * @param {Live} live @param {(number | null)[]} points in the order of the seats
 * @param {{ active?: string | null, isClimbing?: boolean }} how */
export function scoreboard(live, points, { active, isClimbing } = {}) {
  const { number, results, lists } = live.round;
  const row = live.game.pad[number - 1];
  const best = Math.max(...row.points.map(Number), 1);
  const tile = (/** @type {Seat} */ { id, name }, /** @type {number} */ place) => {
    const own = points[place];
    const total = row.totals[place] - (row.counts ? Number(row.points[place]) - Number(own) : 0);
    const isBest = !(isClimbing || row.provisional) && own === best;
    const count = lists[place].entered_points === null && results?.players[place].found;
    return html`
      <li class="${colourOf(place)} ${isBest && "best"} ${id === active && "active"}"
        .style=${`--share: ${Math.max(Number(own), 0) / best}`}>
        <span>${name}</span>
        ${keyed(own, html`<strong>${own ?? "–"}</strong>`)}
        ${number > 1 && html`<small>${say.scores.total({ total })}</small>`}
        ${!isClimbing && typeof count === "number" && html`<small>${say.scores.found({ count })}</small>`}
      </li>`;
  };
  const { seats } = live.game;
  return html`
    <ul class="scoreboard ${seats.length > FEW && "many"}" aria-label=${say.scores.title}>
      ${seats.map(tile)}
    </ul>`;
}
