// A closed round: what is still in doubt, the scores, and every word's verdict.

import { h } from "../lib/dom.js";
import { counted, possessive } from "../lib/text.js";
import { addWord } from "../parts/amend.js";
import { avatar, button, caption, menu } from "../parts/controls.js";
import { enterPoints, roundNotices, trayCard, whatNext } from "../parts/host.js";
import { notes } from "../parts/list.js";
import { questionsCard } from "../parts/questions.js";
import { undoStopButton } from "../parts/timer.js";
import { verdictRow } from "../parts/verdict.js";

export function results(live) {
  const { round, is_host: isHost, over } = live.game;
  const found = round.results;
  const reopen = () => live.change("PUT", `${live.roundPath}/closed`, { closed: false });
  return [
    found && questionsCard(live),
    roundNotices(live),
    over && whatNext(live),
    scoreboard(live.game),
    !over && whatNext(live),
    undoStopButton(live),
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
  const element = h("ul.scoreboard", { "aria-label": "Points this round" }, seats.map(tile));
  element.style.setProperty("--letters", Math.max(...seats.map((seat) => seat.name.length)));
  return element;
}

function playerCard(live, player, at) {
  const { id, round, seats, is_host: isHost } = live.game;
  const [list, { name }] = [round.lists[at], seats[at]];
  const detail =
    list.entered_points === null
      ? `Found ${(player.share * 100).toFixed(1)}% of the board`
      : "Points entered directly";
  return h(
    "section.card.verdicts",
    { "aria-label": `${possessive(name)} words` },
    h("h2.row", avatar(name), caption(name), h("span.points", counted(player.points, "point"))),
    menu(
      player.words.map((verdict) =>
        verdictRow(live, verdict, list.seat, list.words[verdict.entry]),
      ),
    ),
    notes(list),
    h(
      "div.row.wrap",
      h("small.grow", detail),
      (isHost || list.page_list.length > 0) &&
        h("a.button.plain", { href: `#/game/${id}/list/${round.number}/${list.seat}` }, "Paper"),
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
