// Questions keep their places once shown, answered or not, so that none slides under a finger.

import { forThisTab } from "./storage.js";

/** Each of `open` has a `key`. Returns all that were ever shown there, with `isOpen` set. */
export function everAsked(place, open) {
  const shown = new Map(forThisTab.recall(`asked.${place}`));
  for (const question of open) shown.set(question.key, question);
  if (shown.size) forThisTab.remember(`asked.${place}`, [...shown]);
  return [...shown.values()].map((one) => ({ ...one, isOpen: open.includes(one) }));
}
