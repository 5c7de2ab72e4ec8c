// Forms. A field keeps its own text, and its form's action is given all of them by name.

import { html } from "../lib/html.js";
import { guarded } from "./controls.js";

/** A box that is not ticked is absent. @typedef {Record<string, string>} Values */
/** `label` is for a field that has no visible one.
 * @typedef {{ name: string, value?: string | null, label?: string, placeholder?: string,
 *   isOptional?: boolean, takesFocus?: boolean }} Field */

/** @param {HTMLFormElement} element */
export const valuesOf = (element) =>
  /** @type {Values} */ (Object.fromEntries(new FormData(element)));

/** @param {string} layout its classes
 * @param {(values: Values, element: HTMLFormElement) => unknown} action @param {View} content */
export function form(layout, action, content) {
  const submit = guarded((control) => {
    const element = /** @type {HTMLFormElement} */ (control);
    return action(valuesOf(element), element);
  });
  return html`<form class=${layout} @submit=${submit}>${content}</form>`;
}

/** @param {View} label */
export const submit = (label, style = "primary") =>
  html`<button class="button ${style}">${label}</button>`;

/** @param {View} label @param {View} control */
export const field = (label, control) => html`<label class="field">${label}${control}</label>`;

/** @param {View} label @param {string} name @param {boolean} isTicked at first */
export const tick = (label, name, isTicked = false) =>
  html`<label class="tick"><input type="checkbox" name=${name} ?checked=${isTicked}>${label}</label>`;

/** @param {Field} field */
export const nameInput = ({ name, value, label, placeholder, isOptional, takesFocus }) => html`
  <input name=${name} value=${value ?? ""} aria-label=${label ?? false} maxlength="60"
    placeholder=${placeholder ?? false} ?required=${!isOptional} ?autofocus=${takesFocus}
    autocomplete="off">`;

/** A phone's keyboard must not correct a spelling, or suggest a word. @param {Field} field */
export const lettersInput = ({ name, value, label, placeholder, isOptional, takesFocus }) => html`
  <input class="letters" name=${name} value=${value ?? ""} aria-label=${label ?? false}
    placeholder=${placeholder ?? false} ?required=${!isOptional} ?autofocus=${takesFocus}
    autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false">`;

/** A value that was set elsewhere, and is none of the `options`, is offered as well.
 * @param {string} name @param {[value: string | number, label: string][]} options
 * @param {string | number | null} [chosen] */
export function select(name, options, chosen) {
  const isOffered = !chosen || options.some(([value]) => value === chosen);
  const all = isOffered ? options : [...options, [chosen, chosen]];
  return html`
    <select name=${name}>
      ${all.map(([value, label]) => html`<option value=${value} ?selected=${value === chosen}>${label}</option>`)}
    </select>`;
}
