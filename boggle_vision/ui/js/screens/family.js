// What the family keeps between games.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { LANGUAGES, screensChoice } from "../lib/language.js";
import { say } from "../lib/say.js";
import { setting } from "../lib/setting.js";
import { backupsCard } from "../parts/backup.js";
import { button, guarded, iconButton } from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { listsFold } from "../parts/dictionary.js";
import { field, form, lettersInput, nameInput, select, submit, valuesOf } from "../parts/forms.js";
import { handicapText } from "../parts/handicap.js";
import { handControls } from "../parts/handwriting.js";
import {
  avatar,
  badge,
  caption,
  card,
  fold,
  header,
  item,
  menu,
  small,
  whenFetched,
} from "../parts/layout.js";
import { handwritingOffer } from "../parts/paper-problem.js";
import { renamePlayer } from "../parts/past-games.js";
import { among, languageLabel, languageText, usualDictionary } from "../setup/dictionary.js";

/** @typedef {() => Promise<void>} Refresh */

const words = say.family;

/** @returns {Page} */
export function familyPage() {
  const kept = new Fetched(() =>
    Promise.all([call("GET /family"), call("GET /family/hands"), call("GET /dictionaries")]),
  );
  const refresh = () => kept.refresh();
  const handwriting = handwritingOffer();
  return {
    view: () => html`
      ${header(words.title, "#/")}
      <main>
        ${whenFetched(
          kept,
          ([family, hands, offered]) => html`
            ${players(family.players, hands, refresh)}
            <section class="card folds">
              ${rulings(family, offered, refresh)}
              ${listsFold(offered, refresh)}
            </section>
            ${handwriting()}
            ${backupsCard(refresh)}`,
        )}
        ${card(null, screensChoice())}
        ${setting.familyCards()}
      </main>`,
  };
}

/** @param {Api["Player"][]} all @param {Api["HandsView"]} hands @param {Refresh} refresh */
function players(all, hands, refresh) {
  const row = (/** @type {Api["Player"]} */ player) =>
    item(
      () => openPlayer(player.name, hands, refresh),
      [avatar(player.name), caption(player.name, handicapText(player)), small(words.change)],
    );
  return card(
    words.players,
    all.length ? menu(all.map(row)) : html`<p class="quiet">${words.noPlayers}</p>`,
  );
}

/** @param {string} name @param {Api["HandsView"]} hands @param {Refresh} refresh */
const openPlayer = (name, hands, refresh) =>
  openDialog(name, (close) => {
    const done = () => refresh().then(close);
    async function remove() {
      if (!(await confirmed(words.askRemove({ name }), words.removal, words.removeThem))) return;
      await call("POST /family/remove", { body: { name } });
      await done();
    }
    return [
      form("stack", async (values) => (await renamePlayer(name, values.name)) && done(), [
        field(words.newName, nameInput({ name: "name", value: name })),
        small(words.mergesToo),
        submit(words.rename),
      ]),
      handControls(name, hands, done),
      button(words.remove, remove, "plain danger"),
    ];
  });

/** Folded, since a family may well have ruled on words that it would rather not see.
 * @param {Api["FamilyView"]} family @param {Api["Offered"]} offered @param {Refresh} refresh */
function rulings({ remembered }, offered, refresh) {
  /** @param {string} text @param {string} tag of its language @param {boolean | null} allowed */
  async function rule(text, tag, allowed) {
    const language = /** @type {Api["Rulings"]["language"]} */ (tag);
    await call("PUT /family/rulings", { body: { words: text, language, allowed } });
    await refresh();
  }
  /** @param {string} label @param {boolean} allowed */
  function ruleOnTyped(label, allowed) {
    const send = guarded(async (control) => {
      const element = /** @type {HTMLFormElement} */ (control.closest("form"));
      if (!element.reportValidity()) return;
      const typed = valuesOf(element);
      await rule(typed.words, typed.language, allowed);
      Object.assign(element.elements[0], { value: "" });
    });
    return html`<button type="button" class="button" @click=${send}>${label}</button>`;
  }
  const ruled = Object.entries(remembered).flatMap(([language, votes]) =>
    Object.keys(votes)
      .sort()
      .map((word) =>
        item(null, [
          html`<span class="grow"><span class="word">${word}</span> ${small(languageLabel(language))}</span>`,
          votes[word] ? badge(words.allowed, "good") : badge(words.denied, "doubt"),
          iconButton("close", words.forget({ word }), () => rule(word, language, null), "bare"),
        ]),
      ),
  );
  const tags = new Set([...LANGUAGES, ...offered.dictionaries.map((one) => one.language)]);
  /** @type {[string, string][]} */
  const languages = [...tags].map((tag) => [tag, languageText(tag)]);
  const usual = among(offered, usualDictionary(offered))?.language;
  const count = ruled.length;
  return fold(words.rulings, small(count ? say.common.words({ count }) : words.noRulings), [
    count > 0 && menu(ruled),
    form("stack", () => {}, [
      lettersInput({ name: "words", label: words.words, placeholder: words.wordsHint }),
      field(words.inLanguage, select("language", languages, usual)),
      html`<div class="row even">${ruleOnTyped(words.allow, true)}${ruleOnTyped(words.deny, false)}</div>`,
    ]),
  ]);
}
