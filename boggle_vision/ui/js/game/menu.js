// All that is not the next step.

import { gameHash, partHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { screensChoice } from "../lib/language.js";
import { say } from "../lib/say.js";
import { openDialog } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { caption, item, menu } from "../parts/layout.js";
import { closeRound, enterPoints, reopenRound, takeBackRound } from "../round/closing.js";
import { chooseTyping, hasChosenTyping } from "../round/own-list.js";
import { resetTimer, timerState, undoStop } from "../round/timer.js";
import { playhead, skipReveal } from "../scoring/playhead.js";
import { changeDictionary } from "./dictionary.js";
import { leaveSeat } from "./seat.js";

/** @typedef {[import("../parts/icons.js").Icon, string, string | Action]} Entry */

/** @param {Live} live @param {() => void} stop ends the game's page */
export const openMenu = (live, stop) =>
  openDialog(say.game.more, (close) => {
    const row = (/** @type {Entry} */ [picture, label, target]) => {
      const act = () => {
        close();
        return typeof target === "string" ? location.assign(target) : target();
      };
      return item(act, [icon(picture), caption(label)]);
    };
    const groups = [places(live), actions(live, stop)].map((group) => group.filter((one) => !!one));
    return html`<div class="more">${groups.map((group) => menu(group.map(row)))}</div>`;
  });

/** @param {Live} live @returns {(Entry | false | null)[]} */
function places(live) {
  const { id, round, is_host: isHost } = live.game;
  return [
    ["pad", say.game.pad, gameHash(id, "pad")],
    ["people", say.game.players, gameHash(id, "players")],
    round?.results ? ["search", say.results.title, partHash(live, "results")] : null,
    round && isHost && ["pencil", say.lists.title, partHash(live, "lists")],
    round && Boolean(isHost || round.rows) && ["dice", say.tray.title, partHash(live, "tray")],
    round?.table ? ["picture", say.photos.title, partHash(live, "photos")] : null,
    !live.game.live && ["search", say.dispute.title, gameHash(id, "check")],
    isHost && ["home", say.game.home, "#/"],
  ];
}

/** @param {Live} live @param {() => void} stop @returns {(Entry | false | null)[]} */
function actions(live, stop) {
  const { round, is_host: isHost, my_seat: seat } = live.game;
  if (!isHost)
    return [
      playhead(live).state !== "over" && ["next", say.reveal.skipIt, () => skipReveal(live)],
      ["people", seat ? say.seat.notMe : say.seat.takeOne, () => leaveSeat(live, stop)],
      ["book", say.common.screensLanguage, () => openDialog(say.game.more, screensChoice)],
    ];
  /** @type {Entry} */
  const dictionary = ["book", say.rescoring.change, () => changeDictionary(live)];
  if (!round) return [dictionary];
  const isOpen = !round.closed;
  const types = hasChosenTyping();
  return [
    isOpen &&
      seat !== null && [
        "pencil",
        types ? say.game.onPaper : say.game.typeHere,
        () => chooseTyping(!types),
      ],
    round.may_undo_stop && ["clock", say.timer.undoStop, () => undoStop(live)],
    isOpen && timerState(live) !== "ready" && ["again", say.timer.reset, () => resetTimer(live)],
    dictionary,
    ["plus", say.closing.enterPoints, () => enterPoints(live)],
    isOpen
      ? ["tick", say.closing.score, () => closeRound(live)]
      : ["again", say.closing.reopen, () => reopenRound(live)],
    round.may_take_back && ["close", say.closing.takeBack, () => takeBackRound(live)],
  ];
}
