// A screen in place of the app's.

import { h } from "../lib/dom.js";
import { button } from "../parts/controls.js";
import { hero } from "../screens/home.js";

/** With an `again` label, a button reloads the page. */
export function halt(title, text, again) {
  for (const other of document.querySelectorAll("dialog, #halt")) other.remove();
  const reload = again && button(again, () => location.reload(), "primary");
  document.body.append(h("main", { id: "halt" }, hero(title, text), reload));
}
