// Choose files, and send them with their progress shown.

import { ApiError, codeOf, isPassing } from "../lib/api.js";
import { byId, html, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { isHost } from "../lib/session.js";
import { hasCameraStream } from "../viewfinder/camera.js";
import { shoot } from "../viewfinder/viewfinder.js";
import { button, dropToast, explain, iconButton, progress, toast } from "./controls.js";
import { MAY_BE_THERE, tapCorners } from "./corners.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./icons.js";
import { notice } from "./layout.js";

/** Sends one file. A reply's `note` is shown.
 * @typedef {(body: Blob, transfer: Transfer, corners?: string) => Promise<unknown>} Sender */
/** @typedef {object} Options
 * @property {string} [accept]
 * @property {boolean} [multiple]
 * @property {() => Promise<boolean> | boolean} [ask] may call it off first
 * @property {(files: File[]) => File[]} [combine] turns those chosen into those to send
 * @property {Action} [afterwards] once any has arrived. It may move to another screen
 * @property {Sender} [sendTray] where a photo shows no tray, with the corners that are then tapped
 * @property {Action} [markAgain]
 * @property {import("../viewfinder/aiming.js").Aim} [aim] for a camera inside the page */

/** @type {Set<Promise<boolean>>} */
const inProgress = new Set();

/** @param {unknown} error */
export const mayWorkLater = (error) =>
  isPassing(error) || ["not-fetched", "disk-full"].includes(codeOf(error));

export const isUploading = () => inProgress.size > 0;

/** Resolves once every upload in progress has ended: with whether all of them arrived. */
export async function uploadsArrived() {
  if (isUploading()) toast(say.upload.awaited);
  return (await Promise.all(inProgress)).every(Boolean);
}

/** All share one input outside the screens, which may change while the camera is open.
 * From Android 14, Chrome offers the camera only to a control that asks for nothing else.
 * @param {Sender} send @param {Options} options @returns {Action} */
export const choose =
  (send, { accept = "image/*", multiple = false, combine, ask, ...then }, isCamera = false) =>
  async () => {
    if (ask && !(await ask())) return;
    const picker = /** @type {HTMLInputElement} */ (byId("picker"));
    Object.assign(picker, { accept, multiple: multiple && !isCamera, value: "" });
    if (isCamera) picker.setAttribute("capture", "environment");
    else picker.removeAttribute("capture");
    picker.onchange = () => {
      const chosen = [...(picker.files ?? [])];
      const files = combine?.(chosen) ?? chosen;
      if (files.length) begin(files, send, then);
    };
    picker.click();
  };

/** Inside the page where that can be, and otherwise with the phone's own camera.
 * @param {Sender} send @param {Options} options @returns {Action} */
export const snap =
  (send, { ask, ...options }) =>
  async () => {
    if (ask && !(await ask())) return;
    const [{ aim, sendTray }, outside] = [options, choose(send, options, true)];
    if (!(aim && isHost() && hasCameraStream())) return outside();
    const shots = await shoot(aim, choose(send, options));
    if (!shots)
      return openDialog(say.camera.unopened, (close) => [
        html`<p>${say.camera.why}</p>`,
        button(say.camera.useOther, () => [close(), outside()], "primary"),
      ]);
    // The tray goes first, since the lists are read with it.
    shots.sort((one, other) => Number(other.thing === "tray") - Number(one.thing === "tray"));
    const files = shots.map(
      ({ jpeg }, at) => new File([jpeg], say.camera.shot({ number: at + 1 })),
    );
    const tray = shots[0]?.thing === "tray" && files[0];
    /** @type {Sender} */
    const sendShot = (file, ...more) => ((file === tray && sendTray) || send)(file, ...more);
    if (files.length) begin(files, sendShot, options);
  };

/** @param {string} label @param {Sender} send @param {Options} options */
export const photoButtons = (label, send, options = {}, style = "") => html`
  <div class="row photo-buttons">
    ${button([icon("camera"), label], snap(send, options), `grow ${style}`)}
    ${iconButton("picture", say.upload.savedFor({ label }), choose(send, options))}
  </div>`;

/** @param {Blob} file @param {Sender} sendTray */
export async function markTray(file, sendTray) {
  const tapped = await tapCorners(file);
  if (!tapped) return;
  const markAgain = () => markTray(file, sendTray);
  begin([tapped.part], (part, transfer) => sendTray(part, transfer, tapped.corners), { markAgain });
}

/** @param {Blob[]} files @param {Sender} send @param {Options} then */
export function begin(files, send, then = {}) {
  const upload = uploadAll(files, send, then).finally(() => {
    inProgress.delete(upload);
    redraw();
  });
  inProgress.add(upload);
}

/** @param {Blob} file */
const nameOf = (file) => (file instanceof File ? file.name : "");

/** @param {Blob[]} files @param {Sender} send @param {Options} then */
async function uploadAll(files, send, { afterwards, sendTray, markAgain }) {
  const { failures, notes } = await sendEach(files, send);
  if (failures.length < files.length) await afterwards?.();
  if (notes.length) toast(notes.join(" "));
  const mark = markAgain ?? (sendTray && (() => markTray(files[0], sendTray)));
  const [, error] = failures[0] ?? [];
  if (mark && files.length === 1 && MAY_BE_THERE.includes(error?.code)) offerCorners(error, mark);
  else if (error)
    report(failures, files.length, (lost) =>
      begin(lost, send, { afterwards, sendTray, markAgain }),
    );
  return !error;
}

/** @param {Blob[]} files @param {Sender} send */
async function sendEach(files, send) {
  /** @type {{ failures: [Blob, ApiError][], notes: string[] }} */
  const { failures, notes } = { failures: [], notes: [] };
  let [shown, close] = [/** @type {View} */ (null), () => {}];
  dropToast();
  openDialog(say.common.oneMoment, (closer) => {
    close = closer;
    return shown;
  });
  try {
    for (const [at, file] of files.entries()) {
      const which = files.length > 1 && say.upload.which({ number: at + 1, total: files.length });
      /** @type {Required<Transfer>["onStep"]} */
      const onStep = (text, share) => {
        shown = html`<p role="status">${which} ${text}</p>${progress(share)}`;
        redraw();
      };
      const onProgress = (/** @type {number} */ share) =>
        share < 1 ? onStep(say.upload.sending, share) : onStep(say.upload.reading, null);
      onProgress(0);
      try {
        const { note } = Object(await send(file, { onProgress, onStep }));
        if (note) notes.push(files.length > 1 ? `${nameOf(file)}: ${note}` : note);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        failures.push([file, error]);
      }
    }
  } finally {
    close();
  }
  return { failures, notes };
}

/** @param {ApiError} error @param {Action} mark */
async function offerCorners(error, mark) {
  const isWanted = await openDialog(say.upload.noBoard, (close) => [
    notice(error.message),
    button(say.tray.tapCorners, () => close(true), "primary"),
  ]);
  if (isWanted) mark();
}

/** A photo from the camera is kept nowhere else, so one that was lost on the way is held here.
 * @param {[Blob, ApiError][]} failures @param {number} total @param {(lost: Blob[]) => void} retry */
async function report(failures, total, retry) {
  const [[, first]] = failures;
  const lost = failures.filter(([, error]) => mayWorkLater(error)).map(([file]) => file);
  if (total === 1 && !lost.length) return explain(first);
  const single = isPassing(first) ? say.upload.notArrived : say.upload.notTaken;
  const title =
    total > 1 ? say.upload.someTaken({ count: total - failures.length, total }) : single;
  const isRetried = await openDialog(title, (close) => [
    failures.map(([file, { message }]) =>
      notice(total > 1 ? html`<strong>${nameOf(file)}</strong>: ${message}` : message),
    ),
    lost.length > 0 && button(say.upload.retry, () => close(true), "primary"),
  ]);
  if (isRetried) retry(lost);
}
