// A photo, whole or in part. Each keeps its room on the screen while it is on its way.

import { html, svg } from "../lib/html.js";
import { photoAt } from "../lib/photos.js";

/** @typedef {import("../lib/photos.js").Photo} Photo */
/** @typedef {readonly number[]} Point */

const [CROP_HEIGHT, WIDEST_CROP] = [100, 900];

/** @param {Outline} outline in shares of the photo @param {{ width: number, height: number }} size */
export const inPixels = (outline, { width, height }) =>
  outline.map(([x, y]) => [x * width, y * height]);

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Photo} photo @param {DOMMatrix} [placing] */
export const image = ({ url, width, height }, placing) =>
  svg`<image href=${url} width=${width} height=${height} transform=${placing?.toString() ?? false} />`;

/** @param {string} source @param {string} alt */
export const picture = (source, alt) => html`<img src=${photoAt(source)?.url ?? false} alt=${alt}>`;

/** A page, with a mark on each of the `places` that it does not show.
 * @param {string} source @param {{ outline: Outline }[]} places @param {string} label */
export function markedPicture(source, places, label) {
  const photo = photoAt(source);
  const { width, height } = photo ?? { width: 1, height: 1 };
  // What lies beyond the frame is marked along it.
  const inView = (/** @type {number} */ at) => Math.min(Math.max(at, 0.01), 0.99);
  const marks = places.map(({ outline }) =>
    outline.map(([x, y]) => [inView(x) * width, inView(y) * height]),
  );
  return html`
    <svg class="page-picture" viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
      ${photo && [image(photo), marks.map((mark) => svg`<polygon class="gap" points=${mark.join(" ")} />`)]}
    </svg>`;
}

/** What lies inside an outline, turned upright.
 * @param {string} source @param {Outline} outline @param {"ink" | "die-crop"} style @param {string} label */
export function crop(source, outline, style, label) {
  const photo = photoAt(source);
  const [origin, right, , below] = inPixels(outline, photo ?? { width: 1, height: 1 });
  const shape = style === "ink" ? distance(origin, right) / distance(origin, below) || 1 : 1;
  const width = Math.min(CROP_HEIGHT * shape, WIDEST_CROP);
  const edges = [right, below].flatMap(([x, y]) => [x - origin[0], y - origin[1]]);
  const withMargin = new DOMMatrix().scale(width, CROP_HEIGHT).translate(0.06, 0.06).scale(0.88);
  const placing = withMargin.multiply(new DOMMatrix([...edges, ...origin]).inverse());
  return html`
    <svg class=${style} viewBox="0 0 ${width} ${CROP_HEIGHT}" role="img" aria-label=${label}
      .style=${`--shape: ${width / CROP_HEIGHT}`}>
      ${photo && placing.is2D && image(photo, placing)}
    </svg>`;
}
