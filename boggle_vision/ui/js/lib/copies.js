// A copy is one player's word in a round's results: its verdict, and how their list has it.

/** `place` is among the verdicts of that seat. */
export function copyOf({ round, seats }, seat, place) {
  const at = seats.findIndex(({ id }) => id === seat);
  const verdict = round.results.players[at].words[place];
  return { seat, name: seats[at].name, verdict, written: round.lists[at].words[verdict.entry] };
}

export const isUnsure = (written) => Boolean(written) && !written.sure && !written.struck;
