// What must not go unseen, whichever of a game's parts is showing.

import { gameHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { dismiss, undelivered } from "../lib/outbox.js";
import { say } from "../lib/say.js";
import { button, link } from "../parts/controls.js";
import { sheetsNotice } from "../round/sheets.js";

/** @param {Live} live */
export const gameNotices = (live) => [
  undeliveredNotice(),
  lateNotices(live),
  elsewhereNotice(live),
  sheetsNotice(live),
];

/** @param {string} text @param {View} remedy */
const withRemedy = (text, remedy) => html`<div class="notice stack"><p>${text}</p>${remedy}</div>`;

function undeliveredNotice() {
  const entries = undelivered();
  const words = entries.flatMap(({ change }) => change.text ?? []);
  return (
    words.length > 0 &&
    withRemedy(
      `${say.typing.undelivered({ words })} ${entries[0].reason}`,
      button(say.typing.dismiss, () => dismiss(entries)),
    )
  );
}

/** The round that is shown asks about its own late words. @param {Live} live */
const lateNotices = ({ game: { id, late_rounds: rounds, round, is_host: isHost } }) =>
  rounds
    .filter(({ game, number }) => game !== id || number !== round?.number)
    .map(({ game, number }) =>
      withRemedy(
        (game === id ? say.game.lateWords : say.game.lateWordsEarlier)({ number }),
        isHost && link(say.game.ruleOnThem, gameHash(game, "questions", number)),
      ),
    );

/** @param {Live} live */
const elsewhereNotice = (live) =>
  live.game.phones_elsewhere &&
  live.game.live &&
  withRemedy(
    say.game.phonesElsewhere,
    button(say.game.bringPhones, () => live.changeGame("PUT /called")),
  );
