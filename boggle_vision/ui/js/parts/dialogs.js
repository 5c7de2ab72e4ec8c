// Sheets that slide over the bottom of the screen, within reach of a thumb. Back closes them.

import { html, mount } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, iconButton } from "./controls.js";

// Sheets share one extra entry in the history. It is left there when they close, since going back
// takes a moment and would overtake a move to another screen; Back then steps over it.
let sheetsAddress = history.state?.sheet ? location.href : null;
/** @type {((result?: unknown) => void)[]} */
const closers = [];

function makeRoomForBack() {
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  sheetsAddress = location.href;
}

addEventListener("popstate", () => {
  const leftSheetsEntry = sheetsAddress === location.href && !history.state?.sheet;
  sheetsAddress = history.state?.sheet ? location.href : null;
  if (!leftSheetsEntry) return;
  if (!closers.length) return history.back();
  closers.at(-1)?.();
  if (closers.length) makeRoomForBack();
});

export function closeDialogs() {
  for (const close of [...closers].reverse()) close();
}

/** `view` is called at every redraw. Resolves, once closed, with what `close` was given.
 * @param {string} title @param {(close: (result?: unknown) => void) => View} view
 * @returns {Promise<unknown>} */
export function openDialog(title, view) {
  return new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const close = (/** @type {unknown} */ result = undefined) => {
      if (!closers.includes(close)) return;
      closers.splice(closers.indexOf(close), 1);
      unmount();
      dialog.close();
      dialog.remove();
      resolve(result);
    };
    const unmount = mount(
      dialog,
      () => html`
        <div class="stack">
          <div class="row">
            <h2 class="grow" tabindex="-1">${title}</h2>
            ${iconButton("close", say.common.close, close)}
          </div>
          ${view(close)}
        </div>`,
    );
    dialog.setAttribute("aria-label", title);
    dialog.onclick = (event) => void (event.target === dialog && close());
    dialog.onclose = () => close();
    closers.push(close);
    makeRoomForBack();
    dialog.showModal();
    const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2");
    /** @type {HTMLElement} */ (first).focus();
  });
}

/** @param {string} title @param {View | View[]} detail a paragraph, or several @param {string} yes */
export const confirmed = async (title, detail, yes) =>
  Boolean(
    await openDialog(
      title,
      (close) => html`
        ${[detail].flat().map((text) => Boolean(text) && html`<p>${text}</p>`)}
        ${button(yes, () => close(true), "primary")}
        ${button(say.common.cancel, close, "plain")}`,
    ),
  );
