// Between picture files and RGB pixels.

const BAND = 256; // rows at a time, so that a photo is never held in memory once more as RGBA

/** Upright, at that size, and with anything transparent laid on white. */
export async function decodePicture(width, height, file) {
  const size = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" };
  const whole = await createImageBitmap(new Blob([file]));
  // In two steps, since browsers disagree on whether the size comes before or after turning.
  const picture = whole.width === width ? whole : await createImageBitmap(whole, size);
  if (picture !== whole) whole.close();
  const pen = new OffscreenCanvas(width, BAND).getContext("2d", { willReadFrequently: true });
  const bytes = new Uint8Array(width * height * 3);
  pen.fillStyle = "white";
  for (let top = 0, to = 0; top < height; top += BAND) {
    pen.fillRect(0, 0, width, BAND);
    pen.drawImage(picture, 0, -top);
    const { data } = pen.getImageData(0, 0, width, Math.min(BAND, height - top));
    for (let from = 0; from < data.length; from += 4) {
      bytes[to++] = data[from];
      bytes[to++] = data[from + 1];
      bytes[to++] = data[from + 2];
    }
  }
  picture.close();
  return { bytes };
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
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
  canvas.width = canvas.height = 0; // Safari frees a canvas late, and has little room for them
  const bytes = new Uint8Array(await jpeg.arrayBuffer());
  return { value: bytes.length, bytes };
}
