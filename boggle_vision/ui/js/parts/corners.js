// Four taps on a photo, to say where a tray is that was not found.

import { h, slot } from "../lib/dom.js";
import { button, toast } from "./controls.js";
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
const [SHOWN, SENT] = [1000, 1400]; // pixels along the longer side
const AROUND = 0.2; // of the tray, which is sent with it

export const cornersQuery = ({ corners } = {}) => (corners ? `?corners=${corners}` : "");

/** Resolves with the `part` of the photo around the taps, and with them as its `corners`. */
export async function tapCorners(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    return toast("This browser cannot show that file. Take a photo, or type the letters.");
  }
  const taps = await openDialog("Tap the four corners", (close) => tapping(image, close));
  const tapped = taps && (await cutOut(image, taps));
  URL.revokeObjectURL(image.src);
  return tapped;
}

function tapping(image, close) {
  const scale = SHOWN / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = h("canvas.corners", { role: "img", "aria-label": "The photo", width, height });
  const [taps, below] = [[], slot()];
  const show = () => {
    draw(canvas, image, taps, scale);
    below.show(taps.length, () => [
      h(
        "p.quiet.centre",
        { role: "status" },
        taps.length < 4 ? `${taps.length} of 4` : "Tap again to move the nearest.",
      ),
      Object.assign(
        button("Read the letters", () => close(taps), "primary"),
        { disabled: taps.length < 4 },
      ),
    ]);
  };
  canvas.addEventListener("click", ({ offsetX, offsetY }) => {
    const tap = [offsetX, offsetY].map((along) => (along * image.width) / canvas.clientWidth);
    const apart = taps.map(([x, y]) => Math.hypot(x - tap[0], y - tap[1]));
    taps[taps.length < 4 ? taps.length : apart.indexOf(Math.min(...apart))] = tap;
    show();
  });
  show();
  return [h("p", "Just outside the corner letters, in any order. Roughly will do."), canvas, below];
}

function draw(canvas, image, taps, scale) {
  const pen = canvas.getContext("2d");
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: "#0b6e45", strokeStyle: "#fff", lineWidth: 7 });
  for (const [x, y] of taps) {
    pen.beginPath();
    pen.arc(x * scale, y * scale, 18, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

/** Players see the tray's photo, so the lists beside it stay behind. */
async function cutOut(image, taps) {
  const [[left, width], [top, height]] = [image.width, image.height].map((side, axis) => {
    const [low, high] = [Math.min, Math.max].map((end) => end(...taps.map((tap) => tap[axis])));
    const margin = AROUND * (high - low) + 1;
    const start = Math.max(low - margin, 0);
    return [start, Math.min(high + margin, side) - start];
  });
  const scale = Math.min(SENT / Math.max(width, height), 1);
  const canvas = h("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const pen = Object.assign(canvas.getContext("2d"), {
    imageSmoothingQuality: "high",
    fillStyle: "#fff",
  });
  pen.fillRect(0, 0, canvas.width, canvas.height); // under a picture that is transparent
  pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  const shares = taps.flatMap(([x, y]) => [(x - left) / width, (y - top) / height]);
  return {
    part: await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92)),
    corners: shares.map((share) => share.toFixed(4)).join(","),
  };
}
