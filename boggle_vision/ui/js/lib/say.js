// Word the catalogue: `say.home.title`, or `say.play.round({ number })` where it has fields.

import * as catalogue from "../sentences/index.js";

/** @typedef {string | number | readonly string[]} Value */
/** @template S @typedef {S extends `${string}{${infer F}}${infer Rest}`
 *   ? (F extends `${infer Name}:${string}` ? Name : F) | Fields<Rest> : never} Fields */
/** @template S @typedef {S extends readonly string[]
 *   ? (fields: Record<Fields<S[number]> | "count", Value>) => string
 *   : [Fields<S>] extends [never] ? string : (fields: Record<Fields<S>, Value>) => string} Said */
/** @typedef {typeof catalogue} Catalogue */

const LOCALE = "en-GB";
const [lists, plurals] = [new Intl.ListFormat(LOCALE), new Intl.PluralRules(LOCALE)];

/** @param {readonly string[]} names */
export const joined = (names) => lists.format(names);

/** People do call a player You, or Me. @param {string} name */
export function personOf(name) {
  const is = (/** @type {string} */ names) => names.split(" ").includes(name.toLowerCase());
  return is(say.names.forYou) ? "you" : is(say.names.forMe) ? "me" : "other";
}

/** @type {Record<string, (text: string) => string>} */
const FORMS = {
  caps: (word) => word.toUpperCase(),
  "'s": (name) =>
    ({ you: say.names.your, me: say.names.my, other: say.names.owner({ name }) })[personOf(name)],
};

/** @param {string} sentence @param {Record<string, Value>} fields @returns {string} */
const filled = (sentence, fields) =>
  sentence.replace(/\{(\w+)(?::([^}]+))?\}/g, (_, name, form) => {
    const value = fields[name];
    if (typeof value === "number") return value.toLocaleString(LOCALE);
    return joined([value].flat().map(FORMS[form] ?? String));
  });

/** @param {string | readonly string[]} entry */
function worded(entry) {
  if (typeof entry === "string" && !entry.includes("{")) return entry;
  return (/** @type {Record<string, Value>} */ fields) => {
    if (typeof entry === "string") return filled(entry, fields);
    return filled(entry[plurals.select(Number(fields.count)) === "one" ? 0 : 1], fields);
  };
}

/** @type {<V>(object: Record<string, V>, change: (value: V) => unknown) => object} */
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export const say =
  /** @type {{ [P in keyof Catalogue]: { [K in keyof Catalogue[P]]: Said<Catalogue[P][K]> } }} */ (
    mapped(catalogue, (/** @type {Record<string, string | readonly string[]>} */ part) =>
      mapped(part, worded),
    )
  );

/** @param {number} seconds */
export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} seconds since 1970 */
export const dateText = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {string} code */
export const languageName = (code) =>
  code === "und"
    ? say.common.ownDictionary
    : new Intl.DisplayNames(LOCALE, { type: "language" }).of(code);
