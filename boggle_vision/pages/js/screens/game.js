// The frame around a game: it keeps the game fresh, and picks what each tab shows.

import { h, slot } from "../lib/dom.js";
import { LiveGame } from "../lib/live.js";
import { followRematch } from "../lib/session.js";
import { goalText } from "../lib/text.js";
import { explain, header } from "../parts/controls.js";
import { go } from "../parts/host.js";
import { icon } from "../parts/icons.js";
import { alarmWatch } from "../parts/timer.js";
import { shutOut } from "./home.js";
import { scorePad } from "./pad.js";
import { players } from "./players.js";
import { results } from "./results.js";
import { openRound } from "./round.js";

const TICK_MS = 200;

/** `tab` is round, list, pad or players. `detail` is a round's number, or the list's seat. */
export function gameScreen(root, id, tab = "round", detail) {
  const [top, body, tabs] = [slot(), slot(), slot()];
  let view = {};
  let rounds = Infinity;
  const live = new LiveGame(id, Number(tab === "round" && detail) || 0, update, fail);
  const watch = alarmWatch(live);
  const ticker = setInterval(tick, TICK_MS);
  top.setAttribute("aria-live", "polite"); // so that the results are announced when they come
  root.append(top, h("main", body), tabs);

  function tick() {
    watch();
    view.tick?.();
  }

  function update(game) {
    if (game.rematch && !game.is_host) {
      followRematch(game.rematch);
      return go(`#/game/${game.rematch}`);
    }
    // A player who is still looking back must not miss the start of the next round.
    if (game.pad.length > rounds && !game.is_host && (tab !== "round" || detail))
      go(`#/game/${id}`);
    rounds = game.pad.length;
    const list = game.round?.lists.find((one) => one.seat === detail);
    if (tab === "list" && (game.round?.closed || !list?.visible || list.state === "in"))
      return location.replace(`#/game/${id}`);
    const [title, key, create] = choose(live, tab, detail);
    const goal = h("span.badge", goalText(game.goal));
    top.show(title, () => header(title, tab === "list" && `#/game/${id}`, goal));
    tabs.show(true, () => tabBar(game, tab));
    body.show([title, key], () => {
      view = create();
      return view.element;
    });
    view.update?.();
    tick();
  }

  function fail(error) {
    if (detail && error.code === "not-found") return go(`#/game/${id}`);
    if (!["no-link", "not-found", "not-allowed"].includes(error.code)) return explain(error);
    stop();
    shutOut(root, error);
  }

  function stop() {
    live.stop();
    clearInterval(ticker);
  }
  return stop;
}

/** The title; a key that changes when the view must be built again; and its builder. */
function choose(live, tab, detail) {
  const { round, my_seat: mySeat, revision } = live.game;
  if (tab === "pad") return ["Score pad", revision, () => ({ element: scorePad(live) })];
  if (tab === "players" || !round) return ["Players", null, () => players(live)];
  const title = `Round ${round.number}`;
  if (round.closed) return [`${title} results`, revision, () => ({ element: results(live) })];
  return [title, null, () => openRound(live, tab === "list" ? detail : mySeat)];
}

function tabBar(game, current) {
  const base = `#/game/${game.id}`;
  const tab = (href, picture, label, ...names) =>
    h("a", { href, "aria-current": names.includes(current) && "page" }, icon(picture), label);
  return h(
    "nav.tabs",
    { "aria-label": "Game" },
    tab(base, "dice", "Round", "round", "list"),
    tab(`${base}/pad`, "pad", "Score pad", "pad"),
    tab(`${base}/players`, "people", "Players", "players"),
    game.is_host ? tab("#/", "home", "Home") : tab("#/check", "search", "Check"),
  );
}
