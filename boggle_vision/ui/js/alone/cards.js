// What the first screen and Family say about the app itself.

import { html } from "../lib/html.js";
import { isIphoneTab } from "../lib/iphone.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { backUpAll } from "../parts/backup.js";
import { button } from "../parts/controls.js";
import { caption, card, notice } from "../parts/layout.js";
import { getHandwriting, isGettingHandwriting } from "../parts/paper-problem.js";
import { stock } from "./downloads.js";
import { howToInstall, installButton, isOnHomeScreen } from "./home-screen.js";
import { mayBeCleared } from "./keeping.js";
import { showLicences } from "./licences.js";
import { phoneCheck } from "./phone-check.js";

const FORTNIGHT_MS = 14 * 86400_000;
const words = say.alone;

/** The most pressing, and none when all is well. @param {boolean} hasPlayed @returns {View} */
export const homeCards = (hasPlayed) =>
  (hasPlayed && backupReminder()) || installHint() || handwritingHint();

/** @param {import("./referee.js").LocalReferee} referee @returns {View} */
export const familyCards = (referee) => [
  needsBackup() && notice(risk()),
  card(
    words.thisApp,
    html`
      ${stock.isKnown && html`<p>${readiness()}</p>`}
      ${button(words.licences, () => showLicences(referee.release))}
      ${phoneCheck(referee)}`,
  ),
];

function readiness() {
  const { left, total } = stock.handwriting;
  if (!stock.hasEssentials) return words.notReady;
  return total && !left ? words.ready : words.readyForTyping;
}

/** @param {View} text @param {View} buttons */
const hint = (text, buttons) =>
  html`<section class="card hint">${text}<div class="row even">${buttons}</div></section>`;

/** @param {string} name under which that is remembered */
const notNow = (name) => button(words.notNow, () => remember(name, true), "plain");

const risk = () => (isIphoneTab() ? words.clearedInAWeek : words.mayBeCleared);

const needsBackup = () =>
  (mayBeCleared() || isIphoneTab()) && Date.now() - recall("backed-up") > FORTNIGHT_MS;

const backupReminder = () =>
  needsBackup() && hint(html`<p>${risk()}</p>`, button(say.backups.all, backUpAll));

function installHint() {
  if (isOnHomeScreen() || recall("no-install-hint")) return null;
  return hint(caption(say.homeScreen.keepIt, howToInstall()), [
    installButton(() => remember("no-install-hint", true)),
    notNow("no-install-hint"),
  ]);
}

function handwritingHint() {
  const megabytes = stock.handwriting.left;
  if (!(stock.hasEssentials && megabytes)) return null;
  if (isGettingHandwriting() || recall("no-handwriting-hint")) return null;
  return hint(caption(words.onPaper, words.getWhileOnline), [
    button(say.models.get({ megabytes }), () => getHandwriting(), "wide"),
    notNow("no-handwriting-hint"),
  ]);
}
