// A row of large radio buttons.

import { html, mirrored } from "../lib/html.js";
import { guarded } from "../parts/controls.js";
import { small } from "../parts/layout.js";

/** @template {string | number | boolean} T
 * @param {string} label @param {[value: T, title: View, detail?: string][]} options
 * @param {T} chosen @param {(value: T) => unknown} choose */
export const choices = (label, options, chosen, choose, style = "") => html`
  <fieldset class="choices ${style}" aria-label=${label}>
    ${options.map(
      ([value, title, detail]) => html`
        <label>
          <input type="radio" name=${label} .checked=${mirrored(value === chosen)}
            @change=${guarded(() => choose(value))}>
          ${title} ${small(detail)}
        </label>`,
    )}
  </fieldset>`;
