// The licences, in a sheet. A link that saved them would bypass the service worker, and fail offline.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { toast } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { fold } from "../parts/layout.js";
import { ROOT, wholeParts } from "./files.js";

/** The app's, and those of each language that is on the phone.
 * @param {import("./files.js").Release} release */
export async function showLicences(release) {
  const packs = (await wholeParts(release)).filter((part) => part.startsWith("words-"));
  const names = ["notices", ...packs.map((part) => part.replace("words", "notices"))];
  const fetched = names.map((name) => fetch(new URL(`${name}.txt`, ROOT)));
  const responses = await Promise.all(fetched).catch(() => null);
  if (!responses?.every(({ ok }) => ok)) return toast(say.alone.noLicences);
  const texts = await Promise.all(responses.map((response) => response.text()));
  const folds = texts
    .join("\f")
    .split("\f")
    .map((notice) => {
      const [title, _underline, ...lines] = notice.trim().split("\n");
      return fold(title, null, html`<p class="licence">${lines.join("\n").trim()}</p>`);
    });
  openDialog(say.alone.licences, () => html`<div class="folds">${folds}</div>`);
}
