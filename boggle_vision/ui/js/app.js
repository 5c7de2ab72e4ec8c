// Show the page that the address names.

import { gamePage } from "./game/page.js";
import { gameHash } from "./lib/addresses.js";
import { byId, mount } from "./lib/html.js";
import { flush, tryRefusedAgain } from "./lib/outbox.js";
import { dropOldPhotos } from "./lib/photos.js";
import { acceptLink, invitedGame, isHost, isWatching, token } from "./lib/session.js";
import { setting } from "./lib/setting.js";
import { recall } from "./lib/storage.js";
import { guardAgainstDoubleTaps } from "./lib/taps.js";
import { closeDialogs } from "./parts/dialogs.js";
import { enterLeftPastes } from "./round/paste.js";
import { familyPage } from "./screens/family.js";
import { historyPage } from "./screens/history.js";
import { homePage } from "./screens/home.js";
import { joinPage } from "./screens/join.js";
import { newGamePage } from "./screens/new-game.js";
import { shakePage } from "./screens/shake.js";
import { shutOutPage } from "./screens/shut-out.js";

const HOST_PAGES = new Map([
  ["new", newGamePage],
  ["shake", shakePage],
  ["history", historyPage],
  ["family", familyPage],
]);

let leave = () => {};

/** @param {string[]} address @returns {Page} */
function pageAt([name, id, ...rest]) {
  if (!isHost() && !token()) return shutOutPage();
  if (!(isHost() || recall("seat") || isWatching())) return joinPage();
  if (name === "game" && (isHost() || id === invitedGame())) return gamePage(id, ...rest);
  if (isHost()) return (HOST_PAGES.get(name) ?? homePage)();
  location.replace(gameHash(invitedGame()));
  return { view: () => null };
}

function route() {
  const destination = acceptLink(location.hash);
  // The key leaves the address bar, where a glance or a shared link would give it away.
  if (destination) {
    history.replaceState(null, "", destination);
    tryRefusedAgain();
  }
  leave();
  closeDialogs();
  dropOldPhotos();
  const root = document.createElement("div");
  byId("app").replaceChildren(root);
  const page = pageAt(location.hash.split("/").slice(1).map(encodeURIComponent));
  const unmount = mount(root, page.view);
  leave = () => {
    unmount();
    page.leave?.();
  };
  scrollTo(0, 0);
  root.querySelector("h1")?.focus();
}

/** @param {Partial<import("./lib/setting.js").Setting>} chosen */
export function start(chosen) {
  Object.assign(setting, chosen);
  addEventListener("hashchange", route);
  guardAgainstDoubleTaps();
  route();
  enterLeftPastes();
  flush();
}
