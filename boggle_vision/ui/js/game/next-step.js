// Who has won, and the one button that moves the game on.

import { gameHash, go } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { personOf, say } from "../lib/say.js";
import { button, link } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { colourOf } from "../parts/layout.js";

/** @param {Game} game */
export function winnerText({ seats, is_in_doubt: isInDoubt }) {
  const winners = seats.filter((seat) => seat.won);
  const [{ name, total }] = winners;
  if (isInDoubt) return say.ending.ahead({ names: winners.map((one) => one.name), total });
  if (winners.length > 1) return say.ending.tie({ names: winners.map((one) => one.name), total });
  const { youWin, iWin, wins } = say.ending;
  return { you: youWin, me: iWin, other: wins }[personOf(name)]({ name, total });
}

/** The winner's banner, or why there is none yet. @param {Live} live */
export function outcome({ game }) {
  const see = (/** @type {number} */ number) =>
    link(say.game.seeRound({ number }), gameHash(game.id, "round", number));
  if (game.held_by.length)
    return html`
      <section class="notice stack">
        <h2>${say.ending.noWinnerYet}</h2>
        ${game.held_by.filter((number) => number !== game.round?.number).map(see)}
      </section>`;
  if (!game.over) return null;
  return html`
    <section class="banner ${colourOf(game.seats.findIndex((seat) => seat.won))}">
      ${!game.is_in_doubt && icon("cup")}
      <h2 tabindex="-1" data-start>${winnerText(game)}</h2>
      ${game.late_rounds.some((late) => late.game === game.id) && html`<p>${say.ending.forNow}</p>`}
    </section>`;
}

/** @param {Live} live */
export function nextStep(live) {
  const { id, is_host: isHost, next_round: number, over, pad } = live.game;
  if (!isHost) return null;
  const stillOpen = pad.findIndex((row) => !row.closed) + 1;
  if (stillOpen)
    return link(
      say.game.stillOpen({ number: stillOpen }),
      gameHash(id, "round", stillOpen),
      "primary",
    );
  const label = over ? say.ending.decider : say.game.startRound({ number: number ?? 0 });
  return [
    number !== null && button(label, () => startRound(live, number), "primary"),
    over &&
      button(
        say.ending.rematch,
        () => rematch(live),
        number || live.game.is_in_doubt ? "" : "primary",
      ),
  ];
}

/** @param {Live} live @param {number} number */
async function startRound(live, number) {
  const { movePhones, theyArePlaying, moveThem } = say.game;
  const arePlaying = live.game.phones_elsewhere?.is_live;
  if (arePlaying && !(await confirmed(movePhones, theyArePlaying, moveThem))) return;
  await live.changeGame("PUT /rounds/{number}", { at: { number } });
  go(gameHash(live.id));
}

/** @param {Live} live */
async function rematch(live) {
  const { game } = await call("POST /games/{game_id}/rematch", { at: { game_id: live.id } });
  await call("PUT /games/{game_id}/rounds/{number}", { at: { game_id: game, number: 1 } });
  go(gameHash(game));
}
