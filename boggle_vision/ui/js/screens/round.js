// An open round: the timer, the tray, and who is in.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { counted, possessive } from "../lib/text.js";
import { closeRound, isUnheard } from "../parts/close-round.js";
import { avatar, button, caption, card, item, menu } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { enterPoints, go, roundHash, roundNotices, trayCard } from "../parts/host.js";
import { listPanel } from "../parts/list.js";
import { paperNotice } from "../parts/paper.js";
import { listsAreDue, snapCard } from "../parts/snap-table.js";
import { startLeads, timerCard, timerState } from "../parts/timer.js";

export function openRound(live) {
  const seat = live.game.my_seat;
  const [timer, list] = [timerCard(live), seat && listPanel(live, seat, "Your list")];
  const [notices, snap, tray, table] = [slot(), slot(), slot(), slot()];
  const showTable = () => {
    const { round, seats } = live.game;
    const isDue = listsAreDue(live);
    const isWanted = isDue && (!round.rows || round.lists.some((one) => one.awaited));
    const leads = isWanted && !startLeads(live);
    snap.show([isDue, leads, round.table], () => isDue && snapCard(live, leads));
    tray.show([round.board, round.photo, round.dice, isWanted], () => trayCard(live, !isWanted));
    table.show([round.lists, seats, round.board, timerState(live)], () => tableCard(live));
  };
  return {
    element: [notices, timer.element, snap, list?.element, tray, table],
    update() {
      const { round, paper_problem: problem } = live.game;
      list?.update();
      notices.show([round.counts, problem], () => [roundNotices(live), paperNotice(live.game)]);
    },
    tick() {
      timer.tick();
      list?.tick();
      showTable();
    },
    leave: () => list?.leave(),
  };
}

/** A list on a screen of its own: for the host to enter, or to see or change its paper. */
export function oneList(live, seat) {
  const { round, seats } = live.game;
  const title = `${possessive(seats.find(({ id }) => id === seat).name)} list`;
  const timer = !round.closed && timerCard(live);
  const list = listPanel(live, seat, title);
  const before = round.lists.find((one) => one.seat === seat);
  const wasAwaited = before.awaited && !round.closed;
  return {
    element: [paperNotice(live.game), timer?.element, list.element],
    update() {
      const now = live.game.round.lists.find((one) => one.seat === seat);
      if (wasAwaited && !now.awaited) location.replace(roundHash(live.game));
      else list.update();
    },
    tick() {
      if (timer) timer.tick();
      list.tick();
    },
    leave: list.leave,
  };
}

function status(live, list) {
  if (list.entered_points !== null)
    return h("span.badge.good", counted(list.entered_points, "point"));
  if (isUnheard(live, list)) return h("span.badge.doubt", "Not heard from");
  if (list.state === "in" && !list.complete) return h("span.badge.doubt", "Incomplete");
  if (list.state === "in") return h("span.badge.good", "In");
  if (list.state === "checking") return h("span.badge.doubt", "Checking");
  return h("span.badge", list.word_count ? "Writing" : "Not in");
}

function whereItIs(live, list, seat) {
  const warning = list.page_list.find((page) => page.warning)?.warning ?? list.warnings[0];
  if (warning) return warning;
  if (isUnheard(live, list)) return "A phone may still hold words";
  if (!list.awaited) return "";
  if (seat.is_hosts) return "On this phone";
  return seat.has_phone ? "On their own phone" : "Tap to enter this list";
}

function tableCard(live) {
  const { round, seats, is_host: isHost, id } = live.game;
  const rows = round.lists.map((list, at) =>
    item(
      isHost && `#/game/${id}/list/${round.number}/${list.seat}`,
      avatar(seats[at].name),
      caption(seats[at].name, isHost && whereItIs(live, list, seats[at])),
      status(live, list),
    ),
  );
  if (!isHost) return card("The table", menu(rows));
  const takeBack = async () => {
    const detail = "It leaves the score pad, with its timer and any word still on a phone.";
    const isBegun = round.timer || seats.some((seat) => seat.has_phone);
    if (isBegun && !(await confirmed("Take back this round?", detail, "Take it back"))) return;
    await api("DELETE", live.roundPath);
    go(`#/game/${id}/pad`);
  };
  return card(
    "The lists",
    menu(rows),
    h(
      "div.row.even",
      button("Enter points", () => enterPoints(live, live.game.round)),
      button("Close round", () => closeRound(live)),
    ),
    round.may_take_back && !round.board && button("Take back this round", takeBack, "plain"),
  );
}
