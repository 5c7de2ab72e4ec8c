// Four taps on a photo, to say where a tray is that was not found.

import { html, redraw, svg } from "../lib/html.js";
import { say } from "../lib/say.js";
import { toast } from "./controls.js";
import { openDialog } from "./dialogs.js";

/** The refusals of a photo that may yet show the whole board. */
export const MAY_BE_THERE = [
  "no-tray",
  "list-as-board",
  "empty-table",
  "cut-off",
  "wrong-size",
  "missing-dice",
  "unreadable",
  "bad-corners",
];
const SENT = 1400; // pixels along the longer side
const AROUND = 0.2; // of the tray, which is sent with it

/** @typedef {[x: number, y: number]} Tap in the photo's pixels */

/** Resolves with the `part` of the photo around the taps, and with them as its `corners`.
 * @param {Blob} file */
export async function tapCorners(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    return toast(say.tray.cannotShow);
  }
  /** @type {Tap[]} */
  const taps = [];
  const isDone = await openDialog(say.tray.fourCorners, (close) => tapping(image, taps, close));
  const tapped = isDone ? await cutOut(image, taps) : null;
  URL.revokeObjectURL(image.src);
  return tapped;
}

/** @param {HTMLImageElement} image @param {Tap[]} taps @param {(isDone: true) => void} close */
function tapping({ src, width, height }, taps, close) {
  const add = (/** @type {MouseEvent} */ event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const [across, down] = [event.x - box.x, event.y - box.y].map((at) => (at * width) / box.width);
    const apart = taps.map(([x, y]) => Math.hypot(x - across, y - down));
    taps[taps.length < 4 ? taps.length : apart.indexOf(Math.min(...apart))] = [across, down];
    redraw();
  };
  const radius = Math.max(width, height) / 50;
  return html`
    <p>${say.tray.whereToTap}</p>
    <svg class="corners" viewBox="0 0 ${width} ${height}" role="img" aria-label=${say.tray.thePhoto}
      .style=${`--shape: ${width / height}`} @click=${add}>
      <image href=${src} width=${width} height=${height} />
      ${taps.map(([x, y]) => svg`<circle cx=${x} cy=${y} r=${radius} />`)}
    </svg>
    <p class="quiet centre" role="status">
      ${taps.length < 4 ? say.tray.tapsSoFar({ count: taps.length }) : say.tray.tapToMove}
    </p>
    <button class="button primary" ?disabled=${taps.length < 4} @click=${() => close(true)}>
      ${say.tray.readLetters}
    </button>`;
}

/** Players see the tray's photo, so the lists beside it stay behind.
 * @param {HTMLImageElement} image @param {Tap[]} taps @returns {Promise<{ part: Blob, corners: string }>} */
async function cutOut(image, taps) {
  const [[left, width], [top, height]] = [image.width, image.height].map((side, axis) => {
    const [low, high] = [Math.min, Math.max].map((end) => end(...taps.map((tap) => tap[axis])));
    const margin = AROUND * (high - low) + 1;
    const start = Math.max(low - margin, 0);
    return [start, Math.min(high + margin, side) - start];
  });
  const scale = Math.min(SENT / Math.max(width, height), 1);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const pen = Object.assign(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), {
    imageSmoothingQuality: "high",
    fillStyle: "#fff",
  });
  pen.fillRect(0, 0, canvas.width, canvas.height); // under a picture that is transparent
  pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  const shares = taps.flatMap(([x, y]) => [(x - left) / width, (y - top) / height]);
  return {
    part: await new Promise((resolve) =>
      canvas.toBlob((part) => resolve(part ?? new Blob()), "image/jpeg", 0.92),
    ),
    corners: shares.map((share) => share.toFixed(4)).join(","),
  };
}
