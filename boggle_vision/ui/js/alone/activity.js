// One line, above the tabs, for whatever the app is busy with. It takes no taps and moves nothing.

import { h } from "../lib/dom.js";
import { showShare } from "../parts/controls.js";

const activities = new Map();
export const watchers = new Set();
const [label, bar] = [h("span"), h("progress", { "aria-hidden": "true" })];
const element = h("div", { id: "activity", role: "status", hidden: true }, label, bar);
document.body.append(element);

/** The latest to change is the one shown. With a null `text` it has ended. */
export function setActivity(name, text, share = null) {
  activities.delete(name);
  if (text) activities.set(name, { text, share });
  const latest = [...activities.values()].at(-1);
  element.hidden = !latest;
  if (!latest) return;
  label.textContent = latest.text;
  showShare(bar, latest.share);
  for (const watch of watchers) watch(latest.text, latest.share);
}
