// A section that opens on a tap, and stays as it was left when the screen is drawn again.

import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

// The last element is asked directly, since its toggle event may come only after a redraw.
const lastDrawn = new Map();

/** A fold is known by its `title`, and starts afresh in each `place`. `hint` shows while closed too. */
export function fold({ place, title, hint, startsOpen = false }, ...children) {
  const last = lastDrawn.get(title);
  const element = h(
    "details.fold",
    { open: last?.place === place ? last.element.open : startsOpen },
    h("summary", h("span.grow", h("strong", title), hint), icon("next")),
    h("div.stack", children),
  );
  lastDrawn.set(title, { place, element });
  return element;
}
