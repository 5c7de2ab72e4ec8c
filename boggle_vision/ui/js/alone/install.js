// The first visit: keep the pages, and come back through the service worker.

import { pause } from "../lib/api.js";
import { say } from "../lib/say.js";
import { forThisTab } from "../lib/storage.js";
import { RETRY_MS } from "./downloads.js";
import { download, fetchLatest, isFull, keepRelease, ROOT, recallRelease } from "./files.js";
import { halt } from "./halt.js";

/** Resolves with the installed release, or else reloads the page.
 * @returns {Promise<import("./files.js").Release>} */
export async function install() {
  const installed = await recallRelease("installed");
  if (installed && self.SharedArrayBuffer && navigator.serviceWorker.controller) {
    forThisTab.remember("reloaded", null);
    return installed;
  }
  if (forThisTab.recall("reloaded")) {
    forThisTab.remember("reloaded", null);
    throw new Error(say.starting.notIsolated);
  }
  halt(say.common.oneMoment, say.starting.firstVisit);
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
      halt(say.downloads.stopped, say.downloads[isFull(error) ? "freeSpace" : "goOnline"]);
      await pause(RETRY_MS);
    }
  }
}

/** @param {unknown} cause */
function refused(cause) {
  throw new Error(say.starting.notKept, { cause });
}
