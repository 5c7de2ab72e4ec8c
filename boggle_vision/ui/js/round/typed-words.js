// The words typed so far: those in the view, and those still on their way to it.

import { unseen } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { small } from "../parts/layout.js";

/** @typedef {{ id: string, text: string, at: number | null, copied?: boolean }} Typed */

/** @param {Live} live @param {string} seat @returns {import("../lib/outbox.js").Address} */
export const addressOf = (live, seat) => ({
  path: `${live.roundPath}/lists/${seat}`,
  round: live.round.id,
});

/** For a phone that has taken over from a dead one, and may not see its words.
 * @param {Live} live @param {List} list */
export function unseenWordsNote(live, { seat, state, words, word_count: all, page_list: pages }) {
  // Nobody sees what was read from paper until it is handed in.
  const onPaper = state === "writing" ? pages.reduce((sum, page) => sum + page.word_count, 0) : 0;
  const count = all - words.length - onPaper;
  return seat === live.game.my_seat && count > 0 && small(say.typing.unseenAreSafe({ count }));
}

/** One change can make several words. @param {{ id: string }} word */
const idsOf = ({ id }) => [id, id.split("-")[0]];

/** Two phones may both have typed one word.
 * @param {Live} live @param {string} seat @param {Word[]} words of those in the view
 * @returns {Typed[]} */
export function typedWords(live, seat, words = live.listOf(seat).words) {
  const changes = unseen(addressOf(live, seat), live.game.revision);
  const ofKind = (/** @type {string} */ kind) =>
    changes.filter((one) => one.kind === kind).map(({ change }) => ({ text: "", ...change }));
  const known = new Set(words.flatMap(idsOf));
  const removed = new Set(ofKind("removed").map(({ id }) => id));
  const standing = words.filter((word) => word.origin !== "paper" && !word.struck);
  return [
    ...standing.map(({ id, text, typed_at: at, origin }) => ({
      id,
      text,
      at,
      copied: origin === "copied",
    })),
    ...ofKind("added").filter(({ id }) => !known.has(id)),
  ].filter((word) => !idsOf(word).some((id) => removed.has(id)));
}
