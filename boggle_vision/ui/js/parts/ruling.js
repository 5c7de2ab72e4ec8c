// The ruling on one word, with its evidence.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { badge, fold } from "./layout.js";
import { trayPicture } from "./trace.js";

/** A crude word is not spelled out where nobody has asked for it. @param {Pick<Verdict, "word" | "is_quiet">} verdict */
export const quietly = ({ word, is_quiet: isQuiet }) =>
  isQuiet ? word[0].padEnd(word.length, "•") : word;

/** @param {Verdict} verdict */
export const overruleText = ({ overruled, remembered }) =>
  overruled && (remembered ? say.results.remembered : say.results.overruled);

/** The dictionary has refused it, and the table has yet to speak. @param {Verdict} verdict */
export const isOpenToVote = ({ votable, accepted, overruled }) =>
  votable && !accepted && !overruled;

/** @param {Verdict} verdict */
export function overruleBadge(verdict) {
  const text = overruleText(verdict);
  return text && badge(text, "doubt");
}

/** @param {Verdict} verdict @param {import("./trace.js").Tray | null} tray */
export const evidence = (verdict, tray) => html`
  <div class="row wrap">
    ${badge(say.verdicts[verdict.verdict], verdict.verdict === "valid" ? "good" : "doubt")}
    ${overruleBadge(verdict)}
    ${verdict.rare && verdict.verdict !== "rare" && badge(say.verdicts.rare, "doubt")}
    ${verdict.points > 0 && html`<strong>${say.common.points({ count: verdict.points })}</strong>`}
  </div>
  <p>${verdict.reason}</p>
  ${verdict.senses.length > 0 && (verdict.is_quiet ? fold(say.results.meaning, null, senses(verdict)) : senses(verdict))}
  ${tray && trayPicture(tray, verdict)}`;

/** @param {Verdict} verdict */
const senses = (verdict) =>
  html`<ul class="senses">${verdict.senses.map(({ part, text }) => html`<li><i>${part}</i> ${text}</li>`)}</ul>`;
