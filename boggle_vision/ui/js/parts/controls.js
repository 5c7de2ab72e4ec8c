// Buttons, fields and messages that every screen uses.

import { ApiError } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

export function toast(message) {
  document.querySelector(".toast")?.remove();
  const note = h("p.toast", { role: "alert", onclick: () => note.remove() }, message);
  // An open dialog covers everything that is outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), 3000 + 55 * message.length);
}

export function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message);
}

/** An event handler that ignores a second tap while the first is at work, and shows errors. */
export const guarded = (action) => async (event) => {
  event.preventDefault();
  const control = event.currentTarget;
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action(event);
  } catch (error) {
    explain(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
};

export const button = (label, action, style = "") =>
  h(`button.button.${style}`, { type: "button", onclick: guarded(action) }, label);

/** One of a question's answers, which shows whether it is the one given. */
export function answer(label, isChosen, action, style) {
  const element = button(label, action, style);
  element.setAttribute("aria-pressed", String(isChosen));
  return element;
}

export const iconButton = (name, label, action) =>
  h(
    "button.button.square",
    { type: "button", "aria-label": label, onclick: guarded(action) },
    icon(name),
  );

export const submit = (label, style = "primary") => h(`button.button.${style}`, label);

export const form = (layout, action, ...children) =>
  h(`form.${layout}`, { onsubmit: guarded(action) }, children);

export const field = (label, control) => h("label.field", label, control);
export const tick = (label, box) => h("label.tick", box, label);
export const checkbox = (checked) => h("input", { type: "checkbox", checked });

export const nameInput = (attributes = {}) =>
  h("input", { required: true, maxlength: 60, autocomplete: "off", ...attributes });

/** A phone's keyboard must not correct a spelling, or suggest a word. */
export const lettersInput = (attributes = {}) =>
  h("input.letters", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    ...attributes,
  });

/** A value that was set elsewhere, and is none of the `options`, is offered as well. */
export function select(options, chosen) {
  const isOffered = !chosen || options.some(([value]) => value === chosen);
  const all = isOffered ? options : [...options, [chosen, chosen]];
  return h(
    "select",
    all.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** With no `share`, the bar shows only that something is going on. */
export function showShare(bar, share) {
  if (share == null) bar.removeAttribute("value");
  else bar.value = share;
}

export const header = (title, back, ...extras) =>
  h(
    "header.top",
    back && h("a.button.square", { href: back, "aria-label": "Back" }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    extras,
  );

export const card = (title, ...children) => h("section.card", title && h("h2", title), children);
export const menu = (items) =>
  h(
    "ul.menu",
    items.map((one) => h("li", one)),
  );
export const avatar = (name) =>
  h("span.avatar", { "aria-hidden": "true" }, [...name][0].toUpperCase());
export const caption = (title, detail) =>
  h("span.grow", h("strong", title), detail && h("small", detail));

/** A row of a menu. `target` is a link, an action, or null for a row that does nothing. */
export function item(target, ...children) {
  if (!target) return h("div.item", children);
  if (typeof target === "string") return h("a.item", { href: target }, children, icon("next"));
  return h("button.item", { type: "button", onclick: guarded(target) }, children);
}
