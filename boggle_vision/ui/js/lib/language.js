// Which language the screens speak: the one that is pinned, or last played in, or else the phone's.

import { html, redraw } from "./html.js";
import { say, spoken, useSentences } from "./say.js";
import { setting } from "./setting.js";
import { recall, remember } from "./storage.js";

const KNOWN = /** @type {const} */ (["en", "fr", "de", "es", "it", "nl"]);
/** @typedef {typeof KNOWN[number]} Code */

const phones = navigator.languages.flatMap((tag) =>
  KNOWN.filter((code) => tag.split("-")[0] === code),
);

/** The phone's own come first. */
export const LANGUAGES = [...new Set([...phones, ...KNOWN])];

export const canFetchLanguages = () => setting.isAlone;

/** As its speakers write it. @param {string} code */
export function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @returns {Code} */
const wanted = () => recall("screens") ?? recall("played-in") ?? LANGUAGES[0];

/** A dictionary with no language leaves the screens as they are. @param {string | null} [code] */
export function playIn(code) {
  if (!code || !KNOWN.some((known) => known === code)) return;
  setting.fetchLanguage(code);
  if (code === recall("played-in")) return;
  remember("played-in", code);
  speakAsWanted();
}

/** Where the sentences cannot be fetched, the screens go on as they are. */
export async function speakAsWanted() {
  const code = wanted();
  if (code === spoken()) return;
  const translated = code === "en" ? {} : await fetchSentences(code).catch(() => null);
  if (!translated || code !== wanted()) return;
  useSentences(code, translated);
  document.documentElement.lang = code;
  redraw();
}

/** @param {Code} code */
async function fetchSentences(code) {
  const signal = AbortSignal.timeout(5000);
  return (
    await fetch(new URL(`../../translations/${code}.json`, import.meta.url), { signal })
  ).json();
}

/** @param {Event} event */
async function pin({ target }) {
  remember("screens", /** @type {HTMLSelectElement} */ (target).value || null);
  await speakAsWanted();
  dispatchEvent(new Event("hashchange")); // the page starts again, and so asks the referee anew
}

export const screensChoice = () => html`
  <label class="field">${say.common.screensLanguage}
    <select @change=${pin}>
      <option value="">${say.common.asTheGame}</option>
      ${LANGUAGES.map(
        (code) =>
          html`<option value=${code} lang=${code} ?selected=${code === recall("screens")}>${ownName(code)}</option>`,
      )}
    </select>
  </label>`;
