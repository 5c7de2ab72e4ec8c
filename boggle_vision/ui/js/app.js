// Show the screen that the address names.

import { ApiError } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { flush, tryRefusedAgain } from "./lib/outbox.js";
import { acceptLink, invitedGame, isHost, token } from "./lib/session.js";
import { setting } from "./lib/setting.js";
import { recall } from "./lib/storage.js";
import { guardAgainstDoubleTaps } from "./lib/taps.js";
import { enterLeftPastes } from "./parts/paste.js";
import { checkWord } from "./screens/check.js";
import { familyScreen } from "./screens/family.js";
import { gameScreen } from "./screens/game.js";
import { history as historyScreen } from "./screens/history.js";
import { home, shutOut } from "./screens/home.js";
import { join } from "./screens/join.js";
import { newGame } from "./screens/new-game.js";

const HOST_SCREENS = new Map([
  ["new", newGame],
  ["check", checkWord],
  ["history", historyScreen],
  ["family", familyScreen],
]);

let leave;

async function show(root, [name, ...rest]) {
  if (!isHost() && !token()) return shutOut(root);
  if (!isHost() && !recall("seat")) return join(root);
  if (name === "game" && (isHost() || rest[0] === invitedGame())) leave = gameScreen(root, ...rest);
  else if (isHost()) await (HOST_SCREENS.get(name) ?? home)(root);
  else location.replace(`#/game/${invitedGame()}`);
}

async function route() {
  const destination = acceptLink(location.hash);
  // The key leaves the address bar, where a glance or a shared link would give it away.
  if (destination) {
    history.replaceState(null, "", destination);
    tryRefusedAgain();
  }
  leave?.();
  leave = null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const root = h("div");
  document.getElementById("app").replaceChildren(root);
  scrollTo(0, 0);
  try {
    await show(root, location.hash.split("/").slice(1).map(encodeURIComponent));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    shutOut(root, error);
  }
  if (document.activeElement === document.body) root.querySelector("h1")?.focus();
}

export async function start(chosen) {
  Object.assign(setting, chosen);
  addEventListener("hashchange", route);
  guardAgainstDoubleTaps();
  await route();
  enterLeftPastes();
  flush();
}
