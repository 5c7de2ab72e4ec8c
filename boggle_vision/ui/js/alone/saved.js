// The saved games in IndexedDB: the database's pages, and the photos.
//
// Each save of pages changes a stamp, and every write first checks that the stamp is the one that
// this tab last saw. So no tab can write over what another has saved, or into an emptied store.

import { pause } from "../lib/api.js";
import { inPieces } from "../workers/bridge.js";
import { NAME } from "./files.js";

/** @typedef {Record<string, IDBObjectStore>} Stores */

const STORES = ["pages", "photos", "notes"];
const RETRIES_MS = [0, 300, 1500];
const REFUSALS = ["QuotaExceededError", "StaleError"];
/** @type {Promise<IDBDatabase> | null} */
let opening = null;
/** @type {string | null | undefined} */
let stamp = null;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return result(request);
}

/** Resolves with what `work` gives, once all that it did is on the disk.
 *
 * An iPhone drops the connection of a page that has been in the background, even in mid-transaction
 * or just after its commit. So `work` may be run again, and must then do no more than once would.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => T | Promise<T>} work */
async function inTransaction(mode, work) {
  for (let failures = 0; ; failures++) {
    opening ??= open();
    const connection = opening;
    try {
      return await transact(await connection, mode, work);
    } catch (error) {
      if (REFUSALS.includes(Object(error).name)) throw error;
      if (opening === connection) opening = null;
      connection.then((database) => database.close()).catch(() => {});
      if (failures === RETRIES_MS.length) throw error;
      await pause(RETRIES_MS[failures]);
    }
  }
}

/** @template T @param {IDBDatabase} database @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work */
async function transact(database, mode, work) {
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("It was not saved."));
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const working = (async () => work(stores))().catch((error) => {
    if (error.name !== "AbortError") transaction.abort();
    throw transaction.error ?? error;
  });
  return (await Promise.all([working, ended]))[0];
}

/** `fresh` is the stamp that `work` leaves, which a second try may find there.
 * @type {<T>(work: (stores: Stores) => T | Promise<T>, fresh?: typeof stamp) => Promise<T>} */
const write = (work, fresh = stamp) =>
  inTransaction("readwrite", async (stores) => {
    if (![stamp, fresh].includes(await result(stores.notes.get("stamp"))))
      throw new DOMException("Another tab has saved since.", "StaleError");
    return work(stores);
  });

export const readPages = () =>
  inTransaction("readonly", async ({ pages, notes }) => {
    stamp = await result(notes.get("stamp"));
    return result(pages.getAll());
  });

/** What Python asks for. */
export const storageServices = {
  /** @param {number} count @param {[number, unknown][]} changed */
  async savePages(count, changed) {
    const fresh = crypto.randomUUID();
    await write(({ pages, notes }) => {
      for (const [number, page] of changed) pages.put(page, number);
      pages.delete(IDBKeyRange.lowerBound(count));
      notes.put(fresh, "stamp");
    }, fresh);
    stamp = fresh;
  },
  /** @param {string} name */
  async readPhoto(name) {
    const bytes = await inTransaction("readonly", ({ photos }) => result(photos.get(name)));
    return { value: bytes?.length ?? 0, pieces: bytes && inPieces(bytes) };
  },
  /** @param {string} name @param {Uint8Array} jpeg */
  async writePhoto(name, jpeg) {
    /** As the first try found it. @type {number | undefined} */
    let had;
    await write(async ({ photos }) => {
      had ??= await result(photos.count(name));
      photos.put(jpeg, name);
    });
    return { value: !had };
  },
  /** @param {string} name */
  removePhoto: (name) => write(({ photos }) => void photos.delete(name)),
};

/** @param {string} name */
export const readNote = (name) => inTransaction("readonly", ({ notes }) => result(notes.get(name)));

/** Null removes it. @param {string} name @param {object | null} value */
export const writeNote = (name, value) =>
  inTransaction("readwrite", ({ notes }) => {
    if (value === null) notes.delete(name);
    else notes.put(value, name);
  });
