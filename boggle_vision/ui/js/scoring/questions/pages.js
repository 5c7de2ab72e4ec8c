// Whose a page is, and what else the host should know about the photos.

import { html } from "../../lib/html.js";
import { say } from "../../lib/say.js";
import { notice, small } from "../../parts/layout.js";
import {
  ownerAnswers,
  pagePicture,
  tablePages,
  tablePhotos,
  waitingPages,
} from "../../round/table-photos.js";
import { question } from "./frame.js";

/** @typedef {import("./open.js").Question} Question */

/** @param {Live} live @returns {Question[]} */
export const ownerQuestions = (live) =>
  waitingPages(live.round).map(({ id, note }) => ({
    key: `owner ${id}`,
    view() {
      const page = tablePages(live.round).find((one) => one.id === id);
      if (!page || page.aside === "replaced") return null;
      const evidence = [pagePicture(live, page), note && html`<p>${note}</p>`];
      return question(say.photos.whose, evidence, ownerAnswers(live, page));
    },
  }));

/** Warnings that no one tap settles. @param {Live} live */
export function roundNotes({ round }) {
  // A page that is too small for a list's own question to be about.
  const tooSmall = tablePages(round).filter(
    (page) =>
      page.aside === "too-small" && !round.lists.some((list) => list.gap?.photo === page.photo),
  );
  const ofPages = tooSmall.flatMap((page) => page.note ?? []);
  const ofLists = round.results?.warnings ?? round.lists.flatMap((list) => list.warnings);
  return [...new Set([...ofPages, ...ofLists])];
}

/** They are shown once, before the reveal. @param {Live} live @returns {Question[]} */
export function notesQuestion(live) {
  const { table, closed } = live.round;
  const notes = [...roundNotes(live), ...(table?.notes ?? [])];
  if (!(closed && notes.length) || waitingPages(live.round).length) return [];
  const photos = () => live.round.table && [tablePhotos(live), small(say.photos.tapPage)];
  const view = () => question(say.questions.takeALook, photos(), notes.map(notice));
  return [{ key: `notes ${notes}`, kind: "notes", view }];
}
