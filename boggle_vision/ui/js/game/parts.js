// Which page a game's address stands for, as the game is now.

import { say } from "../lib/say.js";
import { Dispute } from "../parts/dispute.js";
import { isUploading } from "../parts/upload.js";
import { listPage } from "../round/list.js";
import { listsPage } from "../round/lists.js";
import { ownListPage, writesHere } from "../round/own-list.js";
import { pensAreDown, pensDownPage } from "../round/pens-down.js";
import { playingPage } from "../round/playing.js";
import { sheetsLeft } from "../round/sheets.js";
import { photosPage } from "../round/table-photos.js";
import { trayOf, trayPage } from "../round/tray.js";
import { endingPage } from "../scoring/ending.js";
import { playhead } from "../scoring/playhead.js";
import { questionsToAsk } from "../scoring/questions/open.js";
import { questionsAgainPage, questionsPage } from "../scoring/questions/page.js";
import { resultsPage } from "../scoring/results.js";
import { revealPage } from "../scoring/reveal.js";
import { scoresPage } from "../scoring/scores.js";
import { padPage } from "./pad.js";
import { playersPage } from "./players.js";

/** One that `isAside` leads back to the round, and one that `hasClock` is drawn again as time goes.
 * @typedef {{ key: string, title: string, isAside: boolean, hasClock: boolean, open: () => Page }} Part */
/** @typedef {(live: Live, seat: string) => Page} Opener */

/** @param {Live} live @param {string} name @param {string} seat @returns {Part} */
export function partOf(live, name, seat) {
  const { round } = live.game;
  const aside = asideOf(live, name, seat);
  const [title, opener] =
    aside ||
    (round
      ? [
          (round.deciding ? say.game.decider : say.common.round)({ number: round.number }),
          stageOf(live),
        ]
      : [say.game.players, playersPage]);
  return {
    key: `${Boolean(aside)} ${opener.name} ${round?.id}`,
    title,
    isAside: Boolean(aside),
    hasClock: opener === revealPage || round?.closed === false,
    open: () => opener(live, seat),
  };
}

/** @param {Live} live @param {string} name @param {string} seat @returns {[string, Opener] | false} */
function asideOf(live, name, seat) {
  const { round, is_host: isHost } = live.game;
  if (name === "pad") return [say.game.pad, padPage];
  if (name === "players") return [say.game.players, playersPage];
  if (name === "check") return [say.dispute.title, checkPage];
  if (!round) return false;
  if (name === "tray") return [say.tray.title, trayPage];
  if (name === "results") return round.closed && [say.results.title, resultsPage];
  if (name === "list")
    return live.placeOf(seat) >= 0 && [say.lists.of({ name: live.nameOf(seat) }), listPage];
  if (!isHost) return false;
  if (name === "lists") return [say.lists.title, listsPage];
  if (name === "photos") return Boolean(round.table) && [say.photos.title, photosPage];
  return name === "questions" && [say.questions.title, questionsAgainPage];
}

/** A round's way: play, pens down, questions, the reveal, the scores.
 * @param {Live} live @returns {Opener} */
function stageOf(live) {
  const { is_host: isHost, over, pad } = live.game;
  const asks = () => isHost && questionsToAsk(live).length > 0;
  if (!live.round.closed) {
    if (writesHere(live)) return ownListPage;
    if (!pensAreDown(live)) return playingPage;
    return asks() && !isUploading() ? questionsPage : pensDownPage;
  }
  const { state } = playhead(live);
  if (state === "waiting" && isHost && isUploading()) return pensDownPage;
  if (state === "waiting" && asks()) return questionsPage;
  if (state === "waiting" && sheetsLeft(live)) return pensDownPage;
  if (state !== "over") return revealPage;
  const isLast = live.round.number === pad.findLastIndex((row) => row.counts) + 1;
  return over && isLast ? endingPage : scoresPage;
}

/** @param {Live} live @returns {Page} */
function checkPage(live) {
  const dispute = new Dispute(live.game.round?.rows ? trayOf(live) : null, live);
  return { view: () => dispute.view() };
}
