// Keep the screen on while a timer runs, where the browser allows. Over plain HTTP none does.

import { ignoresWakeLock } from "./iphone.js";

let [wanted, refused] = [false, false];
/** @type {WakeLockSentinel | null} */
let lock = null;

export const canStayAwake = () => "wakeLock" in navigator && !refused && !ignoresWakeLock();

/** @param {boolean} now */
export function stayAwake(now) {
  if (now === wanted) return;
  wanted = now;
  if (wanted) ask();
  else lock?.release();
}

async function ask() {
  if (!wanted || document.hidden || !navigator.wakeLock) return;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  refused = !lock;
  if (!wanted) lock?.release();
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", ask);
