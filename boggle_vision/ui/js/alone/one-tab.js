// One tab has the games at a time: the latest to be looked at. `saved.js` holds the others off.

import { pause } from "../lib/api.js";
import { say } from "../lib/say.js";
import { forThisTab } from "../lib/storage.js";
import { NAME } from "./files.js";
import { halt } from "./halt.js";

const forever = () => new Promise(() => {});

export async function becomeTheOneTab() {
  if (forThisTab.recall("displaced")) {
    forThisTab.remember("displaced", null);
    halt(say.starting.otherTab, say.starting.safeThere, say.starting.useThisTab);
    await forever();
  }
  while (document.hidden)
    await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
  navigator.locks.request(NAME, { steal: true }, forever).catch(async () => {
    await pause(0); // WebKit also breaks the lock of a page that is leaving, whose timers never run
    forThisTab.remember("displaced", true);
    location.reload(); // which stops the referee and the alarm, and frees their memory
  });
}
