// What the host does to a round, wherever it is offered.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { joined } from "../lib/text.js";
import { boardView, trayOf, typeBoard } from "./board.js";
import { button, card, form, submit } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./icons.js";
import { uploadButton } from "./upload.js";

export function go(hash) {
  location.hash = hash;
}

export function trayCard(live) {
  const { round, rules, is_host: isHost } = live.game;
  const size = round.rows?.length ?? rules.size;
  const path = live.roundPath;
  if (!isHost) return round.rows && card("The tray", boardView(trayOf(live, round)));
  const useLetters = (letters) => live.change("PUT", `${path}/board`, { letters });
  const setFace = (row, column, face) => live.change("PUT", `${path}/die`, { row, column, face });
  const snap = (file, options) => live.change("PUT", `${path}/tray`, file, options);
  const doubtful = round.dice.some((die) => die.doubtful);
  return card(
    "The tray",
    round.rows && boardView(trayOf(live, round), setFace),
    size !== rules.size &&
      h(
        "p.notice",
        `This tray is ${size}×${size}, not ${rules.size}×${rules.size}, so it is scored as that edition.`,
      ),
    round.rows &&
      h("p.quiet.centre", doubtful ? "Check each die marked ?" : "Tap a die to change it."),
    doubtful && button("They are all right", () => useLetters(round.board), "primary"),
    h(
      "div.row",
      uploadButton([icon("camera"), round.rows ? "Retake" : "Snap the tray"], snap, {
        style: round.rows ? "grow" : "grow.primary",
      }),
      button("Type it", () => typeBoard(round.board, useLetters)),
    ),
  );
}

export function enterPoints(live, round) {
  const path = `${live.path}/rounds/${round.number}`;
  const inputs = round.lists.map((list) =>
    // The telephone keypad is the only numeric one with a plus sign.
    h("input", { inputmode: "tel", autocomplete: "off", value: list.entered_points }),
  );
  const save = () => {
    const points = Object.fromEntries(round.lists.map((list, at) => [list.seat, inputs[at].value]));
    return live.change("PUT", `${path}/points`, { points });
  };
  return openDialog(`Points for round ${round.number}`, (close) =>
    form(
      "stack",
      async () => close(await save()),
      h("small", "Type 14, or a sum such as 1+2+11. A box left empty keeps that player's list."),
      live.game.seats.map((seat, at) => h("label.row.even", h("strong", seat.name), inputs[at])),
      submit("Save points"),
    ),
  );
}

/** The winner's banner, or the button that moves the game on. */
export function whatNext(live) {
  const { game } = live;
  const winners = game.seats.filter((seat) => seat.won);
  const number = game.next_round;
  const nextRound = async () => {
    await live.change("PUT", `${live.path}/rounds/${number}`);
    go(`#/game/${game.id}`);
  };
  if (!game.over) return number && button(`Start round ${number}`, nextRound, "primary");
  const names = joined(winners.map((seat) => seat.name));
  const rematch = async () => go(`#/game/${(await api("POST", `${live.path}/rematch`)).game}`);
  return h(
    "section.card.banner",
    icon("cup"),
    h(
      "h2",
      winners.length > 1
        ? `${names} tie on ${winners[0].total}`
        : `${names} wins with ${winners[0].total}`,
    ),
    number && button("Play a deciding round", nextRound, "primary"),
    game.is_host && button("Rematch", rematch, winners.length > 1 ? "" : "primary"),
  );
}
