// A game's running totals. Each line is named at its end, so colour tells nothing alone.

import { svg } from "../lib/dom.js";

const [WIDTH, LEFT, RIGHT, TOP, LABEL_GAP] = [320, 28, 100, 12, 14];

export function totalsChart(game) {
  const rows = [
    game.seats.map(() => 0),
    ...game.pad.filter((row) => row.closed && row.counts).map((row) => row.totals),
  ];
  const floor = Math.max(160, game.seats.length * LABEL_GAP + TOP);
  const [low, high] = [Math.min(...rows.flat()), Math.max(...rows.flat(), game.goal.target ?? 1)];
  const x = (round) => LEFT + (round * (WIDTH - LEFT - RIGHT)) / (rows.length - 1);
  const y = (total) => floor - ((total - low) * (floor - TOP)) / (high - low);
  const level = (total, style) => [
    svg("line", { class: style, x1: LEFT, x2: WIDTH - RIGHT, y1: y(total), y2: y(total) }),
    svg("text", { x: LEFT - 5, y: y(total) + 4, "text-anchor": "end" }, total),
  ];
  const final = rows.at(-1);
  const ranked = game.seats
    .map((seat, at) => ({ seat, at }))
    .sort((a, b) => final[b.at] - final[a.at]);
  let labelY = -Infinity;
  const lines = ranked.map(({ seat, at }, rank) => {
    const room = floor + 4 - (ranked.length - 1 - rank) * LABEL_GAP;
    labelY = Math.min(Math.max(y(final[at]) + 4, labelY + LABEL_GAP), room);
    const points = rows.map((totals, round) => `${x(round)},${y(totals[at])}`).join(" ");
    const line = svg(
      "g",
      {},
      svg("polyline", { points, "stroke-dasharray": ["none", "7 3", "2 3"][at % 3] }),
      svg(
        "text",
        { x: WIDTH - RIGHT + 6, y: labelY },
        `${final[at]} ${[...seat.name].slice(0, 8).join("")}`,
      ),
    );
    line.style.color = `var(--series-${(at + 1) % 6})`;
    return line;
  });
  const every = Math.ceil(rows.length / 10);
  const numbers = rows.map(
    (_, round) =>
      round > 0 &&
      round % every === 0 &&
      svg("text", { x: x(round), y: floor + 16, "text-anchor": "middle" }, round),
  );
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${floor + 22}`,
      role: "img",
      "aria-label": "Totals by round, as on the pad above",
    },
    level(0, "rule"),
    game.goal.target ? level(game.goal.target, "target") : level(high, "rule"),
    numbers,
    lines,
  );
}
