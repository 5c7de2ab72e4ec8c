// The score pad, and the things that are kept with a game.

import { api, download } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { backUp } from "../parts/backup.js";
import { totalsChart } from "../parts/chart.js";
import { button, card } from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { go, whatNext } from "../parts/host.js";
import { icon } from "../parts/icons.js";
import { picture } from "../parts/photos.js";
import { uploadButton } from "../parts/upload.js";

export function scorePad(live) {
  const { game } = live;
  return [
    game.over && whatNext(live),
    card(
      null,
      h("div.scroll", table(game)),
      game.pad.length > 0 && h("small", "Tap a round's number to open it."),
    ),
    !game.over && whatNext(live),
    game.pad.some((row) => row.closed) && card("Totals by round", totalsChart(game)),
    (game.is_host || game.snapshots.length > 0) && snapshots(live),
    game.is_host && keeping(live),
  ];
}

function table(game) {
  const row = ({ closed, counts, deciding, points, totals }, at) => {
    const link = h(
      "a.button.square",
      { href: `#/game/${game.id}/round/${at + 1}`, "aria-label": `Round ${at + 1}` },
      at + 1,
    );
    const note = !closed ? "In play" : !counts && "After the end, so not counted";
    return h(
      "tr",
      h("th", { scope: "row" }, link, deciding && h("small", "decider")),
      note
        ? h("td.quiet", { colspan: points.length }, note)
        : points.map((value, seat) =>
            h(
              "td",
              h("strong", value ?? "–"),
              h("small", h("span.unseen", "total "), totals[seat]),
            ),
          ),
    );
  };
  const total = (seat) =>
    h(
      "td",
      { class: (seat.won || seat.reached_target) && "reached" },
      seat.total,
      h("small", seat.won ? "winner" : seat.reached_target && "target"),
    );
  return h(
    "table.pad",
    h(
      "thead",
      h(
        "tr",
        h("th", h("span.unseen", "Round")),
        game.seats.map((seat) => h("th", { scope: "col" }, seat.name)),
      ),
    ),
    h("tbody", game.pad.map(row)),
    h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), game.seats.map(total))),
  );
}

function snapshots(live) {
  const { is_host: isHost } = live.game;
  const snapshot = (photo, at) => {
    const [source, name] = [`${live.path}/photos/${photo}`, `Snapshot ${at + 1}`];
    const enlarge = () =>
      openDialog(name, (close) => [
        picture(source, name),
        isHost &&
          button(
            "Remove it",
            async () => close(await live.change("DELETE", `${live.path}/snapshots/${photo}`)),
            "danger",
          ),
      ]);
    return h("li", h("button.item", { type: "button", onclick: enlarge }, picture(source, name)));
  };
  const send = (file, options) => live.change("POST", `${live.path}/snapshots`, file, options);
  return card(
    "The evening",
    live.game.snapshots.length > 0 && h("ul.pictures", live.game.snapshots.map(snapshot)),
    isHost && uploadButton([icon("camera"), "Add a snapshot"], send, { multiple: true }),
  );
}

function keeping({ game: { id }, path }) {
  const remove = async () => {
    if (!(await confirmed("Delete this game?", "Its rounds and photos go for good.", "Delete it")))
      return;
    await api("DELETE", path);
    go("#/");
  };
  return card(
    "This game",
    h(
      "div.row.even",
      button("Export CSV", () => download(`${path}/csv`, `boggle-${id}.csv`)),
      button("Back up", () => backUp(`/backup?game=${id}`, `boggle-${id}.zip`)),
    ),
    button("Delete the game", remove, "plain.danger"),
  );
}
