// Talk to the referee. Every change is safe to send twice, so a lost request is simply retried.

import { byId } from "./html.js";
import { setting } from "./setting.js";

export class ApiError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** The referee's code for a refusal, or "" for any other error. @param {unknown} error */
export const codeOf = (error) => (error instanceof ApiError ? error.code : "");

export const isOffline = () => !byId("offline").hidden;

/** @param {unknown} error */
export const isPassing = (error) => ["offline", "too-fast"].includes(codeOf(error));

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {Set<Promise<unknown>>} */
const unanswered = new Set();

/** Resolves once no request is on its way, nor any that an answer leads to at once. */
export async function othersAnswered() {
  do {
    await Promise.allSettled(unanswered);
    await pause(0);
  } while (unanswered.size);
}

/** For a path that is already filled in, such as one that the phone has stored.
 * @type {import("./setting.js").Send} */
export async function request(method, path, body, transfer) {
  for (let attempt = 1; ; attempt++) {
    const sent = setting.send(method, path, body, transfer);
    unanswered.add(sent);
    try {
      return await sent.finally(() => unanswered.delete(sent));
    } catch (error) {
      if (!isPassing(error) || attempt === 3) throw error;
      await pause(400 * attempt);
    }
  }
}

/** @param {string} route @param {string} under @param {Transfer & {at?: object, body?: unknown}} given */
export function requestUnder(under, route, { at = {}, body, ...transfer } = {}) {
  const [method, pattern = ""] = route.split(" ");
  const values = new URLSearchParams(Object.entries(at).filter(([, value]) => value != null));
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => {
    const value = encodeURIComponent(values.get(name) ?? "");
    values.delete(name);
    return value;
  });
  const query = values.toString();
  return request(method, `${under}${path}${query && `?${query}`}`, body, transfer);
}

/** @type {<R extends keyof Routes>(route: R, given?: Given<Routes[R]>) => Promise<Reply<Routes[R]>>} */
export const call = async (route, given) => (await requestUnder("", route, given)).reply;
