// Each added or removed word, kept on the phone until the referee has it.
//
// Every change has its own place in storage, so two tabs cannot overwrite each other's.

import { ApiError, request } from "./api.js";
import { redraw } from "./html.js";
import { say } from "./say.js";
import { lastingId, recall, recallAll, remember } from "./storage.js";

/** Where a word was typed, which is the only place that it can be sent to.
 * @typedef {{ path: string, round: string }} Address */
/** @typedef {{ id: string, at: number, text?: string, begun?: number, copied?: boolean }} Change */
/** @typedef {{ name: string, list: Address, kind: "added" | "removed", change: Change,
 *   place: number }} Posted */

const [RETRY_MS, BATCH] = [1500, 200];
// Refusals that no retry mends, each with its reason where the referee's own would not help.
const FINAL = new Map([
  ["no-link", say.typing.seatGone],
  ["not-allowed", say.typing.roundGone],
  ["not-found", say.typing.roundGone],
  ["too-large", null],
  ["bad-request", null],
]);
/** @type {Map<string, string>} */
const refusals = new Map(); // by list; a reload or a new link tries them again
/** @type {(Posted & { revision: number })[]} */
const received = []; // sent, but perhaps not yet in the view
/** @type {Promise<void> | null} */
let flushing = null;
let [retry, posted] = [0, 0];

/** @param {Address} list */
const nameOf = ({ path, round }) => `${path} ${round}`;
/** @returns {Posted[]} */
const everything = () =>
  recallAll("outbox.")
    .map(([name, entry]) => ({ name, ...entry }))
    .sort((a, b) => a.change.at - b.change.at || a.place - b.place);

/** @param {Address} list */
export const waitingFor = (list) => everything().filter((one) => nameOf(one.list) === nameOf(list));

/** @param {Address} list @param {Posted["kind"]} kind @param {Change} change */
export function post(list, kind, change) {
  remember(`outbox.${kind}.${change.id}`, { list, kind, change, place: posted++ });
  const latest = { ...typedIn(list.round), [list.path]: Math.max(lastTypedAt(list), change.at) };
  remember("typed-in", { round: list.round, latest });
  flush();
}

/** When this device last changed each list, by its path.
 * @param {string} round @returns {Record<string, number>} */
const typedIn = (round) => (recall("typed-in")?.round === round && recall("typed-in").latest) || {};

/** @param {string} round */
export const listsTypedIn = (round) => Object.keys(typedIn(round));

/** @param {Address} list */
export const lastTypedAt = ({ path, round }) => typedIn(round)[path] ?? 0;

/** The changes that a view of that revision may lack.
 * @param {Address} list @param {number} revision */
export const unseen = (list, revision) => [
  ...received.filter((one) => one.revision > revision && nameOf(one.list) === nameOf(list)),
  ...waitingFor(list),
];

/** Send all that waits for the list, and with the last of it `ending`: pens down, or hand in.
 * @param {Address} list @param {{ pens_down?: number | null, hand_in?: boolean }} [ending] */
export async function send(list, ending = {}) {
  const waiting = waitingFor(list);
  const batch = waiting.slice(0, BATCH);
  const changes = (/** @type {string} */ kind) =>
    batch.filter((one) => one.kind === kind).map((one) => one.change);
  /** @type {Given<Routes["POST /games/{game_id}/rounds/{number}/lists/{seat_id}/typing"]>["body"]} */
  const body = {
    round: list.round,
    phone: lastingId("typist", 6),
    added: changes("added"),
    removed: changes("removed"),
    ...(waiting.length > BATCH ? {} : ending),
  };
  const { revision } = (await request("POST", `${list.path}/typing`, body, {})).reply;
  for (const one of batch) {
    received.push({ ...one, revision });
    remember(one.name, null);
  }
  if (waiting.length > BATCH) await send(list, ending);
}

/** Resolves when all is sent, or cannot be just now. It then keeps trying by itself. */
export function flush() {
  flushing ??= sendAll().finally(() => {
    flushing = null;
    clearTimeout(retry);
    retry = setTimeout(() => nextToSend() && flush(), RETRY_MS);
  });
  return flushing;
}

const nextToSend = () => everything().find((one) => !refusals.has(nameOf(one.list)));

async function sendAll() {
  for (let next = nextToSend(); next; next = nextToSend()) {
    try {
      await send(next.list);
    } catch (error) {
      if (!(error instanceof ApiError && FINAL.has(error.code))) return;
      refusals.set(nameOf(next.list), FINAL.get(error.code) ?? error.message);
      redraw();
    }
  }
}

export async function tryRefusedAgain() {
  await flushing;
  refusals.clear();
  flush();
}

/** What the referee will not take, each with the reason. It is kept until it is dismissed. */
export const undelivered = () =>
  refusals.size
    ? everything()
        .map((one) => ({ ...one, reason: refusals.get(nameOf(one.list)) }))
        .filter((one) => one.reason)
    : [];

/** @param {Posted[]} entries */
export function dismiss(entries) {
  for (const one of entries) remember(one.name, null);
}

addEventListener("online", flush);
