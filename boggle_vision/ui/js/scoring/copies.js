// A copy is one player's word in a round's results: its verdict, and how their list has it.

/** @typedef {{ seat: string, name: string, place: number, verdict: Verdict, written?: Word }} Copy */

/** For screens that are shown only with them. @param {Live} live */
export const resultsOf = (live) => /** @type {Results} */ (live.round.results);

/** @param {Live} live @param {Api["WordCopy"]} where @returns {Copy} with its player's `place` */
export function copyOf(live, { seat, place: among }) {
  const place = live.placeOf(seat);
  const verdict = resultsOf(live).players[place].words[among];
  const written = live.listOf(seat).words[verdict.entry];
  return { seat, name: live.nameOf(seat), place, verdict, written };
}

/** @param {Pick<Copy, "written">} copy */
export const isUnsure = ({ written }) => Boolean(written && !written.sure && !written.struck);
