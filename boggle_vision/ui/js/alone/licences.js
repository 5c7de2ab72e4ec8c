// The licences, in a sheet. A link that saved them would bypass the service worker, and fail offline.

import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { toast } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { fold } from "../parts/layout.js";
import { ROOT } from "./files.js";

export async function showLicences() {
  const response = await fetch(new URL("notices.txt", ROOT)).catch(() => null);
  if (!response?.ok) return toast(say.alone.noLicences);
  const folds = (await response.text()).split("\f").map((notice) => {
    const [title, _underline, ...lines] = notice.trim().split("\n");
    return fold(title, null, html`<p class="licence">${lines.join("\n").trim()}</p>`);
  });
  openDialog(say.alone.licences, () => html`<div class="folds">${folds}</div>`);
}
