// What this phone remembers. Where a browser refuses storage, that lasts until a reload.

// A static host may have several sites under one origin, and they share its storage.
const FOLDER = new URL("../..", import.meta.url).pathname;
const PREFIX = FOLDER === "/" ? "boggle." : `${FOLDER}boggle.`;

/** @param {"localStorage" | "sessionStorage"} area */
function shelf(area) {
  const unsaved = new Map();
  /** @type {(name: string) => any} */
  const recall = (name) => {
    if (unsaved.has(name)) return unsaved.get(name);
    try {
      return JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  };
  /** @type {(name: string, value: unknown) => void} */
  const remember = (name, value) => {
    try {
      if (value === null) window[area].removeItem(PREFIX + name);
      else window[area].setItem(PREFIX + name, JSON.stringify(value));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
    }
  };
  const savedNames = () => {
    try {
      return Object.keys(window[area])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  };
  /** The [name, value] of all that is remembered under names that start so.
   * @type {(start: string) => [string, any][]} */
  const recallAll = (start) =>
    [...new Set([...savedNames(), ...unsaved.keys()])]
      .filter((name) => name.startsWith(start))
      .filter((name) => recall(name) !== null)
      .map((name) => [name, recall(name)]);
  return { recall, remember, recallAll };
}

export const { recall, remember, recallAll } = shelf("localStorage");

/** Lasts over a reload, but only as long as the browser's tab. */
export const forThisTab = shelf("sessionStorage");

/** crypto.randomUUID is missing on plain HTTP; getRandomValues is not. @param {number} bytes */
export const randomId = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** A random id that stays the same on this phone.
 * @type {(name: string, bytes: number) => string} */
export function lastingId(name, bytes) {
  if (!recall(name)) remember(name, randomId(bytes));
  return recall(name);
}
