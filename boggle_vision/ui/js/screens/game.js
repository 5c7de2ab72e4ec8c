// The frame around a game: it keeps the game fresh, and picks what each tab shows.

import { api, isPassing } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { LiveGame } from "../lib/live.js";
import { undelivered } from "../lib/outbox.js";
import { isHost, moveTo } from "../lib/session.js";
import { goalText } from "../lib/text.js";
import { explain, header } from "../parts/controls.js";
import { roundHash } from "../parts/host.js";
import { icon } from "../parts/icons.js";
import { elsewhereNotice, lateNotices, undeliveredNotice } from "../parts/notices.js";
import { pensDownWatch } from "../parts/pens-down.js";
import { seatBar, unpackCarriedWords } from "../parts/seat.js";
import { checkPanel } from "./check.js";
import { shutOut } from "./home.js";
import { scorePad } from "./pad.js";
import { players } from "./players.js";
import { results } from "./results.js";
import { oneList, openRound } from "./round.js";
import { tableScreen } from "./table.js";

const TICK_MS = 200;

/** `tab` is round, table, list, pad, players or check. The first three name a round, and a list its seat. */
export function gameScreen(root, id, tab = "round", number = 0, seat = null) {
  const [top, mine, lost, news, body, tabs] = [slot(), slot(), slot(), slot(), slot(), slot()];
  const home = `#/game/${id}`;
  let view = {};
  let liveRound;
  let shownTitle;
  let wasOpen = false;
  const live = new LiveGame(id, Number(number) || 0, { change: update, moved, error: fail });
  const watch = pensDownWatch(live);
  const ticker = setInterval(tick, TICK_MS);
  top.setAttribute("aria-live", "polite"); // so that the results are announced when they come
  root.append(top, h("main", mine, lost, news, body), tabs);

  function tick() {
    view.tick?.();
    watch.tick();
    const words = undelivered();
    lost.show(words, () => undeliveredNotice(words));
  }

  function update(game) {
    // A player who is still looking back must not miss the start of the next round.
    const isNewRound = liveRound !== undefined && game.live && game.live.id !== liveRound;
    liveRound = game.live?.id ?? null;
    if (isNewRound && !game.is_host && (tab !== "round" || number)) return location.assign(home);
    if (tab === "list" && !game.seats.some((one) => one.id === seat)) return location.replace(home);
    if (tab === "table" && !game.round?.table)
      return location.replace(game.round ? roundHash(game) : home);
    // A list that closes its round leads to the results.
    if (tab === "list" && wasOpen && game.round.closed) return location.replace(roundHash(game));
    wasOpen = !game.round?.closed;
    unpackCarriedWords(game);
    const [title, key, create] = choose(live, tab, seat);
    const back = ["list", "table"].includes(tab) && roundHash(game);
    if (title !== shownTitle) scrollTo(0, 0); // a new round, or its results, starts at the top
    shownTitle = title;
    top.show(title, () => header(title, back, h("span.badge", goalText(game.goal))));
    const me =
      ["round", "players"].includes(tab) && game.seats.find((one) => one.id === game.my_seat);
    mine.show(me?.name ?? null, () => me && seatBar(live, stop));
    const showsResults = tab === "round" && game.round?.closed && game.round.number;
    news.show([game.late_rounds, game.phones_elsewhere, game.live?.id, showsResults], () => [
      lateNotices(game, showsResults),
      elsewhereNotice(live),
    ]);
    tabs.show(true, () => tabBar(game, tab));
    body.show([title, key], () => {
      view.leave?.();
      view = create();
      return view.element;
    });
    view.update?.();
    watch.update();
    tick();
  }

  function moved(game) {
    moveTo(game);
    location.replace(`#/game/${game}`);
  }

  async function fail(error) {
    if (Number(number) && error.code === "not-found") return location.replace(home);
    if (!["no-link", "not-found", "not-allowed"].includes(error.code)) return explain(error);
    try {
      // The host may have deleted a rematch, and gone back to the game before it.
      const { game } = isHost() ? {} : await api("GET", "/whereabouts");
      if (game && game !== id) return moved(game);
    } catch (second) {
      if (isPassing(second)) return;
    }
    stop();
    shutOut(root, error);
  }

  function stop() {
    live.stop();
    clearInterval(ticker);
    view.leave?.();
    watch.leave();
  }
  return stop;
}

/** The title; a key that changes when the view must be built again; and its builder. */
function choose(live, tab, seat) {
  const { round, my_seat: mySeat, revision } = live.game;
  if (tab === "pad") return ["Score pad", revision, () => ({ element: scorePad(live) })];
  if (tab === "check") return ["Check a word", !live.game.live, () => ({ element: checkPanel() })];
  if (tab === "players" || !round) return ["Players", null, () => players(live)];
  const title = `Round ${round.number}`;
  if (tab === "list") return [title, [round.id, round.closed], () => oneList(live, seat)];
  if (tab === "table") return [`${title} table`, round.id, () => tableScreen(live)];
  if (round.closed) return [`${title} results`, revision, () => ({ element: results(live) })];
  return [title, [round.id, mySeat], () => openRound(live)];
}

function tabBar(game, current) {
  const base = `#/game/${game.id}`;
  const tab = (href, picture, label, ...names) =>
    h("a", { href, "aria-current": names.includes(current) && "page" }, icon(picture), label);
  return h(
    "nav.tabs",
    { "aria-label": "Game" },
    tab(base, "dice", "Round", "round", "table", "list"),
    tab(`${base}/pad`, "pad", "Score pad", "pad"),
    tab(`${base}/players`, "people", "Players", "players"),
    game.is_host ? tab("#/", "home", "Home") : tab(`${base}/check`, "search", "Check", "check"),
  );
}
