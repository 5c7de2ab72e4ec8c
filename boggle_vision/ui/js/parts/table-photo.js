// A photo of the table, with each page outlined and named.

import { h, svg } from "../lib/dom.js";
import { guarded } from "./controls.js";
import { chooseOwner } from "./owners.js";
import { withPhoto } from "./photos.js";

// The frame's shape is fixed, so that nothing below it moves when the photo arrives.
const [LONG, SHORT] = [1000, 750];

export function tablePhotos(live, photos) {
  const isWide = ({ pages }) => photos.length === 1 || pages.length > 1;
  return h(
    "div.table-photos",
    photos.map((photo) => tablePhoto(live, photo, isWide(photo))),
  );
}

function tablePhoto(live, { photo, pages }, isWide) {
  const [width, height] = isWide ? [LONG, SHORT] : [SHORT, LONG];
  const canvas = h("canvas", { role: "img", "aria-label": "The table", width, height });
  const marks = pages.map((page) => pageMarks(live, page));
  const place = (toFrame) => {
    const draw = (polygon, outline) => {
      const corners = outline.map(([x, y]) => toFrame.transformPoint({ x, y }));
      polygon.setAttribute("points", corners.map(({ x, y }) => `${x},${y}`).join(" "));
      return corners;
    };
    for (const { page, outline, gaps, label } of marks) {
      const corners = draw(outline, page.outline);
      for (const [at, gap] of gaps.entries()) draw(gap, page.gaps[at]);
      const middle = (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4;
      label.style.setProperty("--x", `${(100 * middle("x")) / width}%`);
      label.style.setProperty("--y", `${(100 * middle("y")) / height}%`);
    }
  };
  place(new DOMMatrix().scale(width, height)); // a lost photo still has pages to tap
  withPhoto(`${live.path}/photos/${photo}`, (image) => {
    // A table seen from above has no right way up, but a single page has.
    const toFrame = fitted(image, canvas, pages.length > 1 && image.height > image.width);
    const pen = canvas.getContext("2d");
    pen.setTransform(toFrame);
    pen.drawImage(image, 0, 0);
    place(toFrame.scale(image.width, image.height));
  });
  return h(
    `div.table-photo.${isWide ? "wide" : ""}`,
    canvas,
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      marks.map(({ outline, gaps }) => [outline, gaps]),
    ),
    marks.map(({ label }) => label),
  );
}

/** From the image's pixels to the frame's. */
function fitted(image, frame, isTurned) {
  const [across, down] = isTurned ? [image.height, image.width] : [image.width, image.height];
  return new DOMMatrix()
    .translate(frame.width / 2, frame.height / 2)
    .scale(Math.min(frame.width / across, frame.height / down))
    .rotate(isTurned ? -90 : 0)
    .translate(-image.width / 2, -image.height / 2);
}

function pageMarks(live, page) {
  const isInDoubt = page.awaits_owner || page.aside === "too-small" || page.gaps.length > 0;
  const style = isInDoubt ? "in-doubt" : page.owner ? "owned" : "aside";
  const onclick = guarded(() => chooseOwner(live, page));
  return {
    page,
    outline: svg("polygon", { class: style, onclick }),
    gaps: page.gaps.map(() => svg("polygon", { class: "gap" })),
    label: h(
      `button.page-label.${style}`,
      { type: "button", "aria-label": `Page: ${page.label}`, onclick },
      h("span", page.label),
    ),
  };
}
