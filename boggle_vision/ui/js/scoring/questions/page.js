// The questions, one at a time.

import { roundHash } from "../../lib/addresses.js";
import { html, keyed } from "../../lib/html.js";
import { say } from "../../lib/say.js";
import { button } from "../../parts/controls.js";
import { stage } from "../../parts/layout.js";
import { askAllAgain, pass, questionsToAsk } from "./open.js";

/** @param {Live} live @returns {Page} */
export function questionsPage(live) {
  /** @type {import("./open.js").Question[]} */
  const seen = [];
  let stepsBack = 0;
  const view = () => {
    const open = questionsToAsk(live);
    if (!open.length) return null;
    // One that is on the screen stays until it is settled, whatever else comes up meanwhile.
    const current = open.find(({ key }) => key === seen.at(-1)?.key) ?? open[0];
    if (current.key !== seen.at(-1)?.key) {
      seen.push(current);
      queueMicrotask(focusOnQuestion);
    }
    const shown = seen[seen.length - 1 - stepsBack];
    const leaveIt = () => pass(live, [current]);
    const onward =
      current.kind === "notes"
        ? button(say.questions.carryOn, leaveIt, "primary")
        : button(say.questions.notSure, leaveIt, "plain");
    const scene = html`
      <p class="count" role="status">${say.questions.left({ count: open.length })}</p>
      ${shown.view() ?? html`<p>${say.questions.gone}</p>`}`;
    const steps = html`
      <div class="row even">
        ${seen.length > stepsBack + 1 && button(say.questions.previous, () => stepsBack++, "plain")}
        ${stepsBack ? button(say.questions.carryOn, () => (stepsBack = 0), "primary") : onward}
        ${open.length > 2 && !stepsBack && button(say.questions.skipAll, () => pass(live, open), "plain")}
      </div>`;
    return keyed(shown, stage("asking", scene, steps));
  };
  return { view };
}

/** For those that were passed over, or have come up since. @param {Live} live @returns {Page} */
export function questionsAgainPage(live) {
  askAllAgain(live);
  const { view } = questionsPage(live);
  return { view: () => view() ?? location.replace(roundHash(live)) };
}

function focusOnQuestion() {
  /** @type {HTMLElement | null} */ (document.querySelector(".question h2"))?.focus();
}
