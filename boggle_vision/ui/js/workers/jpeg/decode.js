// Decode any part of a camera's JPEG, at any number of eighths of its size, into Python's memory.
//
// A browser's own decoder makes the whole picture first. At 48 megapixels that is 195 MB for each
// copy, and WebKit has no way to ask for less.

import { discard, withBytes } from "../bridge.js";
import { parse } from "./file.js";
import { Scan } from "./scan.js";

// The row × 8 + the column of each place along the zigzag.
const diagonal = (at) => (at >> 3) + (at & 7);
const ZIGZAG = Int32Array.from({ length: 64 }, (_, at) => at).sort(
  (a, b) => diagonal(a) - diagonal(b) || (diagonal(a) % 2 ? a - b : b - a),
);

/** Each of the 8 frequencies, over a block that is `size` pixels long. A large pixel is a mean. */
function waves(size) {
  return Float32Array.from({ length: 8 * size }, (_, at) => {
    const [x, turn] = [at % size, (Math.floor(at / size) * Math.PI) / 2];
    if (!turn) return Math.SQRT1_2 / 2;
    const mean = size < 8 ? (size / 8) * (Math.sin(turn / size) / Math.sin(turn / 8)) : 1;
    return (mean * Math.cos(((2 * x + 1) * turn) / size)) / 2;
  });
}

/** One component's levels over a unit. Those with fewer blocks stretch them to fit. */
class Plane {
  constructor({ across, down, quantiser }, stride, rows) {
    const [width, height] = [stride / across, rows / down];
    Object.assign(this, { across, down, quantiser, stride, width, height });
    this.levels = new Float32Array(stride * rows);
    this.sums = new Float32Array(8 * width);
    [this.alongX, this.alongY] = [waves(width), waves(height)];
  }

  read(scan, component) {
    for (let y = 0; y < this.down; y++)
      for (let x = 0; x < this.across; x++)
        this.#draw(scan, scan.readBlock(component), y * this.height * this.stride + x * this.width);
  }

  /** The inverse cosine transform. Most coefficients are zero, and cost nothing. */
  #draw({ values, places }, count, corner) {
    const { quantiser, levels, sums, alongX, alongY, width, height, stride } = this;
    let rows = 0;
    for (let at = 0; at < count; at++) {
      const value = values[at] * quantiser[places[at]];
      const row = ZIGZAG[places[at]] >> 3;
      const from = (ZIGZAG[places[at]] & 7) * width;
      for (; rows <= row; rows++) for (let x = 0; x < width; x++) sums[rows * width + x] = 0;
      for (let x = 0; x < width; x++) sums[row * width + x] += value * alongX[from + x];
    }
    // The lower half mirrors the upper, with the sign of the odd frequencies changed.
    for (let y = 0; 2 * y < height; y++)
      for (let x = 0; x < width; x++) {
        let even = 0;
        let odd = 0;
        for (let row = 0; row < rows; row += 2)
          even += sums[row * width + x] * alongY[row * height + y];
        for (let row = 1; row < rows; row += 2)
          odd += sums[row * width + x] * alongY[row * height + y];
        levels[corner + y * stride + x] = even + odd;
        levels[corner + (height - 1 - y) * stride + x] = even - odd;
      }
  }
}

/** A window's extent along one of the file's axes, and where each pixel goes in the output. */
function span(from, to, length, step, isReversed) {
  if (!isReversed) return { from, to, step, origin: -from * step };
  return { from: length - to, to: length - from, step: -step, origin: (length - 1 - from) * step };
}

/** The part of a unit that is in the window, as RGB. */
function paint(rgb, planes, left, top, xs, ys) {
  const [{ levels: luma, stride }, { levels: blue }, { levels: red }] = planes;
  const [first, last] = [Math.max(left, xs.from), Math.min(left + stride, xs.to)];
  const [bottom, step] = [Math.min(top + luma.length / stride, ys.to), xs.step];
  for (let y = Math.max(top, ys.from); y < bottom; y++) {
    let to = ys.origin + y * ys.step + xs.origin + first * step;
    const start = (y - top) * stride - left;
    for (let at = start + first; at < start + last; at++, to += step) {
      const grey = luma[at] + 128.5;
      rgb[to] = (grey + 1.402 * red[at]) | 0;
      rgb[to + 1] = (grey - 0.344136 * blue[at] - 0.714136 * red[at]) | 0;
      rgb[to + 2] = (grey + 1.772 * blue[at]) | 0;
    }
  }
}

class Jpeg {
  #file;
  #scan;

  constructor(file) {
    [this.#file, this.#scan] = [file, new Scan(file)];
    const { width, height } = file;
    [this.width, this.height] = this.#isTurned ? [height, width] : [width, height];
  }

  get #isTurned() {
    return [5, 6, 7, 8].includes(this.#file.orientation);
  }

  /** The window is in the pixels of the upright picture at that size. False if it is damaged. */
  decode(eighths, left, top, right, bottom, into) {
    const { width, height, orientation } = this.#file;
    const [across, down] = [
      [left, right, 3],
      [top, bottom, 3 * (right - left)],
    ];
    const along = ([from, to, step], length, reversing) =>
      span(from, to, Math.ceil((length * eighths) / 8), step, reversing.includes(orientation));
    const xs = along(this.#isTurned ? down : across, width, [2, 3, 7, 8]);
    const ys = along(this.#isTurned ? across : down, height, [3, 4, 6, 7]);
    return withBytes(into, ({ buffer, byteOffset, length }) =>
      unlessOdd(() =>
        this.#fill(new Uint8ClampedArray(buffer, byteOffset, length), eighths, xs, ys),
      ),
    );
  }

  close() {
    discard(this.#file.scan);
  }

  #fill(rgb, eighths, xs, ys) {
    const [{ components, width }, scan] = [this.#file, this.#scan];
    const most = (way) => Math.max(...components.map((one) => one[way]));
    const [wide, high] = [eighths * most("across"), eighths * most("down")];
    const unitsInRow = Math.ceil(width / (8 * most("across")));
    const planes = [0, 1, 2].map((at) => new Plane(components[at] ?? components[0], wide, high));
    for (let row = Math.floor(ys.from / high); row * high < ys.to; row++)
      for (let column = Math.floor(xs.from / wide); column * wide < xs.to; column++) {
        scan.goTo(row * unitsInRow + column);
        for (let at = 0; at < components.length; at++) planes[at].read(scan, at);
        paint(rgb, planes, column * wide, row * high, xs, ys);
      }
    return true;
  }
}

function unlessOdd(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** False for a kind that is left to the browser, such as a progressive one. */
export const openJpeg = (data) => unlessOdd(() => new Jpeg(withBytes(data, parse)));
