// Whose lists are in.

import { partHash } from "../lib/addresses.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { avatar, badge, caption, card, colourOf, item, menu, unseen } from "../parts/layout.js";
import { closeRound, isUnheard } from "./closing.js";

/** @param {Live} live @param {List} list @returns {[string, "" | "good" | "doubt"]} */
function statusOf(live, list) {
  if (list.entered_points !== null)
    return [say.common.points({ count: list.entered_points }), "good"];
  if (isUnheard(live, list)) return [say.lists.unheard, "doubt"];
  if (list.state === "in")
    return list.complete ? [say.lists.in, "good"] : [say.lists.incomplete, "doubt"];
  if (list.state === "checking") return [say.lists.checking, "doubt"];
  return [list.word_count ? say.lists.writing : say.lists.notIn, ""];
}

/** At a glance. For the host, each leads to its list. @param {Live} live */
export function whoIsIn(live) {
  const chip = (/** @type {List} */ list, /** @type {number} */ place) => {
    const [status, tone] = statusOf(live, list);
    const mark = tone === "doubt" ? html` <small>${status}</small>` : unseen(status);
    const content = html`${tone === "good" && icon("tick")}${live.nameOf(list.seat)}${mark}`;
    const href = partHash(live, "list", list.seat);
    return html`
      <li class="${colourOf(place)} ${tone}">
        ${live.game.is_host ? html`<a href=${href}>${content}</a>` : html`<span>${content}</span>`}
      </li>`;
  };
  return html`<ul class="who-is-in" aria-label=${say.lists.title}>${live.round.lists.map(chip)}</ul>`;
}

/** @param {Live} live @param {List} list @param {Seat} seat */
function whereItIs(live, list, seat) {
  const warning = list.page_list.find((page) => page.warning)?.warning ?? list.warnings[0];
  if (warning) return warning;
  if (isUnheard(live, list)) return say.lists.mayHoldWords;
  if (!list.awaited) return "";
  return seat.has_phone ? say.lists.onTheirPhone : say.lists.tapToEnter;
}

/** @param {Live} live @returns {Page} */
export const listsPage = (live) => ({
  view() {
    const row = (/** @type {List} */ list, /** @type {number} */ place) => {
      const seat = live.game.seats[place];
      return item(partHash(live, "list", list.seat), [
        avatar(seat.name, place),
        caption(seat.name, whereItIs(live, list, seat)),
        badge(...statusOf(live, list)),
      ]);
    };
    return [
      card(null, menu(live.round.lists.map(row))),
      !live.round.closed && button(say.closing.score, () => closeRound(live)),
    ];
  },
});
