// The score pad, and the things that are kept with a game.

import { api, download } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { backUp } from "../parts/backup.js";
import { totalsChart } from "../parts/chart.js";
import { button, card } from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { go, whatNext } from "../parts/host.js";
import { picture } from "../parts/photos.js";
import { padOf } from "../parts/totals.js";
import { photoButtons } from "../parts/upload.js";

export function scorePad(live) {
  const { game } = live;
  const isAtEnd = game.over || game.held_by.length > 0;
  return [
    isAtEnd && whatNext(live),
    card(null, padOf(game), game.pad.length > 0 && h("small", "Tap a round to open it.")),
    !isAtEnd && whatNext(live),
    game.pad.some((row) => row.closed) && card("Totals by round", totalsChart(game)),
    (game.is_host || game.snapshots.length > 0) && snapshots(live),
    game.is_host && keeping(live),
  ];
}

function snapshots(live) {
  const { is_host: isHost } = live.game;
  const snapshot = (photo, at) => {
    const [source, name] = [`${live.path}/photos/${photo}`, `Snapshot ${at + 1}`];
    const remove = async (close) => {
      if (await confirmed("Remove this snapshot?", "It goes for good.", "Remove it for good"))
        close(await live.change("DELETE", `${live.path}/snapshots/${photo}`));
    };
    const enlarge = () =>
      openDialog(name, (close) => [
        picture(source, name),
        isHost && button("Remove it", () => remove(close), "danger"),
      ]);
    return h("li", h("button.item", { type: "button", onclick: enlarge }, picture(source, name)));
  };
  const send = (file, options) => live.change("POST", `${live.path}/snapshots`, file, options);
  return card(
    "The evening",
    live.game.snapshots.length > 0 && h("ul.pictures", live.game.snapshots.map(snapshot)),
    isHost && photoButtons("Add a snapshot", send, { multiple: true }),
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
