// Lead to the home screen. On an iPhone that comes before the first game, which could not follow.

import { html, redraw } from "../lib/html.js";
import { isIphone, isIphoneTab } from "../lib/iphone.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";

/** @typedef {Event & { prompt: () => Promise<{ outcome: string }> }} InstallPrompt */

const words = say.homeScreen;
/** @type {InstallPrompt | null} */
let installPrompt = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {InstallPrompt} */ (event);
  redraw();
});

export const isOnHomeScreen = () =>
  Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;

export const howToInstall = () =>
  !installPrompt && (isIphone() ? words.howOnIphone : words.howElsewhere);

/** Where the browser offers one. @param {Action} afterwards once it is installed */
export function installButton(afterwards) {
  const asking = installPrompt;
  const install = async () => {
    installPrompt = null; // each can be shown once
    if ((await asking?.prompt())?.outcome === "accepted") afterwards();
  };
  return asking && button(words.install, install);
}

/** Call it once the screens have started, since a change of screen closes every sheet. */
export function askBeforeFirstGame() {
  function ask() {
    const isFirst = location.hash === "#/new" && !recall("recent")?.length;
    if (!(isFirst && isIphoneTab()) || recall("plays-in-tab")) return;
    openDialog(words.first, (close) => [
      html`<p>${words.why}</p>`,
      html`<ol class="steps-in-order">${[words.tapShare, words.tapAdd, words.openIt].map((step) => html`<li>${step}</li>`)}</ol>`,
      button(words.playHere, () => close(remember("plays-in-tab", true)), "plain"),
    ]);
  }
  addEventListener("hashchange", ask);
  ask();
}
