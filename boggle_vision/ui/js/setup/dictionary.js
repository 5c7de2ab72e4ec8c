// Choose a dictionary: a language's own, or one of the family's word lists.

import { html } from "../lib/html.js";
import { canFetchLanguages, LANGUAGES, ownName } from "../lib/language.js";
import { say } from "../lib/say.js";
import { notice } from "../parts/layout.js";
import { choices } from "./choices.js";

/** @typedef {Api["DictionaryView"]} Dictionary */
/** @typedef {Api["Offered"]} Offered */

/** @param {string} code */
export const languageText = (code) => (code === "und" ? say.dictionary.noLanguage : ownName(code));

/** So that a screen reader says it as its speakers do. @param {string} code */
export const languageLabel = (code) =>
  code === "und" ? languageText(code) : html`<span lang=${code}>${ownName(code)}</span>`;

/** @param {Dictionary} dictionary */
export const dictionaryName = ({ name, language }) => name ?? ownName(language);

/** What tells two word lists apart. @param {Dictionary} list */
export const listDetail = ({ language, words }) =>
  `${languageText(language)} · ${say.common.words({ count: words ?? 0 })}`;

/** @param {Offered | null | undefined} offered @param {string | null} id */
export const among = (offered, id) => offered?.dictionaries.find((one) => one.id === id);

/** Why it cannot be played here, if it cannot. @param {Dictionary} [dictionary] */
export const lackOf = (dictionary) =>
  dictionary && !dictionary.is_here && !canFetchLanguages()
    ? say.dictionary.notInstalled({ language: dictionaryName(dictionary) })
    : "";

/** Outside a game: the family's last choice, or else the first of the phone's languages that is here.
 * @param {Offered} offered */
export const usualDictionary = (offered) =>
  offered.chosen ?? LANGUAGES.find((code) => !lackOf(among(offered, code))) ?? "en";

/** The languages show before the referee has said what else it offers.
 * @param {Offered | null | undefined} offered @param {string} chosen
 * @param {(id: string, language: string) => unknown} choose */
export function dictionaryChoices(offered, chosen, choose) {
  const lists = offered?.dictionaries.filter((one) => one.name !== null) ?? [];
  /** @type {[string, View, string?][]} */
  const options = LANGUAGES.map((code) => [code, languageLabel(code)]);
  for (const one of lists) options.push([one.id, one.name, listDetail(one)]);
  const pick = (/** @type {string} */ id) => choose(id, among(offered, id)?.language ?? id);
  return html`
    ${choices(say.dictionary.title, options, chosen, pick, "dictionaries")}
    <div role="status" class="lack-of">${notice(lackOf(among(offered, chosen)))}</div>`;
}
