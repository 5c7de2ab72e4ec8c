// A game's running totals. Each line is named at its end, so colour tells nothing alone.

import { html, svg } from "../lib/html.js";
import { say } from "../lib/say.js";
import { colourOf } from "./layout.js";

const [WIDTH, LEFT, RIGHT, TOP, LABEL_GAP] = [320, 28, 100, 12, 14];
const DASHES = ["none", "7 3", "2 3"];

/** @param {Game} game */
export function totalsChart({ seats, pad, goal }) {
  const counted = pad.filter((row) => row.closed && row.counts);
  const rows = [seats.map(() => 0), ...counted.map((row) => row.totals)];
  const final = rows[rows.length - 1];
  const floor = Math.max(160, seats.length * LABEL_GAP + TOP);
  const [low, high] = [Math.min(0, ...rows.flat()), Math.max(...rows.flat(), goal.target ?? 1)];
  const x = (/** @type {number} */ round) =>
    LEFT + (round * (WIDTH - LEFT - RIGHT)) / counted.length;
  const y = (/** @type {number} */ total) => floor - ((total - low) * (floor - TOP)) / (high - low);

  /** @param {number} total @param {string} style */
  const level = (total, style) => svg`
    <line class=${style} x1=${LEFT} x2=${WIDTH - RIGHT} y1=${y(total)} y2=${y(total)} />
    <text x=${LEFT - 5} y=${y(total) + 4} text-anchor="end">${total}</text>`;

  let labelY = -Infinity;
  const ranked = [...seats.keys()].sort((a, b) => final[b] - final[a]);
  const lines = ranked.map((place, rank) => {
    const room = floor + 4 - (ranked.length - 1 - rank) * LABEL_GAP;
    labelY = Math.min(Math.max(y(final[place]) + 4, labelY + LABEL_GAP), room);
    const points = rows.map((totals, round) => `${x(round)},${y(totals[place])}`).join(" ");
    const name = [...seats[place].name].slice(0, 8).join("");
    return svg`
      <g class=${colourOf(place)}>
        <polyline points=${points} stroke-dasharray=${DASHES[place % DASHES.length]} />
        <circle cx=${x(counted.length)} cy=${y(final[place])} r="3.5" />
        <text x=${WIDTH - RIGHT + 8} y=${labelY}>${final[place]} ${name}</text>
      </g>`;
  });

  const every = Math.ceil(rows.length / 10);
  const numbers = [...rows.keys()]
    .filter((round) => round > 0 && round % every === 0)
    .map((round) => svg`<text x=${x(round)} y=${floor + 16} text-anchor="middle">${round}</text>`);
  return html`
    <svg class="chart" viewBox="0 0 ${WIDTH} ${floor + 22}" role="img" aria-label=${say.pad.chartAlt}>
      ${level(0, "rule")}
      ${goal.target ? level(goal.target, "target") : level(high, "rule")}
      ${numbers}${lines}
    </svg>`;
}
