// The saved games in IndexedDB: the database's pages, and the photos.
//
// Each save of pages changes a stamp, and every write first checks that the stamp is the one that
// this tab last saw. So no tab can write over what another has saved, or into an emptied store.

import { inPieces } from "../workers/bridge.js";
import { NAME } from "./files.js";

const STORES = ["pages", "photos", "notes"];
let [opening, stamp] = [null, null];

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

async function begin(mode) {
  const transact = async () => {
    opening ??= open();
    return (await opening).transaction(STORES, mode, { durability: "strict" });
  };
  // An iPhone drops the connection of a page that has been in the background.
  return transact().catch(() => {
    opening = null;
    return transact();
  });
}

/** Resolves with what `work` gives, once all that it did is on the disk. */
async function inTransaction(mode, work) {
  const transaction = await begin(mode);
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

const write = (work) =>
  inTransaction("readwrite", async (stores) => {
    if ((await result(stores.notes.get("stamp"))) !== stamp)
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
  async savePages(count, changed) {
    const fresh = crypto.randomUUID();
    await write(({ pages, notes }) => {
      for (const [number, page] of changed) pages.put(page, number);
      pages.delete(IDBKeyRange.lowerBound(count));
      notes.put(fresh, "stamp");
    });
    stamp = fresh;
  },
  async readPhoto(name) {
    const bytes = await inTransaction("readonly", ({ photos }) => result(photos.get(name)));
    return { value: bytes?.length ?? 0, pieces: bytes && inPieces(bytes) };
  },
  writePhoto: (name, jpeg) =>
    write(async ({ photos }) => {
      const had = await result(photos.count(name));
      photos.put(jpeg, name);
      return { value: !had };
    }),
  removePhoto: (name) => write(({ photos }) => void photos.delete(name)),
};

export const readNote = (name) => inTransaction("readonly", ({ notes }) => result(notes.get(name)));

/** Null removes it. */
export const writeNote = (name, value) =>
  inTransaction("readwrite", ({ notes }) => {
    if (value === null) notes.delete(name);
    else notes.put(value, name);
  });
