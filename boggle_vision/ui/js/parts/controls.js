// Buttons and messages.

import { ApiError } from "../lib/api.js";
import { html, redraw } from "../lib/html.js";
import { icon } from "./icons.js";

/** @param {string} message */
export function toast(message) {
  dropToast();
  const look = { className: "toast", role: "alert", textContent: message, onclick: dropToast };
  const note = Object.assign(document.createElement("p"), look);
  // An open dialog covers everything that is outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), 3000 + 55 * message.length);
}

export const dropToast = () => document.querySelector(".toast")?.remove();

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message);
}

/** A handler that ignores a second tap while the first is at work, shows errors, and redraws.
 * @param {(control: HTMLElement) => unknown} action */
export const guarded = (action) => async (/** @type {Event} */ event) => {
  event.preventDefault();
  const control = /** @type {HTMLElement} */ (event.currentTarget);
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action(control);
  } catch (error) {
    explain(error);
  } finally {
    control.removeAttribute("aria-busy");
    redraw();
    queueMicrotask(() => keepFocus(control));
  }
};

/** A control that its own action has replaced hands the focus to the next step.
 * @param {HTMLElement} control */
function keepFocus(control) {
  if (control.isConnected || document.activeElement !== document.body) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".steps .button"))?.focus({
    preventScroll: true,
  });
}

/** @param {View} label @param {Action} action @param {string} style its classes */
export const button = (label, action, style = "") =>
  html`<button type="button" class="button ${style}" @click=${guarded(() => action())}>${label}</button>`;

/** @param {View} label @param {string} href */
export const link = (label, href, style = "") =>
  html`<a class="button ${style}" href=${href}>${label}</a>`;

/** One of a question's answers, which shows whether it is the one given.
 * @param {View} label @param {boolean} isChosen @param {Action} action */
export const answer = (label, isChosen, action, style = "") => html`
  <button type="button" class="button ${style}" aria-pressed=${String(isChosen)}
    @click=${guarded(() => action())}>${label}</button>`;

/** @param {import("./icons.js").Icon} name @param {string} label @param {Action} action */
export const iconButton = (name, label, action, style = "") => html`
  <button type="button" class="button square ${style}" aria-label=${label}
    @click=${guarded(() => action())}>${icon(name)}</button>`;

/** With no `share`, it shows only that something is going on. @param {number | null} share */
export const progress = (share) =>
  html`<progress aria-hidden="true" value=${share ?? false}></progress>`;
