// The end of a game: the winner, and an award for every player.

import { nextStep, outcome } from "../game/next-step.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { deciderText } from "../parts/decider.js";
import { icon } from "../parts/icons.js";
import { avatar, colourOf, stage } from "../parts/layout.js";
import { podiumOf } from "./podium.js";
import { caveats, lookBack } from "./scores.js";
import { sharePicture } from "./share-picture.js";

const CONFETTI = 36;

/** @param {Live} live @returns {Page} */
export function endingPage(live) {
  const line = (/** @type {import("./podium.js").Placing} */ { seat, place, title, feat }) => html`
    <li class="${colourOf(place)} ${seat.won && "best"}">
      ${avatar(seat.name, place)}
      <span class="grow"><b>${seat.name}</b> <em>${title}</em> <small>${feat}</small></span>
      <strong>${seat.total}</strong>
    </li>`;
  const piece = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    html`<i class=${colourOf(at)} .style=${`--x: ${(at * 61) % 100}%; --late: ${((at * 7) % 12) / 10}s`}></i>`;
  const view = () => {
    const isSure = !live.game.is_in_doubt;
    const decider = deciderText(live.game);
    const scene = html`
      ${isSure && html`<div class="confetti" aria-hidden="true">${Array.from({ length: CONFETTI }, piece)}</div>`}
      ${outcome(live)}
      ${decider && html`<p class="centre quiet">${decider}</p>`}
      ${caveats(live)}
      <ol class="podium">${podiumOf(live.game).map(line)}</ol>`;
    const share = button([icon("share"), say.ending.share], () => sharePicture(live.game));
    return stage("ending", scene, [nextStep(live), isSure && share, lookBack(live)]);
  };
  return { view };
}
