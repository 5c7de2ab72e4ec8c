// The host's first screen: play again, or settle an argument.

import { gameHash, go } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { joined, say, spoken } from "../lib/say.js";
import { setting } from "../lib/setting.js";
import { randomId, recall, remember } from "../lib/storage.js";
import { button, iconButton, link } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { Dispute } from "../parts/dispute.js";
import { icon } from "../parts/icons.js";
import { avatar, caption, card, hero, item, menu } from "../parts/layout.js";
import { dictionaryName } from "../setup/dictionary.js";
import { gameRow } from "./history.js";
import { shutOutPage } from "./shut-out.js";

const [RECENT, FACES_SHOWN] = [5, 6];

/** @returns {Page} */
export function homePage() {
  const [dispute, id] = [new Dispute(), randomId(4)];
  const history = new Fetched(async () => {
    remember("recent", (await call("GET /history", { at: { count: RECENT } })).games);
    return true;
  });
  /** @type {Page | undefined} */
  let shutOut;
  const view = () => {
    if (history.error?.code === "no-link") shutOut ??= shutOutPage(history.error);
    /** As the phone remembers them, so that nothing moves when the referee answers.
     * @type {Api["PastGame"][]} */
    const games = recall("recent") ?? [];
    const last = games.find((game) => game.players.length);
    const unfinished = games.find((game) => !game.over);
    return (
      shutOut?.view() ??
      html`
        <main class="home">
          ${hero(say.home.title)}
          ${last ? playAgain(id, last) : link([icon("plus"), say.home.newGame], "#/new", "primary huge")}
          ${dispute.view()}
          ${unfinished && card(say.home.carryOn, menu([gameRow(unfinished)]))}
          <nav class="row even elsewhere">
            ${last && link([icon("plus"), say.home.newGame], "#/new")}
            ${link([icon("clock"), say.home.history], "#/history")}
            ${link([icon("people"), say.home.family], "#/family")}
            ${iconButton("more", say.game.more, more)}
          </nav>
          ${setting.homeCards(games.some((game) => game.rounds > 0))}
        </main>`
    );
  };
  return { view };
}

/** @param {string} id of the game to come @param {Api["PastGame"]} last */
function playAgain(id, { players, dictionary }) {
  const names = players.map(({ name }) => name);
  const start = async () => {
    await call("PUT /games/{game_id}/again", { at: { game_id: id }, isSlow: true });
    go(gameHash(id));
  };
  const who =
    names.length > FACES_SHOWN ? say.home.players({ count: names.length }) : joined(names);
  const label = html`
    <span class="faces">${names.slice(0, FACES_SHOWN).map(avatar)}</span>
    ${say.home.playAgain} <small>${who}${dictionary && ` · ${dictionaryName(dictionary)}`}</small>`;
  return button(label, start, "primary huge again");
}

const more = () =>
  openDialog(say.game.more, () =>
    menu([
      item("#/shake", [icon("dice"), caption(say.shake.title, say.shake.purpose)]),
      item(spoken() === "en" ? "score-sheet.html" : `score-sheet-${spoken()}.html`, [
        icon("pad"),
        caption(say.home.scoreSheet, say.home.toPrint),
      ]),
    ]),
  );
