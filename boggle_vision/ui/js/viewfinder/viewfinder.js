// The camera inside the page: what it sees outlined, what to change, and a shutter.

import { html, keyed, svg } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, guarded, iconButton } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { Aiming } from "./aiming.js";
import { openCamera } from "./camera.js";

/** Resolves with the pictures taken, which may be none, or with null if the camera will not open.
 * @param {import("./aiming.js").Aim} aim @param {Action} useSaved opens the gallery */
export async function shoot(aim, useSaved) {
  const screen = location.hash;
  const camera = await openCamera();
  if (!camera) return null;
  const [aiming, listening] = [new Aiming(camera, aim), new AbortController()];
  try {
    if (location.hash !== screen) return []; // it was left while the browser asked
    let finish = () => {};
    const closed = openDialog(say.aims[aim.at], (close) => {
      finish = close;
      return view(aiming, finish, () => [close(), useSaved()]);
    });
    const ended = () => finish();
    camera.track.addEventListener("ended", ended, listening);
    document.addEventListener("visibilitychange", ended, listening);
    camera.start().then(() => aiming.run().then(() => aiming.isOver || ended()), ended);
    await closed;
    return aiming.shots;
  } finally {
    aiming.isOver = true;
    listening.abort();
    camera.release();
  }
}

/** @param {Aiming} aiming @param {() => void} finish @param {Action} useSaved */
function view(aiming, finish, useSaved) {
  const { camera, sight, problem, shots, aim } = aiming;
  const { videoWidth: width, videoHeight: height } = camera.video;
  const hint = problem || (sight ? say.hints[sight.hint] : say.camera.starting);
  const counts = { count: sight?.lists ?? 0, total: sight?.lists_wanted ?? aim.lists ?? 0 };
  const shutter = guarded(
    () => width > 0 && aiming.shutter().then(() => aiming.isOver && finish()),
  );
  return html`
    <div class="viewfinder">
      <div class="lens">
        ${camera.video}
        ${marks(sight?.marks ?? [], width, height, "outlines")}
        ${Boolean(sight?.plan.length) && marks(sight?.plan ?? [], width, height, "plan")}
        ${shots.length > 0 && keyed(shots.length, html`<div class="shot"></div>`)}
      </div>
      <div class="guide" role="status">
        <p><strong>${hint}</strong></p>
        ${counts.total > 1 && html`<p>${say.camera.count(counts)}</p>`}
      </div>
      <div class="triggers">
        ${iconButton("picture", say.play.savedPicture, useSaved)}
        <button type="button" class="shutter" aria-label=${say.camera.shutter} autofocus
          .style=${`--steadiness: ${sight?.steadiness ?? 0}`} @click=${shutter}>${icon("camera")}</button>
        ${shots.length > 0 && button(say.camera.done, finish)}
      </div>
    </div>`;
}

/** @param {Api["Mark"][]} all @param {number} width @param {number} height @param {string} look */
function marks(all, width, height, look) {
  const mark = (/** @type {Api["Mark"]} */ { thing, state, outline }) => {
    const points = outline.map(([x, y]) => [x * width, y * height]);
    const [x, y] = [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis] / 4, 0));
    const tick = `translate(${x} ${y}) scale(${Math.max(width, height) / 200})`;
    return svg`
      <polygon class="${thing} ${state}" points=${points.join(" ")} />
      ${state === "taken" && svg`<path d="M-7 1l4.5 4.5L7 -5" transform=${tick} />`}`;
  };
  return html`
    <svg class=${look} viewBox="0 0 ${width} ${height}" aria-hidden="true">${all.map(mark)}</svg>`;
}
