// Download a backup, and say what it lacks.

import { download } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { remember } from "../lib/storage.js";
import { openDialog } from "./dialogs.js";

export async function backUp(path, name) {
  const warnings = await download(path, name);
  if (warnings.length)
    openDialog("The backup is not complete", () => warnings.map((text) => h("p.notice", text)));
}

export async function backUpAll() {
  await backUp("/backup", `boggle-${new Date().toISOString().slice(0, 10)}.zip`);
  remember("backed-up", Date.now());
}
