// A board rolled from the real dice, to show on a screen or print.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { forThisTab } from "../lib/storage.js";
import { grid, worksheetButton } from "../parts/board.js";
import { answer, button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { header, stage, whenFetched } from "../parts/layout.js";
import { usualDictionary } from "../setup/dictionary.js";

/** @returns {Page} */
export function shakePage() {
  const editions = new Fetched(() => call("GET /editions"));
  /** A reload must not change the board under a class. @type {() => string[][] | null} */
  const rows = () => forThisTab.recall("shaken");
  async function shake(/** @type {number | undefined} */ size) {
    const at = { size, dictionary: usualDictionary(await call("GET /dictionaries")) };
    forThisTab.remember("shaken", (await call("POST /shake", { at })).rows);
  }
  const first = new Fetched(async () => rows() ?? shake(undefined).then(() => true));
  const sizes = () =>
    editions.value?.map(({ size }) =>
      answer(say.shake.size({ size }), size === rows()?.length, () => shake(size)),
    );
  const view = (/** @type {string[][]} */ shown) =>
    stage("shaken", grid(shown), [
      button([icon("dice"), say.shake.again], () => shake(shown.length), "primary"),
      html`<div class="row even sizes">${sizes()}</div>`,
      worksheetButton(shown),
    ]);
  return {
    view: () => html`
      ${header(say.shake.title, "#/")}
      <main>${whenFetched(first, () => view(rows() ?? []))}</main>`,
  };
}
