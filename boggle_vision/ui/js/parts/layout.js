// What screens are made of.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { guarded } from "./controls.js";
import { icon } from "./icons.js";

const COLOURS = 8; // as in css/base.css

/** The class that gives a player their colour. @param {number} place among the seats */
export const colourOf = (place) => `player-${place % COLOURS}`;

/** @param {View} title @param {string | null} back an address @param {View} [extra] */
export const header = (title, back, extra) => html`
  <header class="top">
    ${back && html`<a class="button square bare" href=${back} aria-label=${say.common.back}>${icon("back")}</a>`}
    <h1 tabindex="-1">${title}</h1>
    ${extra}
  </header>`;

/** @param {string} title @param {string} [text] */
export const hero = (title, text) => html`
  <div class="hero">
    <div class="logo" aria-hidden="true">${[..."BOGGLE"].map((letter) => html`<span>${letter}</span>`)}</div>
    <h1 tabindex="-1">${title}</h1>
    ${text && html`<p class="quiet">${text}</p>`}
  </div>`;

/** A screen with one job: its `scene` fills the middle, and its `steps` lie under the thumb.
 * @param {string} name its class @param {View} scene @param {View} [steps] */
export const stage = (name, scene, steps) => html`
  <div class="stage ${name}">
    <div class="scene">${scene}</div>
    <div class="steps">${steps}</div>
  </div>`;

/** @param {string | null} title @param {View} content */
export const card = (title, content) =>
  html`<section class="card">${title && html`<h2>${title}</h2>`}${content}</section>`;

/** @param {View} text */
export const notice = (text) => Boolean(text) && html`<p class="notice">${text}</p>`;

/** @param {View} text */
export const small = (text) => Boolean(text) && html`<small>${text}</small>`;

/** @param {string} text @param {"" | "good" | "doubt"} tone */
export const badge = (text, tone = "") => html`<span class="badge ${tone}">${text}</span>`;

/** For screen readers alone. @param {string} text */
export const unseen = (text) => html`<span class="unseen"> ${text} </span>`;

/** @param {string} name @param {number} [place] among a game's seats, for its colour */
export const avatar = (name, place) => html`
  <span class="avatar ${place === undefined ? "" : colourOf(place)}" aria-hidden="true"
    data-letter=${[...name][0].toUpperCase()}></span>`;

/** @param {View} title @param {View} [detail] */
export const caption = (title, detail) =>
  html`<span class="grow"><strong>${title}</strong> ${small(detail)}</span>`;

/** @param {View[]} items */
export const menu = (items) =>
  html`<ul class="menu">${items.filter(Boolean).map((one) => html`<li>${one}</li>`)}</ul>`;

/** A row of a menu. @param {string | Action | null | false} target @param {View} content */
export function item(target, content) {
  if (!target) return html`<div class="item">${content}</div>`;
  if (typeof target === "string")
    return html`<a class="item" href=${target}>${content}${icon("next")}</a>`;
  return html`<button type="button" class="item" @click=${guarded(() => target())}>${content}</button>`;
}

/** A section that opens on a tap. Its `hint` shows while it is closed too.
 * @param {string} title @param {View} hint @param {View} content */
export const fold = (title, hint, content) => html`
  <details class="fold">
    <summary><span class="grow"><strong>${title}</strong> ${hint}</span>${icon("next")}</summary>
    <div class="stack">${content}</div>
  </details>`;

/** `view` of what was fetched, once it has come.
 * @type {<T>(fetched: import("../lib/fetched.js").Fetched<T>, view: (value: T) => View) => View} */
export const whenFetched = ({ value, error }, view) =>
  value !== null ? view(value) : error ? notice(error.message) : waiting();

export const waiting = () => html`<p class="waiting" role="status">${say.common.oneMoment}</p>`;
