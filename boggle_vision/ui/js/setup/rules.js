// A new game's edition and house rules, which are folded away.

import { html, keyed, redraw } from "../lib/html.js";
import { clockText, say } from "../lib/say.js";
import { field, select, tick } from "../parts/forms.js";
import { lengths } from "../parts/handicap.js";
import { fold, small } from "../parts/layout.js";
import { choices } from "./choices.js";

/** @typedef {Api["HouseRules"]} Rules */
/** What the referee knows that a new game needs.
 * @typedef {{ family: Api["FamilyView"], editions: Api["EditionView"][], presets: Api["Presets"],
 *   offered: Api["Offered"] }} Known */

const words = say.houseRules;
/** @type {[number, string][]} */
const TIMES = [60, 90, 120, 180, 240, 300, 420, 600].map((time) => [time, clockText(time)]);

/** @param {() => boolean} isClass @param {() => boolean} knowsRarity of the dictionary now chosen */
export function rulesPicker(isClass, knowsRarity) {
  /** @type {Partial<Rules>} */
  const changes = {};

  /** @param {Known} known @returns {Rules} */
  const value = ({ family, presets }) => ({
    ...family.rules,
    ...changes,
    ...(isClass() ? presets.classroom : {}),
  });

  /** @param {Event} event */
  function note({ target }) {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
    const text = name === "points" ? value.trim() : Number(value);
    Object.assign(changes, { [name]: type === "checkbox" ? checked : text || null });
    redraw();
  }

  /** @param {Known} known */
  function view(known) {
    const { editions, presets } = known;
    const rules = value(known);
    rules.everyday &&= knowsRarity();
    const edition = editions.find(({ size }) => size === rules.size) ?? editions[0];
    const sizes = choices(
      words.edition,
      editions.map(({ size, name }) => [size, words.size({ size }), name]),
      edition.size,
      (size) => Object.assign(changes, { size }),
    );
    const fixed = isClass() ? Object.keys(presets.classroom) : [];
    if (!knowsRarity()) fixed.push("everyday");
    const house = html`
      <div class="stack" @input=${note}>
        ${fields(rules, edition, fixed)}${!knowsRarity() && small(words.noEveryday)}
      </div>`;
    return html`
      <section class="card folds">
        ${fold(words.edition, small(words.namedSize(edition)), sizes)}
        ${fold(words.title, small(summary(rules)), keyed(String(fixed), house))}
      </section>`;
  }

  /** The family keeps only these, so that a class leaves its house rules as they were. */
  const changed = () => /** @type {(keyof Rules)[]} */ (Object.keys(changes));
  return { view, value, changed };
}

/** @param {Rules} rules @param {Api["EditionView"]} edition @param {string[]} fixed by a preset, or by the dictionary */
function fields(rules, edition, fixed) {
  /** @type {[keyof Rules, string][]} */
  const ticks = [
    ["everyday", words.everyday],
    ["shared_words_score", words.shared],
    ["bracket_endings", words.brackets],
  ];
  const points = html`
    <input name="points" value=${rules.points ?? ""} placeholder=${edition.points} autocomplete="off">`;
  return [
    field(words.timer, select("seconds", [["", words.usual], ...TIMES], rules.seconds)),
    field(
      words.shortest,
      select("min_length", [["", words.usual], ...lengths()], rules.min_length),
    ),
    field(words.points, points),
    ticks.map(([name, label]) => !fixed.includes(name) && tick(label, name, Boolean(rules[name]))),
  ];
}

/** @param {Rules} rules */
const summary = (rules) =>
  [
    rules.seconds && words.hasTimer({ time: clockText(rules.seconds) }),
    rules.min_length && words.hasShortest({ count: rules.min_length }),
    rules.points && words.hasPoints,
    rules.everyday && words.hasEveryday,
    rules.shared_words_score && words.hasShared,
    !rules.bracket_endings && words.hasNoBrackets,
  ]
    .filter(Boolean)
    .join(" · ") || words.none;
