// A screen in place of the app's.

import { html, mount } from "../lib/html.js";
import { button } from "../parts/controls.js";
import { hero } from "../parts/layout.js";

let unmount = () => {};

/** With an `again` label, a button reloads the page.
 * @param {string} title @param {string} text @param {string} [again] @param {() => View} [more] */
export function halt(title, text, again, more) {
  unmount();
  for (const other of document.querySelectorAll("dialog, #halt")) other.remove();
  const screen = Object.assign(document.createElement("main"), { id: "halt" });
  const reload = again && button(again, () => location.reload(), "primary");
  unmount = mount(
    document.body.appendChild(screen),
    () => html`${hero(title, text)}${reload}${more?.()}`,
  );
}
