// The frame around a game: it keeps the game fresh, and shows the part that the address names.

import { gameHash, go, roundHash } from "../lib/addresses.js";
import { ApiError, call, isPassing } from "../lib/api.js";
import { html, keyed, redraw } from "../lib/html.js";
import { playIn } from "../lib/language.js";
import { LiveGame } from "../lib/live.js";
import { say } from "../lib/say.js";
import { isHost, moveTo } from "../lib/session.js";
import { explain, iconButton, toast } from "../parts/controls.js";
import { header, waiting } from "../parts/layout.js";
import { PensDownWatch } from "../round/watch.js";
import { shutOutPage } from "../screens/shut-out.js";
import { openMenu } from "./menu.js";
import { gameNotices } from "./notices.js";
import { partOf } from "./parts.js";
import { unpackCarriedWords } from "./seat.js";

const TICK_MS = 200;

/** @param {string} id @param {string} name of a part @param {string} number of a round, or 0 for
 * the current one @param {string} seat whose list @returns {Page} */
export function gamePage(id, name = "round", number = "0", seat = "") {
  /** @type {(import("./parts.js").Part & Page) | undefined} */
  let part;
  /** @type {Page | undefined} */
  let shutOut;
  /** @type {Game | undefined} */
  let before;
  let hasLeft = false;
  const live = new LiveGame(id, Number(number) || 0, { change, moved, error: fail });
  const watch = new PensDownWatch(live);
  const ticker = setInterval(() => {
    if (live.hasCome) watch.tick();
    if (part?.hasClock) redraw();
  }, TICK_MS);

  function change() {
    const { game } = live;
    // A player who is still looking back must not miss the start of the next round.
    const isNewRound = before && game.live && game.live.id !== before.live?.id;
    const hasClosed = before?.round && !before.round.closed && game.round?.closed;
    before = game;
    if (game.live || !game.pad.length) playIn(game.language);
    if (isNewRound && !game.is_host) go(gameHash(id));
    else if (hasClosed && !["pad", "players"].includes(name)) location.replace(roundHash(live));
    unpackCarriedWords(game);
    watch.update();
    redraw();
  }

  /** @param {unknown} error */
  async function fail(error) {
    if (!(error instanceof ApiError)) throw error;
    if (Number(number) && error.code === "not-found") return location.replace(gameHash(id));
    if (!["no-link", "not-found", "not-allowed"].includes(error.code)) return explain(error);
    if (isHost() && error.code === "not-found") {
      toast(say.game.gone);
      return location.replace("#/");
    }
    try {
      // The host may have deleted a rematch, and gone back to the game before it.
      const game = !isHost() && (await call("GET /whereabouts")).game;
      if (game && game !== id) return moved(game);
    } catch (second) {
      if (isPassing(second)) return;
    }
    if (hasLeft) return; // its seat, say, and the link that it now holds is good
    leave();
    shutOut = shutOutPage(error);
    redraw();
  }

  /** A part keeps its page, and so its state, for as long as its key stays. */
  function currentPart() {
    const wanted = partOf(live, name, seat);
    if (part?.key === wanted.key) return Object.assign(part, { title: wanted.title });
    part?.leave?.();
    part = { ...wanted, ...wanted.open() };
    queueMicrotask(startAtTheTop);
    return part;
  }

  function view() {
    if (shutOut) return shutOut.view();
    if (!live.hasCome)
      return html`${header(say.game.title, isHost() ? "#/" : null)}<main>${waiting()}</main>`;
    const { key, title, isAside, view } = currentPart();
    const more = iconButton("more", say.game.more, () => openMenu(live, leave), "bare");
    return html`
      ${header(title, isAside ? roundHash(live) : null, more)}
      <main>${gameNotices(live)}${keyed(key, view())}</main>`;
  }

  function leave() {
    hasLeft = true;
    live.stop();
    clearInterval(ticker);
    part?.leave?.();
    watch.leave();
  }
  return { view, leave };
}

/** @param {string} game */
function moved(game) {
  moveTo(game);
  location.replace(gameHash(game));
}

/** Focus tells a screen reader of the change, and keeps a keyboard's place. */
function startAtTheTop() {
  scrollTo(0, 0);
  const heading = document.querySelector("main [data-start]") ?? document.querySelector("h1");
  if (!document.querySelector("dialog[open]"))
    /** @type {HTMLElement | null} */ (heading)?.focus({ preventScroll: true });
}
