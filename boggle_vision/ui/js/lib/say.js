// Word the catalogue: `say.home.title`, or `say.play.round({ number })` where it has fields.

import * as catalogue from "../sentences/index.js";

/** @typedef {string | number | readonly string[]} Value */
/** @template S @typedef {S extends `${string}{${infer F}}${infer Rest}`
 *   ? (F extends `${infer Name}:${string}` ? Name : F) | Fields<Rest> : never} Fields */
/** @template S @typedef {S extends readonly string[]
 *   ? (fields: Record<Fields<S[number]> | "count", Value>) => string
 *   : [Fields<S>] extends [never] ? string : (fields: Record<Fields<S>, Value>) => string} Said */
/** @typedef {typeof catalogue} Catalogue */

let locale = "en-GB";

/** The code of the language that the screens speak. */
export const spoken = () => locale.slice(0, 2);

/** @param {readonly string[]} names */
export const joined = (names) => new Intl.ListFormat(locale).format(names);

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
    if (typeof value === "number") return value.toLocaleString(locale);
    return joined([value].flat().map(FORMS[form] ?? String));
  });

/** @param {string | readonly string[]} entry */
function worded(entry) {
  if (typeof entry === "string" && !entry.includes("{")) return entry;
  return (/** @type {Record<string, Value>} */ fields) => {
    if (typeof entry === "string") return filled(entry, fields);
    const isOne = new Intl.PluralRules(locale).select(Number(fields.count)) === "one";
    return filled(entry[isOne ? 0 : 1], fields);
  };
}

export const say =
  /** @type {{ [P in keyof Catalogue]: { [K in keyof Catalogue[P]]: Said<Catalogue[P][K]> } }} */ (
    Object.fromEntries(Object.keys(catalogue).map((part) => [part, {}]))
  );

/** Each part is changed in place, so a module may hold one, though never one of its sentences.
 * @param {string} code @param {Record<string, string | string[]>} translated by "part.key" */
export function useSentences(code, translated) {
  locale = code === "en" ? "en-GB" : code;
  for (const [part, entries] of Object.entries(catalogue))
    for (const [key, entry] of Object.entries(entries))
      Object(say)[part][key] = worded(translated[`${part}.${key}`] ?? entry);
}

useSentences("en", {});

/** @param {number} seconds */
export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} seconds since 1970 */
export function dateText(seconds) {
  const regional = navigator.languages.find((tag) => tag.startsWith(spoken())) ?? locale;
  return new Date(seconds * 1000).toLocaleDateString(regional, { dateStyle: "medium" });
}

/** @param {string} code */
export const languageName = (code) =>
  new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code;
