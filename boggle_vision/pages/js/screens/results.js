// A closed round: the scores, what is still in doubt, and every word's verdict.

import { h } from "../lib/dom.js";
import { Draft } from "../lib/draft.js";
import { counted, joined } from "../lib/text.js";
import { addWord, listPath, readingQuestion, strikeQuestion } from "../parts/amend.js";
import { avatar, button, caption, card, menu } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { enterPoints, go, trayCard, whatNext } from "../parts/host.js";
import { picture } from "../parts/photos.js";
import { verdictRow } from "../parts/verdict.js";

export function results(live) {
  const { round, is_host: isHost, over } = live.game;
  const found = round.results;
  const reopen = async () => {
    await live.change("PUT", `${live.roundPath}/closed`, { closed: false });
    go(`#/game/${live.game.id}`);
  };
  return [
    found && doubts(live, found),
    over && whatNext(live),
    scoreboard(live.game),
    !over && whatNext(live),
    found && ownFirst(live.game).map((at) => playerCard(live, found.players[at], at)),
    found && missedCard(live, found),
    (found || isHost) && trayCard(live),
    isHost &&
      h(
        "div.row.even",
        button("Enter points", () => enterPoints(live, round)),
        button("Reopen round", reopen),
      ),
  ];
}

const ownFirst = ({ seats, my_seat: mine }) =>
  [...seats.keys()].sort((a, b) => (seats[b].id === mine) - (seats[a].id === mine));

function scoreboard({ seats, pad, round }) {
  const { points, totals } = pad[round.number - 1];
  const best = Math.max(...points);
  const tile = (seat, at) =>
    h(
      "li",
      { class: best > 0 && points[at] === best && "best" },
      h("span", seat.name),
      h("strong", points[at] ?? "–"),
      h("small", `total ${totals[at]}`),
    );
  return h("ul.scoreboard", { "aria-label": "Points this round" }, seats.map(tile));
}

function doubts(live, { questions, hints }) {
  const { round, seats, is_host: isHost } = live.game;
  const doubtfulDice = round.dice.filter((die) => die.doubtful).length;
  if (!questions.length && !hints.length && !doubtfulDice) return null;
  const question = ({ seat, entry, also_on: others }) => {
    const at = seats.findIndex(({ id }) => id === seat);
    const word = round.lists[at].words[entry];
    if (!others.length)
      return readingQuestion(live, seat, word, `What did ${seats[at].name} write?`);
    const prompt = `${seats[at].name} crossed out ${word.text.toUpperCase()}, which ${joined(others)} wrote too. Why?`;
    return strikeQuestion(live, seat, word, prompt);
  };
  const hint = ({ cell: [row, column], face, read_as: readAs, text }) => {
    const set = (shown) => () =>
      live.change("PUT", `${live.roundPath}/die`, { row, column, face: `[${shown}]` });
    const answers = [
      button(`Change it to ${face}`, set(face)),
      button(`It is ${readAs}`, set(readAs)),
    ];
    return h("div.question", h("p", text), isHost && h("div.row.even", answers));
  };
  const atStake = questions.reduce((sum, one) => sum + one.at_stake, 0);
  return card(
    "Not settled yet",
    doubtfulDice > 0 && h("p.notice", "The tray below has dice marked ? that nobody has checked."),
    hints.map(hint),
    atStake > 0 &&
      h("p", `At stake: ${counted(atStake, "point")}, on ${counted(questions.length, "word")}.`),
    isHost ? questions.map(question) : h("p.quiet", "The host can settle this."),
  );
}

function playerCard(live, player, at) {
  const { round, seats, is_host: isHost } = live.game;
  const [list, { name }] = [round.lists[at], seats[at]];
  const pages = Object.keys(list.pages).map((photo, n) =>
    picture(`${live.path}/photos/${photo}`, `Page ${n + 1}`),
  );
  const unsent = Draft.unsent(listPath(live, list.seat), list);
  const detail =
    list.entered_points === null
      ? `Found ${(player.share * 100).toFixed(1)}% of the board`
      : "Points entered directly";
  return h(
    "section.card.verdicts",
    { "aria-label": `${name}'s words` },
    h("h2.row", avatar(name), caption(name), h("span.points", counted(player.points, "point"))),
    menu(
      player.words.map((verdict) =>
        verdictRow(live, verdict, list.seat, list.words[verdict.entry]),
      ),
    ),
    unsent.length > 0 &&
      h("p.notice", `These never reached the table: ${unsent.join(", ")}. The host can add them.`),
    h(
      "div.row",
      h("small.grow", detail),
      pages.length > 0 &&
        button("Paper", () => openDialog(`${name}'s paper`, () => pages), "plain"),
      isHost && button("Add word", () => addWord(live, list.seat), "plain"),
    ),
  );
}

const missedCard = (live, found) =>
  h(
    "section.card.verdicts",
    h("h2", "The best that nobody found"),
    menu(found.missed.map((verdict) => verdictRow(live, verdict))),
    h(
      "small",
      `The board held ${counted(found.board_words, "word")}, worth ${counted(found.board_points, "point")}.`,
    ),
  );
