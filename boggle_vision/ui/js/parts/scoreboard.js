// A round's points, large enough to read across a table.

import { h } from "../lib/dom.js";

export function scoreboard({ seats, pad, round }) {
  const { points, totals, provisional } = pad[round.number - 1];
  const best = Math.max(...points);
  const tile = (seat, at) =>
    h(
      "li",
      { class: !provisional && best > 0 && points[at] === best && "best" },
      h("span", seat.name),
      h("strong", points[at] ?? "–"),
      h("small", provisional ? "provisional" : `total ${totals[at]}`),
    );
  const element = h("ul.scoreboard", { "aria-label": "Points this round" }, seats.map(tile));
  element.style.setProperty("--letters", Math.max(...seats.map((seat) => seat.name.length)));
  return element;
}
