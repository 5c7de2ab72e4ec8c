// The phone's camera as a stream: small frames to aim by, and pictures to keep.

import { pause } from "../lib/api.js";
import { sizeOf } from "../lib/photos.js";

const [LARGEST_PHOTO, PHOTO_PATIENCE_MS] = [4200, 5000];

/** Asked at the start, since a file input opens only within the tap itself. */
let isOffered = false;
navigator.mediaDevices?.enumerateDevices().then((devices) => {
  isOffered = devices.some(({ kind }) => kind === "videoinput");
});

export const hasCameraStream = () => isOffered;

/** Resolves with null if it is refused or in use, and is then offered no more. */
export async function openCamera() {
  // With no photos to be had, the video must carry the detail.
  const [width, height] = "ImageCapture" in self ? [1920, 1440] : [4032, 3024];
  try {
    const video = { facingMode: "environment", width, height };
    return new Camera(await navigator.mediaDevices.getUserMedia({ video }));
  } catch {
    isOffered = false;
    return null;
  }
}

export class Camera {
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  /** The pixels along a photo's longer side, or 0 where it has only video. */
  photoSide = 0;
  /** @type {PhotoSettings} */
  #photoSize = {};
  #canvas = document.createElement("canvas");

  /** @param {MediaStream} stream */
  constructor(stream) {
    this.track = stream.getVideoTracks()[0];
    this.video.srcObject = stream;
  }

  get videoSide() {
    return Math.max(this.video.videoWidth, this.video.videoHeight);
  }

  /** Once the video is on the page. */
  async start() {
    await this.video.play();
    try {
      const { imageWidth, imageHeight } = await new ImageCapture(this.track).getPhotoCapabilities();
      const most = [imageWidth?.max ?? 0, imageHeight?.max ?? 0];
      const shrink = Math.min(LARGEST_PHOTO / Math.max(...most), 1);
      const [width, height] = most.map((side) => Math.round(side * shrink));
      this.#photoSize = { imageWidth: width, imageHeight: height };
      this.photoSide = Math.max(width, height) > this.videoSide ? Math.max(width, height) : 0;
    } catch {} // it takes no photos
  }

  /** Resolves with null if the photo fails, or is not of the size promised. No more are tried. */
  async photo() {
    const taken = new ImageCapture(this.track).takePhoto(this.#photoSize).catch(() => null);
    const photo = await Promise.race([taken, pause(PHOTO_PATIENCE_MS)]);
    const size = (photo && (await sizeOf(photo).catch(() => null))) || [0];
    if (photo && Math.max(...size) > 0.75 * this.photoSide) return photo;
    this.photoSide = 0;
    return null;
  }

  /** A JPEG of what the video shows now, or of a frame that has been held.
   * @param {{ side?: number, frame?: ImageBitmap | null, box?: number[] }} part its box is in shares
   * @returns {Promise<Blob>} */
  picture({ side = Infinity, frame, box: [left, top, right, bottom] = [0, 0, 1, 1] }) {
    const { videoWidth, videoHeight } = this.video;
    const [across, down] = frame ? [frame.width, frame.height] : [videoWidth, videoHeight];
    const [width, height] = [(right - left) * across, (bottom - top) * down];
    const scale = Math.min(side / Math.max(width, height), 1);
    const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    const canvas = Object.assign(this.#canvas, size);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    const source = frame ?? this.video;
    pen.drawImage(source, left * across, top * down, width, height, 0, 0, size.width, size.height);
    return new Promise((resolve) =>
      canvas.toBlob((jpeg) => resolve(jpeg ?? new Blob()), "image/jpeg", scale < 1 ? 0.8 : 0.92),
    );
  }

  release() {
    this.track.stop();
    this.video.srcObject = null;
    this.#canvas.width = this.#canvas.height = 0; // Safari frees a canvas late
  }
}
