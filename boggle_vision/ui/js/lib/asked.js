// Questions keep their places once shown, answered or not, so that none slides under a finger.

import { forThisTab } from "./storage.js";

/** Those that have been answered there stay. */
export function forgetUnanswered(place, open) {
  const shown = new Map(forThisTab.recall(`asked.${place}`));
  for (const { key } of open) shown.delete(key);
  forThisTab.remember(`asked.${place}`, [...shown]);
}

/**
 * Each of `open` has a `key`. Returns all that were ever shown there, with `isOpen` set.
 * A word's `readings` stay as they were first offered, whatever other answers teach.
 */
export function everAsked(place, open) {
  const shown = new Map(forThisTab.recall(`asked.${place}`));
  for (const question of open)
    shown.set(question.key, {
      ...question,
      readings: (shown.get(question.key) ?? question).readings,
    });
  const openKeys = new Set(open.map(({ key }) => key));
  if (shown.size) forThisTab.remember(`asked.${place}`, [...shown]);
  return [...shown.values()].map((one) => ({ ...one, isOpen: openKeys.has(one.key) }));
}
