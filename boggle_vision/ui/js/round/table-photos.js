// The photos of the table, with each page outlined and named.

import { html, svg } from "../lib/html.js";
import { photoAt } from "../lib/photos.js";
import { say } from "../lib/say.js";
import { answer, button, guarded } from "../parts/controls.js";
import { confirmed, openDialog } from "../parts/dialogs.js";
import { field, form, nameInput, submit } from "../parts/forms.js";
import { avatar, colourOf, notice, small } from "../parts/layout.js";
import { image, picture } from "../parts/photos.js";
import { photoButtons } from "../parts/upload.js";
import { tableCamera } from "./camera.js";

/** @typedef {Api["FoundPageView"]} FoundPage */
/** @typedef {Api["TablePhotoView"]} TablePhoto */

// The frame's shape is fixed, so that nothing below it moves when the photo arrives.
const [LONG, SHORT] = [1000, 750];

/** @param {Round} round */
export const tablePages = ({ table }) => table?.photos.flatMap((photo) => photo.pages) ?? [];

/** @param {Round} round */
export const waitingPages = (round) => tablePages(round).filter((page) => page.awaits_owner);

/** @param {Live} live @returns {Page} */
export const photosPage = (live) => ({
  view: () => [
    tablePhotos(live),
    tablePages(live.round).length > 0 && small(say.photos.tapPage),
    live.round.table?.notes.map(notice),
    photoButtons(say.play.addPhoto, ...tableCamera(live)),
    live.round.table?.photos.map((photo, at) => removable(live, photo, at + 1)),
  ],
});

/** @param {Live} live */
export function tablePhotos(live) {
  const photos = live.round.table?.photos.filter((one) => one.is_in_use) ?? [];
  const shown = photos.map((one) => tablePhoto(live, one, photos.length === 1 || hasSeveral(one)));
  return html`<div class="table-photos">${shown}</div>`;
}

/** Read or not, so that the photo keeps its shape as they come. @param {TablePhoto} table */
const hasSeveral = ({ pages, sheets_left: left }) => pages.length + left > 1;

/** @param {Live} live @param {TablePhoto} table @param {boolean} isWide */
function tablePhoto(live, table, isWide) {
  const { photo: id, pages } = table;
  const [width, height] = isWide ? [LONG, SHORT] : [SHORT, LONG];
  const photo = photoAt(live.photo(id));
  const size = photo ?? { width, height }; // a lost photo still has pages to tap
  // A table seen from above has no right way up, but a single page has.
  const placing = fitted(size, { width, height }, hasSeveral(table) && size.height > size.width);
  const inFrame = (/** @type {Outline} */ outline) =>
    outline.map(([x, y]) => placing.transformPoint({ x: x * size.width, y: y * size.height }));
  const points = (/** @type {Outline} */ outline) =>
    inFrame(outline)
      .map(({ x, y }) => [x, y])
      .join(" ");
  const marks = pages.map((page) => {
    const isInDoubt = page.awaits_owner || page.aside === "too-small" || page.gaps.length > 0;
    const style = isInDoubt
      ? "in-doubt"
      : page.owner
        ? colourOf(live.placeOf(page.owner))
        : "aside";
    const pick = guarded(() => chooseOwner(live, page));
    const middle = (/** @type {"x" | "y"} */ axis) =>
      inFrame(page.outline).reduce((sum, corner) => sum + corner[axis], 0) / 4;
    const place = `--x: ${(100 * middle("x")) / width}%; --y: ${(100 * middle("y")) / height}%`;
    return {
      outline: svg`
        <polygon class="page ${style}" points=${points(page.outline)} @click=${pick} />
        ${page.gaps.map((gap) => svg`<polygon class="gap" points=${points(gap)} />`)}`,
      label: html`
        <button type="button" class="page-label ${style}" .style=${place} @click=${pick}
          aria-label=${say.photos.page({ label: page.label })}><span>${page.label}</span></button>`,
    };
  });
  return html`
    <div class="table-photo ${isWide && "wide"}">
      <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${say.photos.theTable}>
        ${photo && image(photo, placing)}${marks.map(({ outline }) => outline)}
      </svg>
      ${marks.map(({ label }) => label)}
    </div>`;
}

/** From a photo's pixels to the frame's.
 * @type {(photo: Size, frame: Size, isTurned: boolean) => DOMMatrix}
 * @typedef {{ width: number, height: number }} Size */
const fitted = (photo, frame, isTurned) => {
  const [across, down] = isTurned ? [photo.height, photo.width] : [photo.width, photo.height];
  return new DOMMatrix()
    .translate(frame.width / 2, frame.height / 2)
    .scale(Math.min(frame.width / across, frame.height / down))
    .rotate(isTurned ? -90 : 0)
    .translate(-photo.width / 2, -photo.height / 2);
};

/** Its top, where the name is. @param {Live} live @param {FoundPage} page */
export const pagePicture = (live, page) =>
  html`<div class="page-top" tabindex="0" role="group" aria-label=${say.photos.thePage}>${picture(live.photo(page.photo), "")}</div>`;

/** Any answer can be changed, and loses no word.
 * @param {Live} live @param {FoundPage} page @param {() => void} [done] */
export function ownerAnswers(live, page, done) {
  const give = async (/** @type {string | null} */ seat) => {
    await live.changeRound("PUT /table/pages/{page_id}", {
      at: { page_id: page.id },
      body: { seat },
    });
    done?.();
  };
  const player = (/** @type {string} */ seat) => {
    const name = live.nameOf(seat);
    return answer([avatar(name, live.placeOf(seat)), name], page.owner === seat, () => give(seat));
  };
  return html`
    <div class="answers">
      ${page.candidates.map(player)}
      ${answer(say.photos.notAList, page.aside === "not-a-list", () => give(null))}
      ${button(say.photos.someoneElse, () => addPlayer(live, give), "plain")}
    </div>`;
}

/** For a page by someone whom the game does not have yet.
 * @param {Live} live @param {(seat: string) => Promise<void>} give */
const addPlayer = (live, give) =>
  openDialog(say.photos.someoneElse, (close) => {
    const add = async (/** @type {Record<string, string>} */ { name }) => {
      const known = live.game.seats.length;
      await live.changeGame("POST /seats", { body: { name } });
      close();
      if (live.game.seats[known]) await give(live.game.seats[known].id);
    };
    return form("stack", add, [
      field(say.photos.theirName, nameInput({ name: "name", takesFocus: true })),
      submit(say.common.add),
    ]);
  });

/** @param {Live} live @param {FoundPage} page */
const chooseOwner = (live, page) =>
  openDialog(say.photos.whose, (close) => [
    pagePicture(live, page),
    page.note && html`<p>${page.note}</p>`,
    ownerAnswers(live, page, close),
  ]);

/** @param {Live} live @param {TablePhoto} table @param {number} number */
function removable(live, { photo, pages, gave_board: gaveBoard }, number) {
  const remove = async () => {
    const detail = [
      say.photos.pagesGo({ count: pages.length }),
      gaveBoard && (live.round.closed ? say.photos.boardGoesAndReopens : say.photos.boardGoes),
    ];
    if (await confirmed(say.photos.removeQuestion({ number }), detail, say.photos.removeIt))
      await live.changeRound("DELETE /table/photos/{photo_id}", { at: { photo_id: photo } });
  };
  return html`
    <div class="row">
      <span class="grow">${pages.map((page) => page.label).join(", ") || say.photos.noPages}</span>
      ${button(say.photos.remove({ number }), remove, "plain danger")}
    </div>`;
}
