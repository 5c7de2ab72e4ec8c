// The entry point of the app that runs alone on a phone.

import { start } from "../app.js";
import { familyCards, homeCards } from "./cards.js";
import { halt } from "./halt.js";
import { install } from "./install.js";
import { watchedSend } from "./keeping.js";
import { becomeTheOneTab } from "./one-tab.js";
import { LocalReferee } from "./referee.js";
import { offerUnreadPhoto, returnToGame } from "./resume.js";
import { keepUpToDate } from "./updates.js";

export let referee;

function showFailure(error) {
  console.error(error);
  halt("boggle-vision cannot run", error.message, "Try again");
}

async function run() {
  const release = await install();
  await becomeTheOneTab();
  referee = new LocalReferee(release, showFailure);
  keepUpToDate(referee);
  // The camera takes about as long as the readers do to load.
  document.getElementById("picker").addEventListener("click", () => referee.warmUp());
  returnToGame();
  await start({
    isAlone: true,
    send: watchedSend(referee),
    homeCards: (games) => homeCards(release, games),
    familyCards: () => familyCards(release),
  });
  await offerUnreadPhoto();
}

run().catch(showFailure);
