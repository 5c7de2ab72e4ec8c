// A closed round: the scores, what is still in doubt, the words that mattered, and the rest folded.

import { h } from "../lib/dom.js";
import { button } from "../parts/controls.js";
import { lessonOffer } from "../parts/handwriting.js";
import { enterPoints, roundNotices, whatNext } from "../parts/host.js";
import { playerCard } from "../parts/player-words.js";
import { questionsCard } from "../parts/questions.js";
import { rareCard } from "../parts/rare-words.js";
import { resultFolds } from "../parts/result-folds.js";
import { scoreboard } from "../parts/scoreboard.js";
import { sharedCard } from "../parts/shared-words.js";
import { tableLink } from "../parts/snap-table.js";
import { undoStopButton } from "../parts/timer.js";

export function results(live) {
  const { round, is_host: isHost } = live.game;
  const reopen = () => live.change("PUT", `${live.roundPath}/closed`, { closed: false });
  // Only the scoreboard, whose height no answer changes, stands above the questions.
  return h(
    "div.stack.results",
    scoreboard(live.game),
    round.results && questionsCard(live),
    roundNotices(live),
    whatNext(live, round.number),
    round.results && lessonOffer(live),
    undoStopButton(live),
    round.results && [
      rareCard(live),
      h(
        "div.columns",
        ownFirst(live.game).map((at) => playerCard(live, at)),
      ),
      sharedCard(live),
    ],
    resultFolds(live),
    round.table && h("div.card.folds", tableLink(live.game)),
    isHost &&
      h(
        "div.row.even",
        button("Enter points", () => enterPoints(live, round)),
        button("Reopen round", reopen),
      ),
  );
}

const ownFirst = ({ seats, my_seat: mine }) =>
  [...seats.keys()].sort((a, b) => (seats[b].id === mine) - (seats[a].id === mine));
