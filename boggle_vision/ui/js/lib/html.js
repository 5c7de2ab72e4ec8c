// Templates, and the one way in which anything is drawn. Text only ever becomes text.

import * as lit from "../../lit-html/lit-html.js";

export { keyed } from "../../lit-html/directives/keyed.js";
export { live as mirrored } from "../../lit-html/directives/live.js";
export { repeat } from "../../lit-html/directives/repeat.js";

/** So that `isWanted && html...` shows nothing, and not the word false.
 * @type {(value: unknown) => unknown} */
const hidingFalse = (value) =>
  Array.isArray(value) ? value.map(hidingFalse) : value === false ? "" : value;

/** An attribute whose whole value is false is left off.
 * @type {(tag: typeof lit.html | typeof lit.svg) => (strings: TemplateStringsArray, ...values: unknown[]) => View} */
const template =
  (tag) =>
  (strings, ...values) =>
    tag(
      strings,
      ...values.map((value, at) =>
        value === false && strings[at].endsWith("=") ? lit.nothing : hidingFalse(value),
      ),
    );

export const [html, svg] = [template(lit.html), template(lit.svg)];

/** @type {Map<HTMLElement, () => View>} */
const mounted = new Map();
let isDue = false;

/** Keep `element` showing `view()`. Returns the function that ends this.
 * @param {HTMLElement} element @param {() => View} view */
export function mount(element, view) {
  mounted.set(element, view);
  lit.render(hidingFalse(view()), element);
  return () => void mounted.delete(element);
}

/** Call it after any change of state. Calls that come together draw once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const [element, view] of mounted) lit.render(hidingFalse(view()), element);
  });
}

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
