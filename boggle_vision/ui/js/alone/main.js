// The entry point of the app that runs alone on a phone.

import { start } from "../app.js";
import { call } from "../lib/api.js";
import { byId } from "../lib/html.js";
import { speakAsWanted } from "../lib/language.js";
import { say } from "../lib/say.js";
import { catchUp } from "../parts/paper-problem.js";
import { familyCards, homeCards } from "./cards.js";
import { halt } from "./halt.js";
import { askBeforeFirstGame } from "./home-screen.js";
import { install } from "./install.js";
import { watchedSend } from "./keeping.js";
import { becomeTheOneTab } from "./one-tab.js";
import { phoneCheck } from "./phone-check.js";
import { LocalReferee } from "./referee.js";
import { lastView, offerUnreadPhoto, returnToGame } from "./resume.js";
import { keepUpToDate } from "./updates.js";

/** @type {LocalReferee} */
export let referee;

/** @param {Error} error */
function showFailure(error) {
  console.error(error);
  halt(
    say.starting.cannotRun,
    error.message,
    say.starting.tryAgain,
    () => referee && phoneCheck(referee),
  );
}

async function run() {
  await speakAsWanted();
  const release = await install();
  await becomeTheOneTab();
  referee = new LocalReferee(release, showFailure);
  keepUpToDate(referee);
  // Android closes a large tab while its camera is in front, and the photo is lost.
  const picker = byId("picker");
  picker.addEventListener("click", () => picker.hasAttribute("capture") && referee.shrink());
  returnToGame();
  start({
    isAlone: true,
    send: watchedSend(referee),
    firstView: (id, number) => (referee.isOpen ? undefined : lastView(release, id, number)),
    fetchLanguage: (code) => referee.fetchLanguage(code),
    homeCards,
    familyCards: () => familyCards(referee),
  });
  askBeforeFirstGame();
  await offerUnreadPhoto();
  const paper = await call("GET /handwriting").catch(() => null); // the screen says what is wrong
  if (paper?.has_unread && !paper.problem) catchUp();
}

run().catch(showFailure);
