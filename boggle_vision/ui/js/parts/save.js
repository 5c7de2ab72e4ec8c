// Hand a file over for a person to keep.

import { requestUnder } from "../lib/api.js";
import { html } from "../lib/html.js";
import { isIphoneApp } from "../lib/iphone.js";
import { say } from "../lib/say.js";
import { button, toast } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./icons.js";

/** Resolves with whether it is known to have left the app. A download is used wherever one works,
 * since Android shares only some kinds of file, and no zip. @param {File} file */
export async function saveFile(file) {
  if (isIphoneApp() && navigator.canShare?.({ files: [file] })) return offerToShare(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (isIphoneApp()) toast(say.saving.mayBeLost);
  return !isIphoneApp();
}

/** It takes a tap of its own: the one that asked for the file has lapsed by now.
 * @param {File} file */
const offerToShare = async (file) =>
  Boolean(
    await openDialog(say.saving.ready, (close) => [
      html`<p>${say.saving.how({ name: file.name })}</p>`,
      button(
        [icon("share"), say.saving.share],
        async () => (await share(file)) && close(true),
        "primary",
      ),
    ]),
  );

/** Call it straight from a tap. Resolves with whether the file was taken. @param {File} file */
export async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    const isCancelled = Object(error).name === "AbortError";
    if (!isCancelled) toast(say.common.failed);
    return false;
  }
}

/** Save a file of the referee's. Resolves with its warnings about it, or null if it was not saved.
 * @type {<R extends keyof Routes>(name: string, route: R, given?: Given<Routes[R]>) => Promise<string[] | null>} */
export async function download(name, route, given) {
  const { reply, warnings = [] } = await requestUnder("", route, { ...given, type: "blob" });
  return (await saveFile(new File([reply], name, { type: reply.type }))) ? warnings : null;
}
