// Choose files, and send them with their progress shown.

import { ApiError, isPassing } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button, explain, iconButton, showShare, toast } from "./controls.js";
import { MAY_BE_THERE, tapCorners } from "./corners.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./icons.js";

const inProgress = new Set();
export const mayWorkLater = (error) =>
  isPassing(error) || ["not-fetched", "disk-full"].includes(error.code);

/** Resolves once every upload in progress has ended: with whether all of them arrived. */
export async function uploadsArrived() {
  if (inProgress.size) toast("Waiting for the photo to arrive…");
  return (await Promise.all(inProgress)).every(Boolean);
}

/**
 * `send(file, options)` uploads one file, and `ask()` may call it off first. Once any has
 * arrived, `afterwards()` may move to another screen, where the failures are then shown.
 * A reply's `note` is shown too. `combine(files)` may turn those chosen into those to send.
 * Where a photo shows no tray, `sendTray` is offered the corners that a person then taps.
 * All share one input outside the screens, which may be redrawn while the camera is open.
 */
const choose =
  (send, { accept = "image/*", multiple = false, camera = false, combine, ask, ...then }) =>
  async () => {
    if (ask && !(await ask())) return;
    const picker = Object.assign(document.getElementById("picker"), {
      accept,
      multiple,
      value: "",
    });
    if (camera) picker.setAttribute("capture", "environment");
    else picker.removeAttribute("capture");
    picker.onchange = () => {
      const files = combine?.([...picker.files]) ?? [...picker.files];
      if (files.length) begin(files, send, then);
    };
    picker.click();
  };

export const fileButton = (label, send, options) => button(label, choose(send, options));

/** From Android 14, Chrome offers the camera only to a control that asks for nothing else. */
export const photoButtons = (label, send, { style = "", ...options } = {}) =>
  h(
    "div.row.grow.photo-buttons",
    button(
      [icon("camera"), label],
      choose(send, { ...options, multiple: false, camera: true }),
      `grow.${style}`,
    ),
    iconButton("picture", `${label}: choose a saved picture`, choose(send, options)),
  );

export async function markTray(file, sendTray) {
  const tapped = await tapCorners(file);
  if (!tapped) return;
  const send = (part, options) => sendTray(part, { ...options, corners: tapped.corners });
  begin([tapped.part], send, { mark: () => markTray(file, sendTray) });
}

export function begin(files, send, then = {}) {
  const upload = uploadAll(files, send, then).finally(() => inProgress.delete(upload));
  inProgress.add(upload);
}

async function uploadAll(files, send, then) {
  const bar = h("progress", { value: 0, "aria-label": "Upload" });
  const status = h("p", { role: "status" });
  const [failures, notes] = [[], []];
  document.querySelector(".toast")?.remove();
  let close;
  openDialog("One moment", (closer) => {
    close = closer;
    return [status, bar];
  });
  for (const [at, file] of files.entries()) {
    const which = files.length > 1 ? ` ${at + 1} of ${files.length}` : "";
    status.textContent = `Sending${which}…`;
    const onProgress = (share) => {
      showShare(bar, share < 1 ? share : null);
      if (share >= 1) status.textContent = `Reading${which}…`;
    };
    const onStep = (text, share) => {
      status.textContent = which ? `Photo${which}. ${text}` : text;
      showShare(bar, share);
    };
    try {
      const { note } = (await send(file, { onProgress, onStep })) ?? {};
      if (note) notes.push(files.length > 1 ? `${file.name}: ${note}` : note);
    } catch (error) {
      failures.push([file, error]);
    }
  }
  close();
  if (failures.length < files.length) await then.afterwards?.();
  if (notes.length) toast(notes.join(" "));
  const mark = then.mark ?? (then.sendTray && (() => markTray(files[0], then.sendTray)));
  const [, error] = failures[0] ?? [];
  if (mark && files.length === 1 && MAY_BE_THERE.includes(error?.code)) offer(error, mark);
  else report(failures, files.length, (lost) => begin(lost, send, then));
  return !failures.length;
}

const offer = (error, mark) =>
  openDialog("No board was read", (close) => [
    h("p.notice", error.message.replace(" (four taps, or `--corners`)", "")),
    button("Tap the tray's corners", () => close(true), "primary"),
  ]).then((isWanted) => isWanted && mark());

/** A photo from the camera is kept nowhere else, so one that was lost on the way is held here. */
function report(failures, count, retry) {
  const unforeseen = failures.find(([, error]) => !(error instanceof ApiError));
  if (unforeseen || !failures.length) return unforeseen && explain(unforeseen[1]);
  const lost = failures.filter(([, error]) => mayWorkLater(error)).map(([file]) => file);
  if (count === 1 && !lost.length) return explain(failures[0][1]);
  const single = isPassing(failures[0][1]) ? "It did not arrive" : "It did not go in";
  const title = count > 1 ? `${count - failures.length} of ${count} went in` : single;
  const line = ([file, error]) =>
    h("p.notice", count > 1 && [h("strong", file.name), ": "], error.message);
  openDialog(title, (close) => [
    failures.map(line),
    lost.length > 0 && button("Retry", () => close(true), "primary"),
  ]).then((isRetried) => isRetried && retry(lost));
}
