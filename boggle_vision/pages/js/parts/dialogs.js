// Sheets that slide over the bottom of the screen, within reach of a thumb.

import { h } from "../lib/dom.js";
import { button, iconButton } from "./controls.js";

/** `render(close)` gives the contents. Resolves, once closed, with what `close` was given. */
export function openDialog(title, render) {
  return new Promise((resolve) => {
    const close = (result) => {
      resolve(result);
      dialog.close();
    };
    const heading = h("h2.grow", { tabindex: -1 }, title);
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
      h(
        "div.stack",
        h(
          "div.row",
          heading,
          iconButton("close", "Close", () => close()),
        ),
        render(close),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
    (dialog.querySelector("[autofocus]") ?? heading).focus();
  });
}

export const confirmed = (title, detail, yes) =>
  openDialog(title, (close) => [h("p", detail), button(yes, () => close(true), "primary")]);
