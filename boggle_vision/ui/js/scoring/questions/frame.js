// The shape of every question.

import { html } from "../../lib/html.js";

/** @param {View} prompt @param {View} evidence @param {View} answers @param {string} style */
export const question = (prompt, evidence, answers, style = "") => html`
  <section class="question ${style}">
    <h2 tabindex="-1" data-start>${prompt}</h2>
    <div class="evidence">${evidence}</div>
    <div class="stack replies">${answers}</div>
  </section>`;

/** @param {View} buttons */
export const answers = (buttons) => html`<div class="answers">${buttons}</div>`;

/** @param {string[]} words */
export const wordLine = (words) => html`<p class="word">${words.join(" · ")}</p>`;
