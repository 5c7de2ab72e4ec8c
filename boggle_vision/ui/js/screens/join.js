// A guest picks their name, and this phone takes that seat. A TV just watches.

import { gameHash } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html, redraw } from "../lib/html.js";
import { tryRefusedAgain } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { moveTo } from "../lib/session.js";
import { lastingId, remember } from "../lib/storage.js";
import { button } from "../parts/controls.js";
import { field, form, nameInput, submit } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { card, hero, whenFetched } from "../parts/layout.js";
import { shutOutPage } from "./shut-out.js";

/** Asked each time, since the table may move on to a rematch while this screen is open. */
async function wantedGame() {
  const game = (await call("GET /whereabouts")).game ?? "";
  moveTo(game);
  return game;
}

/** @param {string} game */
function enter(game) {
  history.replaceState(null, "", "#/join"); // so that the address is sure to change
  location.replace(gameHash(game));
}

async function watch() {
  const game = await wantedGame();
  remember("watching", true);
  enter(game);
}

/** @returns {Page} */
export function joinPage() {
  /** @type {Page | null} */
  let shutOut = null;
  const lobby = new Fetched(async () =>
    call("GET /games/{game_id}/lobby", { at: { game_id: await wantedGame() } }),
  );
  lobby.ready.then(() => {
    shutOut = lobby.error && shutOutPage(lobby.error);
    redraw();
  });

  /** @param {string} name */
  async function sit(name) {
    const at = { game_id: await wantedGame() };
    const body = { name, phone: lastingId("phone", 16) };
    const { token } = await call("POST /games/{game_id}/seats", { at, body }).catch((error) => {
      lobby.refresh(); // somebody else may have taken that seat
      throw error;
    });
    remember("seat", token);
    remember("watching", null);
    tryRefusedAgain();
    enter(at.game_id);
  }

  /** @param {Api["Lobby"]} names */
  const seats = ({ free_names: free, taken_names: taken }) => html`
    ${
      free.length > 0 &&
      html`<div class="free-seats">${free.map((name) => button(name, () => sit(name), "primary"))}</div>`
    }
    ${card(
      null,
      form("row named", ({ name }) => sit(name), [
        field(
          free.length ? say.joining.someoneElse : say.joining.yourName,
          nameInput({ name: "name" }),
        ),
        submit(say.joining.join, free.length ? "" : "primary"),
      ]),
    )}
    ${button([icon("screen"), say.joining.watch], watch)}
    ${taken.length > 0 && html`<p class="quiet centre">${say.joining.taken({ names: taken })}</p>`}`;

  return {
    view: () =>
      shutOut?.view() ?? html`<main>${hero(say.joining.title)}${whenFetched(lobby, seats)}</main>`,
  };
}
