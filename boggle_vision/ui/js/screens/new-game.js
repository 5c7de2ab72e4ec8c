// Choose the players, the dictionary and the goal, and start. It shows while the referee is still starting.

import { gameHash } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { LANGUAGES, playIn } from "../lib/language.js";
import { say } from "../lib/say.js";
import { setting } from "../lib/setting.js";
import { randomId, recall, remember } from "../lib/storage.js";
import { button, toast } from "../parts/controls.js";
import { card, header, small, whenFetched } from "../parts/layout.js";
import { chooseTyping } from "../round/own-list.js";
import { choices } from "../setup/choices.js";
import { among, dictionaryChoices, lackOf } from "../setup/dictionary.js";
import { goalPicker } from "../setup/goal.js";
import { Roster } from "../setup/roster.js";
import { rulesPicker } from "../setup/rules.js";

/** @type {() => [boolean, string][]} */
const companies = () => [
  [false, say.newGame.family],
  [true, say.newGame.class],
];

/** @returns {Page} */
export function newGamePage() {
  const at = { game_id: randomId(4) };
  let [isClass, hasLeft] = [Boolean(recall("class")), false];
  let dictionary = "";
  /** @param {string} id @param {string} language */
  function choose(id, language) {
    dictionary = id;
    playIn(language);
  }
  const known = new Fetched(async () => {
    const [family, editions, presets, offered] = await Promise.all([
      call("GET /family"),
      call("GET /editions"),
      call("GET /presets"),
      call("GET /dictionaries"),
    ]);
    const usual = offered.chosen ?? LANGUAGES[0];
    if (!(dictionary || hasLeft)) choose(usual, among(offered, usual)?.language ?? usual);
    return { family, editions, presets, offered };
  });
  const chosenDictionary = () => among(known.value?.offered, dictionary);
  const goal = goalPicker();
  const rules = rulesPicker(
    () => isClass,
    () => chosenDictionary()?.knows_rarity ?? true,
  );
  const roster = new Roster(
    () => known.value,
    (value) => rules.value(value).size,
  );

  async function start() {
    if (!roster.addTyped()) return;
    if (setting.isAlone && roster.isEmpty) return toast(say.newGame.needsNames);
    await (known.error ? known.refresh() : known.ready);
    if (hasLeft) return;
    if (!known.value) throw known.error;
    if (lackOf(chosenDictionary())) return toast(lackOf(chosenDictionary()));
    const chosen = { players: roster.players, goal: goal.value(), rules: rules.value(known.value) };
    const body = { ...chosen, dictionary, remember: rules.changed() };
    await call("PUT /games/{game_id}", { at, body, isSlow: true });
    remember("class", isClass || null);
    if (roster.hostsPlace >= 0) {
      const { id } = (await call("GET /games/{game_id}", { at })).seats[roster.hostsPlace];
      await call("PUT /games/{game_id}/seats/{seat_id}/host", { at: { ...at, seat_id: id } });
      chooseTyping(true);
    }
    // Where no phone can join, there is nobody to wait for.
    const canJoin =
      !setting.isAlone && (await call("GET /games/{game_id}/invitation", { at })).reachable;
    if (!(canJoin || roster.isEmpty))
      await call("PUT /games/{game_id}/rounds/{number}", { at: { ...at, number: 1 } });
    location.replace(gameHash(at.game_id));
  }

  return {
    view: () => html`
      ${header(say.newGame.title, "#/")}
      <main>
        ${card(null, [
          choices(say.newGame.company, companies(), isClass, (chosen) => {
            isClass = chosen;
          }),
          isClass && small(say.newGame.classRule),
          roster.view(isClass),
        ])}
        ${card(null, dictionaryChoices(known.value?.offered, dictionary, choose))}
        ${card(null, goal.view())}
        ${whenFetched(known, rules.view)}
        <div class="onward">${button(say.newGame.start, start, "primary")}</div>
      </main>`,
    leave() {
      hasLeft = true;
    },
  };
}
