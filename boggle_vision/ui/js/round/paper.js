// The pages of a paper list: add, retake and remove them.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { badge, notice } from "../parts/layout.js";
import { markedPicture } from "../parts/photos.js";
import { photoButtons } from "../parts/upload.js";

/** @type {import("../parts/upload.js").Options} */
export const ONE_PAGE = { accept: "image/*,application/pdf", aim: { at: "one-list" } };

/** @param {Live} live @param {string} seat @param {string} [replaces] a page's id
 * @returns {import("../parts/upload.js").Sender} */
export function pageSender(live, seat, replaces) {
  const change = live.pinnedToRound();
  return (body, transfer) =>
    change("POST /lists/{seat_id}/pages", { at: { seat_id: seat, replaces }, body, ...transfer });
}

/** @param {Live} live @param {List} list @param {boolean} maySend */
export function paperPages(live, list, maySend = live.hasReached(list.paper_from)) {
  const pages = list.page_list;
  const label = pages.length ? say.paper.addPage : say.paper.snap;
  return html`
    ${pages.length > 0 && html`<ul class="pages">${pages.map((one, at) => page(live, list, one, at + 1, maySend))}</ul>`}
    ${pages.every((one) => !one.warning) && list.warnings.map(notice)}
    ${maySend && photoButtons(label, pageSender(live, list.seat), { ...ONE_PAGE, multiple: true })}`;
}

/** @param {Live} live @param {List} list @param {Api["PageView"]} page @param {number} number
 * @param {boolean} maySend */
function page(live, list, { id, photo, word_count: count, warning, gaps }, number, maySend) {
  const remove = async () => {
    const [title, detail] = [say.paper.removeQuestion({ number }), say.paper.wordsGo({ count })];
    const at = { seat_id: list.seat, photo_id: id };
    if (await confirmed(title, detail, say.photos.removeIt))
      await live.changeRound("DELETE /lists/{seat_id}/pages/{photo_id}", { at });
  };
  const changes = html`
    <div class="row wrap">
      ${maySend && photoButtons(say.paper.retake({ number }), pageSender(live, list.seat, id), ONE_PAGE)}
      ${button(say.paper.remove({ number }), remove, "plain danger")}
    </div>`;
  return html`
    <li class="stack">
      ${photo && markedPicture(live.photo(photo), gaps, say.paper.page({ number }))}
      <div class="row wrap">
        <span class="grow">${(photo ? say.paper.page : say.paper.hiddenPage)({ number })}</span>
        ${badge(say.common.words({ count }), count ? "good" : "doubt")}
      </div>
      ${notice(warning)}
      ${list.may_change_pages && changes}
    </li>`;
}
