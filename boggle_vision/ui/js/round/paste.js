// A text pasted into a list, which the referee reads as it would a file.

import { isPassing, request } from "../lib/api.js";
import { enter, GAP, hasLetters } from "../lib/box.js";
import { html, mirrored, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { randomId, recallAll, remember } from "../lib/storage.js";
import { button, dropToast, explain, toast } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";

/** @typedef {import("../lib/outbox.js").Address} Address */
/** @typedef {{ list: Address, text: string, at: number, copied: boolean }} Paste */
/** @typedef {Api["PastedWords"]} Read */

/** It is kept on the phone until its words are.
 * @param {Paste} paste @param {(word: string) => boolean} isOnList */
export function enterPaste(paste, isOnList) {
  const name = `paste.${randomId(6)}`;
  remember(name, paste);
  toast(say.paste.reading);
  return enterKept(name, paste, isOnList);
}

/** Those that a reload, or a closed tab, cut short. */
export function enterLeftPastes() {
  for (const [name, paste] of recallAll("paste.")) enterKept(name, paste, () => false);
}

/** @param {string} name @param {Paste} paste @param {(word: string) => boolean} isOnList */
async function enterKept(name, { list, text, ...typed }, isOnList) {
  try {
    const { words, lines, account } = await read(list, text);
    const chosen = lines.length ? await tickedWords(lines, account) : words;
    const added = [...new Set(chosen)].filter((word) => hasLetters(word) && !isOnList(word));
    for (const word of added) enter(list, { text: word, ...typed });
    toast(`${say.paste.added({ count: added.length })} ${lines.length ? "" : account}`);
  } catch (error) {
    explain(error);
  }
  remember(name, null);
  redraw();
}

/** @param {Address} list @param {string} text @returns {Promise<Read>} */
async function read(list, text) {
  try {
    return (await request("POST", `${list.path}/paste`, { text }, {})).reply;
  } catch (error) {
    if (!isPassing(error)) throw error;
    const lines = text
      .split(/[\r\n]+/)
      .filter(hasLetters)
      .map((line) => ({ text: line, words: line.toLowerCase().split(GAP), ticked: false }));
    return { words: [], lines, account: say.paste.unread };
  }
}

/** Closing the sheet adds none. @param {Read["lines"]} lines @param {string} account */
async function tickedWords(lines, account) {
  dropToast();
  const box = (/** @type {Read["lines"][0]} */ line) => html`
    <label class="tick">
      <input type="checkbox" .checked=${mirrored(line.ticked)} @change=${() => (line.ticked = !line.ticked)}>
      <span class="grow">${line.text}</span>
    </label>`;
  const tickAll = () => lines.map((line) => Object.assign(line, { ticked: true }));
  const hasUnticked = lines.some((line) => !line.ticked);
  const isWanted = await openDialog(
    say.paste.whichLines,
    (close) => html`
      <p>${say.paste.howToTick}</p>
      <div class="pasted">${lines.map(box)}</div>
      ${account && html`<p class="quiet">${account}</p>`}
      ${button(say.paste.addTicked, () => close(true), "primary")}
      ${hasUnticked && button(say.paste.tickAll, tickAll, "plain")}`,
  );
  return isWanted ? lines.flatMap((line) => (line.ticked ? line.words : [])) : [];
}
