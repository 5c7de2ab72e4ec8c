// Show the referee the camera's latest frame, again and again, and take what it says to take.

import { ApiError, call, pause } from "../lib/api.js";
import { redraw } from "../lib/html.js";
import { randomId } from "../lib/storage.js";

/** @typedef {{ at: "table" | "tray" | "lists" | "one-list", lists?: number }} Aim */
/** @typedef {{ thing: Api["Take"]["thing"], jpeg: Blob }} Shot */

const [FRAME_MS, RETRY_MS, FIRST_SIDE] = [100, 1500, 320];

export class Aiming {
  /** @type {Shot[]} */
  shots = [];
  /** @type {Api["Sight"] | null} */
  sight = null;
  /** Why the referee does not answer. The shutter works all the same. */
  problem = "";
  isOver = false;
  #id = randomId(8);

  /** @param {import("./camera.js").Camera} camera @param {Aim} aim */
  constructor(camera, aim) {
    this.camera = camera;
    this.aim = aim;
  }

  /** Resolves once it has all that is wanted, or is over. */
  async run() {
    while (!(this.isOver || this.sight?.is_done)) {
      const rest = pause(FRAME_MS);
      try {
        await this.#step();
        this.problem = "";
      } catch (error) {
        if (this.isOver) return; // the camera went from under it
        if (!(error instanceof ApiError)) throw error;
        this.problem = error.message;
      }
      redraw();
      await (this.problem ? pause(RETRY_MS) : rest);
    }
  }

  async #step() {
    const { camera, sight } = this;
    // The hand may have moved on by the time that the answer comes.
    const frame = sight?.may_shoot ? await createImageBitmap(camera.video) : null;
    try {
      const body = await camera.picture({ frame, side: sight?.next_side ?? FIRST_SIDE });
      const sizes = { video: camera.videoSide, photo: camera.photoSide };
      const at = { camera_id: this.#id, aim: this.aim.at, lists: this.aim.lists, ...sizes };
      const seen = await call("POST /cameras/{camera_id}/frames", { at, body });
      for (const { thing, box } of this.isOver ? [] : seen.takes) {
        const isPhoto = thing === "all" && camera.photoSide > 0;
        const jpeg = await (isPhoto ? camera.photo() : camera.picture({ frame, box }));
        if (!jpeg) return this.#beginAgain();
        this.shots.push({ thing, jpeg });
        navigator.vibrate?.(40);
      }
      this.sight = seen;
    } finally {
      frame?.close();
    }
  }

  /** It ends the aiming, unless a sweep is under way. */
  async shutter() {
    this.isOver = !this.sight?.plan.length;
    const photo = this.camera.photoSide ? await this.camera.photo() : null;
    this.shots.push({ thing: "all", jpeg: photo ?? (await this.camera.picture({})) });
  }

  /** The video may be too small for what the photo was to show. */
  #beginAgain() {
    [this.#id, this.sight] = [randomId(8), null];
  }
}
