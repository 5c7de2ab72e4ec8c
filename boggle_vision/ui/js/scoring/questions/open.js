// What is still in doubt about a round, in the order in which it is asked.

import { say } from "../../lib/say.js";
import { forThisTab } from "../../lib/storage.js";
import { sheetsLeft } from "../../round/sheets.js";
import { dieQuestions, hintQuestions } from "./dice.js";
import { blockQuestions, gapQuestions, heldQuestions } from "./lists.js";
import { notesQuestion, ownerQuestions } from "./pages.js";
import { wordQuestions } from "./words.js";

/** Its `view` shows it as things are now, so that it can be looked back on once it is answered.
 * @typedef {{ key: string, kind?: "notes", view: () => View }} Question */

/** An answer may settle any that come after it. */
const KINDS = [
  ownerQuestions,
  dieQuestions,
  gapQuestions,
  notesQuestion,
  blockQuestions,
  heldQuestions,
  hintQuestions,
  wordQuestions,
];

/** A sheet that is still to be read may settle any about paper.
 * @param {Live} live @returns {Question[]} */
const openQuestions = (live) =>
  (sheetsLeft(live) ? [dieQuestions] : KINDS).flatMap((kind) => kind(live));

/** @param {Live} live @returns {string[]} */
const passed = (live) => forThisTab.recall(`passed.${live.round.id}`) ?? [];

/** Leave them open, and go on. @param {Live} live @param {Question[]} questions */
export const pass = (live, questions) =>
  forThisTab.remember(`passed.${live.round.id}`, [
    ...passed(live),
    ...questions.map(({ key }) => key),
  ]);

/** @param {Live} live */
export const askAllAgain = (live) => forThisTab.remember(`passed.${live.round.id}`, null);

/** @param {Live} live */
export function questionsToAsk(live) {
  const keys = passed(live);
  return openQuestions(live).filter(({ key }) => !keys.includes(key));
}

/** Warnings are not counted, since no answer settles them. @param {Live} live */
export const openCount = (live) =>
  openQuestions(live).filter(({ kind }) => kind !== "notes").length;

/** For everyone who sees the scores. Empty where nothing is in doubt. @param {Live} live */
export function doubtText(live) {
  const count = openCount(live);
  return count > 0 && say.questions.unsettled({ count });
}
