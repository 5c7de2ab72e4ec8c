// The first visit: keep the pages, and come back through the service worker.

import { pause } from "../lib/api.js";
import { forThisTab } from "../lib/storage.js";
import { RETRY_MS } from "./downloads.js";
import { download, fetchLatest, keepRelease, ROOT, recallRelease } from "./files.js";
import { halt } from "./halt.js";

const NOT_ISOLATED =
  "This browser does not let the page use shared memory. Open the link in a tab of its own, or update the browser.";

/** Resolves with the installed release, or else reloads the page. */
export async function install() {
  const installed = await recallRelease("installed");
  if (installed && self.SharedArrayBuffer && navigator.serviceWorker.controller) {
    forThisTab.remember("reloaded", null);
    return installed;
  }
  if (forThisTab.recall("reloaded")) {
    forThisTab.remember("reloaded", null);
    throw new Error(NOT_ISOLATED);
  }
  halt("One moment", "Getting ready for its first game.");
  await navigator.serviceWorker.register(new URL("service-worker.js", ROOT)).catch(refused);
  if (!installed) await keepPagesAtLast();
  await navigator.serviceWorker.ready;
  forThisTab.remember("reloaded", true);
  location.reload();
  return new Promise(() => {});
}

/** It tries again by itself, since a reload would show only the browser's own error page. */
async function keepPagesAtLast() {
  for (;;) {
    try {
      const latest = await fetchLatest();
      await download(latest, ["pages"]);
      return await keepRelease("installed", latest);
    } catch (error) {
      const isFull = error.name === "QuotaExceededError";
      const remedy = isFull ? "Free some space on this phone" : "Go online";
      halt("The download stopped", `${remedy}, and it will go on from there.`);
      await pause(RETRY_MS);
    }
  }
}

function refused(cause) {
  const remedy = "Go online, and allow this site to store data.";
  throw new Error(`This browser would not keep the app. ${remedy}`, { cause });
}
