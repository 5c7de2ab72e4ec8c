// What the host does to a round, wherever it is offered.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { joined, wins } from "../lib/text.js";
import { boardView, trayOf, typeBoard } from "./board.js";
import { button, card, form, submit } from "./controls.js";
import { cornersQuery } from "./corners.js";
import { confirmed, openDialog } from "./dialogs.js";
import { icon } from "./icons.js";
import { photoButtons } from "./upload.js";

export function go(hash) {
  location.hash = hash;
}

/** The table's round has the plain address, which moves on with the game. */
export function roundHash({ id, round, live, pad }) {
  const isCurrent = round.number === (live?.number ?? pad.length);
  return isCurrent ? `#/game/${id}` : `#/game/${id}/round/${round.number}`;
}

export const roundNotices = ({ game: { round } }) => [
  !round.counts && h("p.notice", "The game ended before this round, so it does not count."),
  round.counts &&
    round.deciding &&
    h("p.notice", "A deciding round: only the tied leaders can win it."),
];

const RESCORED = "This round is finished, and every list will be scored again.";

export function trayCard(live, mayLead) {
  const contents = trayContents(live, mayLead);
  return contents && card("The tray", contents);
}

/** For the board as it is shown now: a retake on another phone may turn it under a dialog. */
export function setFace(live) {
  const { board } = live.game.round;
  return (row, column, face, answersHint = false) => {
    const die = { row, column, face, board, answers_hint: answersHint };
    return live.change("PUT", `${live.roundPath}/die`, die);
  };
}

export const traySender = (live) => (file, options) =>
  live.change("PUT", `${live.roundPath}/tray${cornersQuery(options)}`, file, options);

/** Without `mayLead`, the screen's primary button is elsewhere. */
export function trayContents(live, mayLead = true) {
  const { round, rules, is_host: isHost } = live.game;
  const size = round.rows?.length ?? rules.size;
  const path = live.roundPath;
  if (!isHost) return round.rows && boardView(trayOf(live, round));
  const useLetters = (letters) => live.change("PUT", `${path}/board`, { letters });
  const lead = mayLead ? "primary" : "";
  const snap = traySender(live);
  const isFinished = round.closed && round.rows;
  const ask = () => !isFinished || confirmed("Replace this round's tray?", RESCORED, "Replace it");
  const doubtful = round.dice.some((die) => die.doubtful);
  const unclear = round.dice.some((die) => die.unclear);
  return [
    round.rows && boardView(trayOf(live, round), setFace(live)),
    size !== rules.size &&
      h(
        "p.notice",
        `This tray is ${size}×${size}, not ${rules.size}×${rules.size}, so it is scored as that edition.`,
      ),
    round.rows &&
      h("p.quiet.centre", unclear ? "Check each die marked ?" : "Tap a die to change it."),
    doubtful &&
      button(
        unclear ? "They are all right" : "This is the board",
        () => useLetters(round.board),
        lead,
      ),
    h(
      "div.row.wrap",
      photoButtons(round.rows ? "Retake" : "Snap the tray", snap, {
        style: round.rows ? "" : lead,
        ask,
        sendTray: snap,
      }),
      button("Type it", () => typeBoard(round.board, useLetters, isFinished && RESCORED)),
    ),
  ];
}

export function enterPoints(live, round) {
  const path = `${live.path}/rounds/${round.number}`;
  const inputs = round.lists.map((list) =>
    // The telephone keypad is the only numeric one with a plus sign.
    h("input", { inputmode: "tel", autocomplete: "off", value: list.entered_points }),
  );
  const save = () => {
    // Another device may have corrected a box that was not touched here.
    const boxes = round.lists.map((list, at) => [list.seat, inputs[at]]);
    const touched = boxes.filter(([, input]) => input.value !== input.defaultValue);
    const points = Object.fromEntries(touched.map(([seat, input]) => [seat, input.value]));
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

const openRoundLink = (game, row, number) =>
  !row.closed &&
  h("a.button", { href: `#/game/${game.id}/round/${number}` }, `Round ${number} is still open`);

function noWinnerYet({ id, held_by: rounds }, onScreen) {
  const link = (number) =>
    number !== onScreen &&
    h("a.button", { href: `#/game/${id}/round/${number}` }, `See round ${number}`);
  return card("No winner yet", h("p", "Words may be missing from a list."), rounds.map(link));
}

/** The winner's banner, or the button that moves the game on. `onScreen` is a round's number. */
export function whatNext(live, onScreen = null) {
  const { game } = live;
  const winners = game.seats.filter((seat) => seat.won);
  const number = game.next_round;
  const mayMovePhones = () => {
    const detail = "They are in a round of another game, which keeps their words.";
    return !game.phones_elsewhere?.is_live || confirmed("Move the phones?", detail, "Move them");
  };
  const nextRound = async () => {
    if (!(await mayMovePhones())) return;
    await live.change("PUT", `${live.path}/rounds/${number}`);
    go(`#/game/${game.id}`);
  };
  const stillOpen = game.is_host && game.pad.flatMap((row, at) => openRoundLink(game, row, at + 1));
  if (game.held_by.length) return noWinnerYet(game, onScreen);
  if (!game.over) return number ? button(`Start round ${number}`, nextRound, "primary") : stillOpen;
  const names = joined(winners.map((seat) => seat.name));
  const rematch = async () => go(`#/game/${(await api("POST", `${live.path}/rematch`)).game}`);
  return h(
    "section.card.banner",
    icon("cup"),
    h(
      "h2",
      winners.length > 1
        ? `${names} tie on ${winners[0].total}`
        : `${wins(names)} with ${winners[0].total}`,
    ),
    game.late_rounds.some((late) => late.game === game.id) &&
      h("p", "For now: late words are still to be ruled on."),
    stillOpen,
    number && button("Play a deciding round", nextRound, "primary"),
    game.is_host && button("Rematch", rematch, winners.length > 1 ? "" : "primary"),
  );
}
