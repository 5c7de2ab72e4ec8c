// Photos need the phone's key, so they are fetched and then drawn, whole or in part.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";

const KEPT = 12;
const loaded = new Map();

async function decode(source) {
  const image = new Image();
  const inline = source.startsWith("data:");
  image.src = inline
    ? source
    : URL.createObjectURL(await api("GET", source, null, { type: "blob" }));
  await image.decode();
  return image;
}

/** `source` is a path of the API or a data URL. Where it fails, `use` is not called. */
export function withPhoto(source, use) {
  if (!loaded.has(source)) loaded.set(source, decode(source));
  loaded.get(source).then(use, () => loaded.delete(source));
  if (loaded.size > KEPT) loaded.delete(loaded.keys().next().value);
}

export function picture(source, alt) {
  const element = h("img", { alt });
  withPhoto(source, (image) => (element.src = image.src));
  return element;
}

const inPixels = (outline, image) => outline.map(([x, y]) => [x * image.width, y * image.height]);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);
const centre = (corners) => between(corners[0], corners[2], 0.5);

/** A page, with a mark on each of the `places` that it does not show. */
export function markedPicture(source, places, label) {
  const canvas = h("canvas.marked", { role: "img", "aria-label": label });
  withPhoto(source, (image) => {
    const scale = Math.min(1, 900 / Math.max(image.width, image.height));
    Object.assign(canvas, { width: scale * image.width, height: scale * image.height });
    const pen = canvas.getContext("2d");
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const unit = Math.max(canvas.width, canvas.height) / 100;
    Object.assign(pen, { fillStyle: "#ffc22666", strokeStyle: "#b3261e", lineWidth: 1.2 * unit });
    pen.setLineDash([3 * unit, 2 * unit]);
    for (const { outline } of places) {
      // What lies beyond the frame is marked along it.
      const inView = outline.map((corner) =>
        corner.map((at) => Math.min(Math.max(at, 0.01), 0.99)),
      );
      pen.beginPath();
      for (const corner of inPixels(inView, canvas)) pen.lineTo(...corner);
      pen.closePath();
      pen.fill();
      pen.stroke();
    }
  });
  return canvas;
}

/** What lies inside an outline, turned upright. */
export function crop(source, outline, style, label) {
  const square = style === "die-crop";
  const canvas = h(`canvas.${style}`, {
    role: "img",
    "aria-label": label,
    width: 240,
    height: square ? 240 : 100,
  });
  withPhoto(source, (image) => {
    const [origin, right, , below] = inPixels(outline, image);
    if (!square)
      canvas.width = Math.min((100 * distance(origin, right)) / distance(origin, below), 900);
    const edges = [right, below].flatMap(([x, y]) => [x - origin[0], y - origin[1]]);
    const toUnitSquare = new DOMMatrix([...edges, ...origin]).inverse();
    const pen = canvas.getContext("2d");
    const withMargin = new DOMMatrix()
      .scale(canvas.width, canvas.height)
      .translate(0.06, 0.06)
      .scale(0.88);
    pen.setTransform(withMargin.multiply(toUnitSquare));
    pen.drawImage(image, 0, 0);
  });
  return canvas;
}

/** The tray as photographed, with a verdict's path over it where one is given. */
export function trayPhoto(source, dice, verdict) {
  const side = 640;
  const label = verdict ? `The path of ${verdict.word} on the tray` : "The tray as photographed";
  const canvas = h("canvas", {
    class: verdict && "path-photo",
    role: "img",
    "aria-label": label,
    width: side,
    height: side,
  });
  withPhoto(source, (image) => {
    const corners = dice.flatMap((die) => inPixels(die.outline, image));
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [low, high] = [Math.min, Math.max].map((end) => [end(...xs), end(...ys)]);
    const scale = side / (1.1 * Math.max(high[0] - low[0], high[1] - low[1]));
    const [x, y] = between(low, high, 0.5).map((middle) => side / 2 - middle * scale);
    const pen = canvas.getContext("2d");
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.drawImage(image, 0, 0);
    const outlineAt = ([row, column]) =>
      inPixels(dice[row * Math.sqrt(dice.length) + column].outline, image);
    if (verdict) drawPath(pen, verdict.path.map(outlineAt), verdict.culprits.map(outlineAt));
  });
  return canvas;
}

function drawPath(pen, steps, culprits) {
  const unit = distance(
    ...(steps[0] ??
      culprits[0] ?? [
        [0, 0],
        [0, 0],
      ]),
  );
  const line = (points, colour, width) => {
    Object.assign(pen, {
      strokeStyle: colour,
      lineWidth: unit * width,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    pen.stroke();
  };
  const badge = (corners, corner, text, colour) => {
    const place = between(centre(corners), corners[corner], 0.6);
    const dot = [place, [place[0] + 0.01, place[1]]];
    line(dot, "#fff", 0.42);
    line(dot, colour, 0.36);
    Object.assign(pen, { fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
    pen.font = `700 ${unit * 0.25}px system-ui`;
    pen.fillText(text, ...place);
  };
  for (const corners of steps) {
    const inset = corners.map((corner) => between(centre(corners), corner, 0.86));
    line([...inset, inset[0]], "#0b6e45", 0.05);
  }
  steps.slice(1).forEach((next, at) => {
    const link = [0.34, 0.66].map((share) => between(centre(steps[at]), centre(next), share));
    line(link, "#fff", 0.17);
    line(link, "#0b6e45", 0.11);
  });
  for (const [at, corners] of steps.entries()) badge(corners, 0, at + 1, "#0b6e45");
  for (const corners of culprits) badge(corners, 2, "×", "#b3261e");
}
