// Between picture files and RGB pixels, by the browser's codecs. `jpeg/` decodes a camera's files.

import { discard, inPieces } from "./bridge.js";

const BAND = 128; // rows at a time, so that this worker never holds a second copy of a photo
const canvas = new OffscreenCanvas(0, 0); // a new one's pixels would wait for the collector

/** Upright and at that size, as RGB or with 4 channels as RGBA. */
export async function decodePicture(width, height, channels, file) {
  const whole = await createImageBitmap(new Blob([file]));
  if (whole.width === width && whole.height === height) return { pieces: bandsOf(whole, channels) };
  // In a second step, since browsers disagree on whether the size comes before or after turning.
  const size = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" };
  const resized = await createImageBitmap(whole, size).finally(() => whole.close());
  return { pieces: bandsOf(resized, channels) };
}

function* bandsOf(picture, channels) {
  const { width, height } = picture;
  const pen = new OffscreenCanvas(width, BAND).getContext("2d", { willReadFrequently: true });
  const band = new Uint8Array(width * BAND * channels);
  for (let top = 0; top < height; top += BAND) {
    pen.clearRect(0, 0, width, BAND);
    pen.drawImage(picture, 0, -top);
    const { data } = pen.getImageData(0, 0, width, Math.min(BAND, height - top));
    if (top + BAND >= height) picture.close(); // nobody asks for a piece after the last
    let to = 0;
    for (let from = 0; from < data.length; from += 4) {
      band[to++] = data[from];
      band[to++] = data[from + 1];
      band[to++] = data[from + 2];
      if (channels === 4) band[to++] = data[from + 3];
    }
    discard(data);
    yield band.subarray(0, to);
  }
}

export async function encodeJpeg(width, height, pixels) {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let from = 0, to = 0; from < pixels.length; from += 3) {
    data[to++] = pixels[from];
    data[to++] = pixels[from + 1];
    data[to++] = pixels[from + 2];
    data[to++] = 255;
  }
  discard(pixels);
  Object.assign(canvas, { width, height })
    .getContext("2d", { willReadFrequently: true })
    .putImageData(image, 0, 0);
  discard(data);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
  canvas.width = canvas.height = 0; // Safari frees a canvas late, and has little room for them
  const bytes = new Uint8Array(await jpeg.arrayBuffer());
  return { value: bytes.length, pieces: inPieces(bytes) };
}
