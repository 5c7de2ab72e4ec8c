// What the first screen and Family say about the app itself.

import { h, slot } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { dateText } from "../lib/text.js";
import { backUpAll } from "../parts/backup.js";
import { button, card, toast } from "../parts/controls.js";
import { downloads, ESSENTIALS, fetchPart, isFetching, megabytes } from "./downloads.js";
import { shortfall } from "./files.js";
import { isPersistent } from "./keeping.js";

const FORTNIGHT_MS = 14 * 86400_000;
const MAY_BE_CLEARED = "This browser may clear your games to make room, so back them up.";
let [installPrompt, redraw] = [null, () => {}];

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  redraw();
});
downloads.addEventListener("change", () => redraw());

/** A place that is drawn with what `render` resolves with, and again whenever that may change. */
function drawn(render) {
  const place = slot();
  let turn = 0;
  redraw = async () => {
    const [mine, contents] = [++turn, await render()];
    if (mine === turn) place.show(mine, () => contents);
  };
  redraw();
  return place;
}

/** `games` resolves with the latest in History. */
export function homeCards(release, games) {
  let hasGames = false;
  games.then(
    (latest) => {
      hasGames = latest.some((game) => game.rounds > 0);
      redraw();
    },
    () => {},
  );
  return drawn(async () => [
    hasGames && (await backupReminder()),
    await offlineCard(release, null),
    installHint(),
  ]);
}

export const familyCards = (release) =>
  drawn(async () => [
    !(await isPersistent()) && h("p.notice", MAY_BE_CLEARED, " ", lastBackup()),
    await offlineCard(release, "Offline"),
    h("a.button.plain", { href: "notices.txt", download: true }, "Licences"),
  ]);

async function offlineCard(release, title) {
  const handwriting = await shortfall(release, ["handwriting"]);
  if ((await shortfall(release, ESSENTIALS)).left)
    return card(title, h("p", "Not ready for offline use yet. Stay online while it downloads."));
  if (!handwriting.total)
    return card(title, h("p", "Ready for offline use. This copy cannot read paper lists."));
  if (!handwriting.left) return card(title, h("p", "Ready for offline use, paper lists included."));
  const fetchIt = () => fetchPart(release, "handwriting").catch((error) => toast(error.message));
  return card(
    title,
    h("p", "Ready for offline use, with typed lists. Paper lists need one more download."),
    isFetching("handwriting")
      ? h("p.quiet", "Downloading…")
      : button(`Get handwriting (${megabytes(handwriting.left)} MB)`, fetchIt),
  );
}

function installHint() {
  const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  if (isInstalled || recall("no-install-hint")) return null;
  const how =
    "standalone" in navigator && navigator.maxTouchPoints > 0
      ? "Tap Share, and then Add to Home Screen. Do it before you play: the app there keeps its own games."
      : "Choose Install, or Add to Home screen, in the browser's menu.";
  const dismiss = () => {
    remember("no-install-hint", true);
    redraw();
  };
  const install = async () => {
    const asking = installPrompt;
    installPrompt = null; // each can be shown once
    if ((await asking.prompt()).outcome === "accepted") dismiss();
    else redraw();
  };
  return card(
    "Keep it on your home screen",
    !installPrompt && h("p", how),
    h(
      "div.row.even",
      installPrompt && button("Install", install),
      button("Not now", dismiss, "plain"),
    ),
  );
}

const lastBackup = () =>
  recall("backed-up")
    ? `The last backup was on ${dateText(recall("backed-up") / 1000)}.`
    : "There is no backup yet.";

async function backupReminder() {
  if ((await isPersistent()) || Date.now() - recall("backed-up") < FORTNIGHT_MS) return null;
  const backUp = () => backUpAll().then(() => redraw());
  return h(
    "div.notice.stack",
    h("p", MAY_BE_CLEARED, " ", lastBackup()),
    button("Back up all", backUp),
  );
}
