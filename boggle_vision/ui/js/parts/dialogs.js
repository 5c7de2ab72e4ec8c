// Sheets that slide over the bottom of the screen, within reach of a thumb. Back closes them.

import { h } from "../lib/dom.js";
import { button, iconButton } from "./controls.js";

// Sheets share one extra entry in the history. It is left there when they close, since going back
// takes a moment and would overtake a move to another screen; Back then steps over it.
let sheetsAddress = history.state?.sheet ? location.href : null;

function makeRoomForBack() {
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  sheetsAddress = location.href;
}

addEventListener("popstate", () => {
  const leftSheetsEntry = sheetsAddress === location.href && !history.state?.sheet;
  sheetsAddress = history.state?.sheet ? location.href : null;
  if (!leftSheetsEntry) return;
  const sheets = [...document.querySelectorAll("dialog[open]")];
  if (!sheets.length) return history.back();
  sheets.pop().close();
  if (sheets.length) makeRoomForBack();
});

/** `render(close)` gives the contents. Resolves, once closed, with what `close` was given. */
export function openDialog(title, render) {
  return new Promise((resolve) => {
    const close = (result) => {
      resolve(result);
      dialog.close();
    };
    const heading = h("h2.grow", { tabindex: -1 }, title);
    const closer = iconButton("close", "Close", () => close());
    const dialog = h(
      "dialog",
      {
        "aria-label": title,
        onclick: (event) => event.target === dialog && close(),
        onclose: () => {
          resolve();
          dialog.remove();
        },
      },
      h("div.stack", h("div.row", heading, closer), render(close)),
    );
    makeRoomForBack();
    document.body.append(dialog);
    dialog.showModal();
    (dialog.querySelector("[autofocus]") ?? heading).focus();
  });
}

/** `detail` is a paragraph's text, or several. */
export const confirmed = (title, detail, yes) =>
  openDialog(title, (close) => [
    [detail].flat().map((text) => text && h("p", text)),
    button(yes, () => close(true), "primary"),
    button("Cancel", () => close(false), "plain"),
  ]);
