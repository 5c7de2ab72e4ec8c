// The score pad, and the things that are kept with a game.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { backUpGame, exportGame } from "../parts/backup.js";
import { totalsChart } from "../parts/chart.js";
import { button } from "../parts/controls.js";
import { deciderText } from "../parts/decider.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { card, item } from "../parts/layout.js";
import { deleteGame } from "../parts/past-games.js";
import { picture } from "../parts/photos.js";
import { padOf } from "../parts/totals.js";
import { photoButtons } from "../parts/upload.js";
import { nextStep, outcome } from "./next-step.js";

const words = say.pad;

/** @param {Live} live @returns {Page} */
export const padPage = (live) => ({
  view() {
    const { game } = live;
    const why = deciderText(game);
    return html`
      ${(game.over || game.held_by.length > 0) && outcome(live)}
      ${why && html`<p class="why-won">${why}</p>`}
      ${card(null, padOf(game))}
      ${nextStep(live)}
      ${game.pad.some((row) => row.closed && row.counts) && card(words.chart, totalsChart(game))}
      ${(game.is_host || game.snapshots.length > 0) && snapshots(live)}
      ${game.is_host && keeping(live)}`;
  },
});

/** @param {Live} live */
function snapshots(live) {
  const { snapshots: photos, is_host: isHost } = live.game;

  /** @param {string} id @param {number} at */
  function snapshot(id, at) {
    const name = words.snapshot({ number: at + 1 });
    const remove = async (/** @type {() => void} */ close) => {
      if (!(await confirmed(words.askRemoveSnapshot, words.goesForGood, words.removeForGood)))
        return;
      await live.changeGame("DELETE /snapshots/{photo_id}", { at: { photo_id: id } });
      close();
    };
    const enlarge = () =>
      openDialog(name, (close) => [
        picture(live.photo(id), name),
        isHost && button(words.removeSnapshot, () => remove(close), "danger"),
      ]);
    return html`<li>${item(enlarge, picture(live.photo(id), name))}</li>`;
  }

  /** @type {import("../parts/upload.js").Sender} */
  const send = (body, transfer) => live.changeGame("POST /snapshots", { body, ...transfer });
  return card(words.evening, [
    photos.length > 0 && html`<ul class="snapshots">${photos.map(snapshot)}</ul>`,
    isHost && photoButtons(words.addSnapshot, send, { multiple: true }),
  ]);
}

/** @param {Live} live */
function keeping(live) {
  const { game } = live;
  async function remove() {
    if (!(await deleteGame({ ...game, players: game.seats }))) return;
    live.stop();
    location.replace("#/");
  }
  return card(
    words.thisGame,
    html`
      <div class="row even">
        ${button(words.export, () => exportGame(game))}
        ${button(words.backUp, () => backUpGame(game))}
      </div>
      ${button(words.delete, remove, "plain danger")}`,
  );
}
