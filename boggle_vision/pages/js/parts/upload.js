// Choose files, and send them with their progress shown.

import { h } from "../lib/dom.js";
import { explain } from "./controls.js";
import { openDialog } from "./dialogs.js";

/**
 * A button that opens the camera or the files. `send(file, options)` uploads one.
 * All share one input outside the screens, which may be redrawn while the camera is open.
 */
export function uploadButton(
  label,
  send,
  { accept = "image/*", multiple = false, style = "" } = {},
) {
  const onclick = () => {
    const picker = Object.assign(document.getElementById("picker"), {
      accept,
      multiple,
      value: "",
    });
    picker.onchange = () => uploadAll([...picker.files], send).catch(explain);
    picker.click();
  };
  return h(`button.button.${style}`, { type: "button", onclick }, label);
}

async function uploadAll(files, send) {
  const bar = h("progress", { value: 0, "aria-label": "Upload" });
  const status = h("p", { role: "status" });
  document.querySelector(".toast")?.remove();
  let close;
  openDialog("One moment", (closer) => {
    close = closer;
    return [status, bar];
  });
  try {
    for (const [at, file] of files.entries()) {
      const which = files.length > 1 ? ` ${at + 1} of ${files.length}` : "";
      status.textContent = `Sending${which}…`;
      const onProgress = (share) => {
        if (share < 1) bar.value = share;
        else {
          bar.removeAttribute("value");
          status.textContent = `Reading${which}…`;
        }
      };
      await send(file, { onProgress });
    }
  } finally {
    close();
  }
}
