// One line for whatever the app is busy with. It takes no taps and moves nothing.

import { html, mount, redraw } from "../lib/html.js";
import { progress } from "../parts/controls.js";

/** @type {Map<string, { text: string, share: number | null }>} */
const activities = new Map();
/** Told of the latest, for a sheet that covers the line.
 * @type {Set<Required<Transfer>["onStep"]>} */
export const watchers = new Set();

mount(document.body.appendChild(document.createElement("div")), () => {
  const latest = [...activities.values()].at(-1);
  return html`
    <div id="activity" role="status" ?hidden=${!latest}>
      ${latest && html`<span>${latest.text}</span>${latest.share !== null && progress(latest.share)}`}
    </div>`;
});

/** The latest to change is the one shown. With a null `text` it has ended.
 * @param {string} name @param {string | null} text @param {number | null} share */
export function setActivity(name, text, share = null) {
  activities.delete(name);
  if (text) activities.set(name, { text, share });
  const latest = [...activities.values()].at(-1);
  if (latest) for (const watch of watchers) watch(latest.text, latest.share);
  redraw();
}
