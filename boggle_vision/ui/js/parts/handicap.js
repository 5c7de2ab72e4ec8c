// One player's own house rules, and the Child preset that sets them in one tap.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { guarded } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { field, form, select, submit, tick } from "./forms.js";
import { icon } from "./icons.js";

/** @typedef {Api["NewHandicap"]} Handicap */

/** @type {Handicap} */
export const NO_HANDICAP = { min_length: null, keeps_shared: false };

/** @type {() => [number, string][]} */
export const lengths = () =>
  [2, 3, 4, 5, 6].map((count) => [count, say.houseRules.letters({ count })]);

/** @param {Api["Presets"]} presets @param {number} size of the edition @returns {Handicap} */
export const childHandicap = ({ child }, size) => ({
  min_length: child.min_length[size],
  keeps_shared: child.keeps_shared,
});

/** @param {Handicap} one @param {Handicap} other */
export const isSameHandicap = (one, other) =>
  one.min_length === other.min_length && one.keeps_shared === other.keeps_shared;

/** @param {Handicap} handicap */
export function handicapText({ min_length: count, keeps_shared: keeps }) {
  if (!count) return keeps ? say.handicap.hasKeeps : "";
  return keeps ? say.handicap.hasBoth({ count }) : say.houseRules.hasShortest({ count });
}

/** @param {string} name @param {boolean} isChild @param {Action} toggle */
export const childToggle = (name, isChild, toggle) => html`
  <button type="button" class="button child" aria-pressed=${String(isChild)}
    aria-label=${say.handicap.isChild({ name })} @click=${guarded(() => toggle())}
    >${isChild && icon("tick")}${say.handicap.child}</button>`;

/** @param {string} name @param {Handicap} handicap
 * @param {(chosen: Handicap, values: import("./forms.js").Values) => unknown} save
 * @param {View} [more] further fields */
export function editHandicap(name, handicap, save, more) {
  const shortest = select(
    "min_length",
    [["", say.handicap.usual], ...lengths()],
    handicap.min_length,
  );
  return openDialog(say.handicap.title({ name }), (close) =>
    form(
      "stack",
      async (values) => {
        const minimum = Number(values.min_length) || null;
        await save({ min_length: minimum, keeps_shared: "keeps_shared" in values }, values);
        close(true);
      },
      [
        field(say.houseRules.shortest, shortest),
        tick(say.handicap.keeps, "keeps_shared", handicap.keeps_shared),
        more,
        submit(say.common.save),
      ],
    ),
  );
}
