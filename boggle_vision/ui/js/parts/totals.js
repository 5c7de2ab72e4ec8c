// The score pad itself: a table where that fits the screen, and otherwise a block for each round.

import { h } from "../lib/dom.js";

export function padOf(game) {
  const wide = table(game);
  const place = h("div.pad-place", wide);
  const watcher = new ResizeObserver(() => {
    if (wide.offsetWidth <= place.clientWidth + 1) return;
    watcher.disconnect();
    place.replaceChildren(...blocks(game));
  });
  watcher.observe(wide);
  return place;
}

const roundLink = (game, number, ...label) =>
  h("a.button", { href: `#/game/${game.id}/round/${number}` }, label);

function note({ closed, counts }) {
  if (!counts) return "After the end, so not counted";
  return !closed && "In play";
}

const standing = (seat) => (seat.won ? "winner" : seat.reached_target && "target");
const mark = (seat) => ({ class: standing(seat) && "reached" });
const running = (total) => h("small", h("span.unseen", "total "), total);

function table(game) {
  const row = (line, at) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        roundLink(game, at + 1, h("span.unseen", "Round "), at + 1),
        line.deciding && h("small", "decider"),
        line.provisional && h("small", "provisional"),
      ),
      note(line)
        ? h("td.quiet", { colspan: line.points.length }, note(line))
        : line.points.map((points, seat) =>
            h("td", h("strong", points ?? "–"), running(line.totals[seat])),
          ),
    );
  const names = game.seats.map((seat) => h("th", { scope: "col" }, seat.name));
  const totals = game.seats.map((seat) =>
    h("td", mark(seat), seat.total, h("small", standing(seat))),
  );
  return h(
    "table.pad",
    h("thead", h("tr", h("th", h("span.unseen", "Round")), names)),
    h("tbody", game.pad.map(row)),
    h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), totals)),
  );
}

function blocks(game) {
  const total = (seat) =>
    h(
      "li",
      mark(seat),
      h("span.grow", seat.name),
      standing(seat) && h("small", standing(seat)),
      h("strong", seat.total),
    );
  const block = (line, at) => [
    roundLink(
      game,
      at + 1,
      `Round ${at + 1}`,
      line.deciding && ", decider",
      line.provisional && ", provisional",
    ),
    note(line)
      ? h("p.quiet.centre", note(line))
      : h(
          "ul.pad-lines",
          game.seats.map(({ name }, seat) =>
            h("li", h("span.grow", name), h("strong", line.points[seat] ?? "–")),
          ),
        ),
  ];
  return [
    h("h2", "Totals"),
    h("ul.pad-lines.totals", game.seats.map(total)),
    ...game.pad.flatMap(block),
  ];
}
