// How long a new game lasts.

import { html, keyed } from "../lib/html.js";
import { say } from "../lib/say.js";
import { choices } from "./choices.js";

/** @typedef {"one" | "rounds" | "race"} Kind */

export function goalPicker() {
  /** @type {Kind} */
  let kind = "race";
  const numbers = { one: "1", rounds: "3", race: "50" };
  /** @type {() => [Kind, string][]} */
  const kinds = () => [
    ["one", say.newGame.oneRound],
    ["rounds", say.newGame.rounds],
    ["race", say.newGame.race],
  ];
  const note = (/** @type {Event} */ { target }) => {
    numbers[kind] = /** @type {HTMLInputElement} */ (target).value;
  };
  const number = () => html`
    <label class="goal">
      ${kind === "race" ? say.newGame.firstTo : say.newGame.howMany}
      <input type="number" inputmode="numeric" min="1" value=${numbers[kind]} @input=${note}>
    </label>`;
  return {
    view: () => [
      choices(say.newGame.goal, kinds(), kind, (chosen) => {
        kind = chosen;
      }),
      kind !== "one" && keyed(kind, number()),
    ],
    value: () => ({ [kind === "race" ? "target" : "rounds"]: Number(numbers[kind]) }),
  };
}
