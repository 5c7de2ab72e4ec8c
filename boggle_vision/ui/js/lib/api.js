// Talk to the referee. Every change is safe to send twice, so a lost request is simply retried.

import { h } from "./dom.js";
import { setting } from "./setting.js";

export class ApiError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

const AT_ONCE_MS = 250;

export const offlineBanner = () => document.getElementById("offline");
export const isOffline = () => !offlineBanner().hidden;
export const isPassing = (error) => ["offline", "too-fast"].includes(error.code);

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Wait for `work`, unless the referee is on this phone and still starting, or busy. */
export const briefly = (work) => (setting.isAlone ? Promise.race([work, pause(AT_ONCE_MS)]) : work);

async function sendPatiently(method, path, body, options) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await setting.send(method, path, body, options);
    } catch (error) {
      if (!isPassing(error) || attempt === 3) throw error;
      await pause(400 * attempt);
    }
  }
}

export const api = async (method, path, body, options = {}) =>
  (await sendPatiently(method, path, body, options)).reply;

/** Resolves with the referee's warnings about the file. */
export async function download(path, name) {
  const { reply, warnings } = await sendPatiently("GET", path, null, { type: "blob" });
  const href = URL.createObjectURL(reply);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return warnings;
}
