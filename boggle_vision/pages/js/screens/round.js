// An open round: the timer, the tray, and who is in.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { counted, joined } from "../lib/text.js";
import { avatar, button, caption, card, item, menu } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { enterPoints, go, trayCard } from "../parts/host.js";
import { listPanel } from "../parts/list.js";
import { timerCard } from "../parts/timer.js";

/** With `seat`, that list is open for writing: a player's own, or one that the host enters. */
export function openRound(live, seat) {
  const { game } = live;
  const title =
    game.is_host && seat ? `${game.seats.find(({ id }) => id === seat).name}'s list` : "Your list";
  const [timer, list] = [timerCard(live), seat && listPanel(live, seat, title)];
  const [tray, table] = [slot(), slot()];
  const focused = game.is_host && seat;
  return {
    element: [timer.element, list?.element, !focused && [tray, table]],
    update() {
      const { round, seats } = live.game;
      list?.update();
      tray.show([round.board, round.photo, round.dice], () => trayCard(live));
      table.show([round.lists, seats, round.board], () => tableCard(live));
    },
    tick() {
      timer.tick();
      list?.tick();
    },
  };
}

function status(list) {
  if (list.entered_points !== null)
    return h("span.badge.good", counted(list.entered_points, "point"));
  if (list.state === "in") return h("span.badge.good", "In");
  if (list.state === "checking") return h("span.badge.doubt", "Checking");
  return h("span.badge", list.word_count ? "Writing" : "Not in");
}

function tableCard(live) {
  const { round, seats, is_host: isHost, id } = live.game;
  const rows = round.lists.map((list, at) => {
    const { name, has_phone: hasPhone } = seats[at];
    const mayEnter = isHost && list.visible && list.awaited;
    const detail =
      isHost && list.awaited && (hasPhone ? "On their own phone" : "Tap to enter this list");
    return item(
      mayEnter && `#/game/${id}/list/${list.seat}`,
      avatar(name),
      caption(name, detail),
      status(list),
    );
  });
  if (!isHost) return card("The table", menu(rows));
  const waiting = seats.filter((_, at) => round.lists[at].awaited).map((seat) => seat.name);
  const close = async () => {
    const detail = `${joined(waiting)} will be scored on what is there so far.`;
    if (waiting.length && !(await confirmed("Close the round?", detail, "Close it"))) return;
    await live.change("PUT", `${live.roundPath}/closed`, { closed: true });
  };
  const takeBack = async () => {
    await api("DELETE", live.roundPath);
    go(`#/game/${id}/pad`);
  };
  return card(
    "The lists",
    menu(rows),
    h(
      "div.row.even",
      button("Enter points", () => enterPoints(live, round)),
      button("Close round", close),
    ),
    round.may_take_back && !round.board && button("Take back this round", takeBack, "plain"),
  );
}
