// Each added or removed word, kept on the phone until the referee has it.
//
// Every change has its own place in storage, so two tabs cannot overwrite each other's. A `list`
// is { path, round }: where the word was typed, which is the only place that it can be sent to.

import { api } from "./api.js";
import { lastingId, recall, recallAll, remember } from "./storage.js";

const [RETRY_MS, BATCH] = [1500, 200];
const GONE = "The host has removed the round or the game that they were typed in.";
// Refusals that no retry mends, each with its reason where the referee's own would not help.
const FINAL = new Map([
  ["no-link", "This phone no longer holds the seat that they were typed for."],
  ["not-allowed", GONE],
  ["not-found", GONE],
  ["too-large", null],
  ["bad-request", null],
]);
const refusals = new Map(); // by list; a reload or a new link tries them again
const received = []; // sent, but perhaps not yet in the view
let [flushing, retry, posted] = [null, null, 0];

const nameOf = ({ path, round }) => `${path} ${round}`;
const everything = () =>
  recallAll("outbox.")
    .map(([name, entry]) => ({ name, ...entry }))
    .sort((a, b) => a.change.at - b.change.at || a.place - b.place);
export const waitingFor = (list) => everything().filter((one) => nameOf(one.list) === nameOf(list));

/** `kind` is added or removed. */
export function post(list, kind, change) {
  remember(`outbox.${kind}.${change.id}`, { list, kind, change, place: posted++ });
  const paths = new Set([...listsTypedIn(list.round), list.path]);
  remember("typed-in", { round: list.round, paths: [...paths] });
  flush();
}

export const listsTypedIn = (round) =>
  recall("typed-in")?.round === round ? recall("typed-in").paths : [];

/** The changes that a view of that revision may lack. */
export const unseen = (list, revision) => [
  ...received.filter((one) => one.revision > revision && nameOf(one.list) === nameOf(list)),
  ...waitingFor(list),
];

/** Send all that waits for the list, and with the last of it `ending`: pens down, or hand in. */
export async function send(list, ending = {}) {
  const waiting = waitingFor(list);
  const batch = waiting.slice(0, BATCH);
  const changes = (kind) => batch.filter((one) => one.kind === kind).map((one) => one.change);
  const { revision } = await api("POST", `${list.path}/typing`, {
    round: list.round,
    phone: lastingId("typist", 6),
    added: changes("added"),
    removed: changes("removed"),
    ...(waiting.length > BATCH ? {} : ending),
  });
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
      if (!FINAL.has(error.code)) return;
      refusals.set(nameOf(next.list), FINAL.get(error.code) ?? error.message);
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

export function dismiss(entries) {
  for (const one of entries) remember(one.name, null);
}

addEventListener("online", flush);
