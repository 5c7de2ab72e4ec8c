// A text pasted into a list, which the referee reads as it would a file.

import { api, isPassing } from "../lib/api.js";
import { enter, GAP, hasLetters } from "../lib/box.js";
import { h } from "../lib/dom.js";
import { randomId, recallAll, remember } from "../lib/storage.js";
import { counted } from "../lib/text.js";
import { button, checkbox, explain, tick, toast } from "./controls.js";
import { openDialog } from "./dialogs.js";

/** `paste` is { list, text, at, copied }. It is kept on the phone until its words are. */
export function enterPaste(paste, isOnList) {
  const name = `paste.${randomId(6)}`;
  remember(name, paste);
  toast("Reading what was pasted…");
  return enterKept(name, paste, isOnList);
}

/** Those that a reload, or a closed tab, cut short. */
export function enterLeftPastes() {
  for (const [name, paste] of recallAll("paste.")) enterKept(name, paste, () => false);
}

async function enterKept(name, { list, text, ...typed }, isOnList) {
  try {
    const { words, lines, account } = await read(list, text);
    const chosen = lines.length ? await tickedWords(lines, account) : words;
    const added = [...new Set(chosen)].filter((word) => hasLetters(word) && !isOnList(word));
    for (const word of added) enter(list, { text: word, ...typed });
    toast(`${counted(added.length, "word")} added. ${lines.length ? "" : account}`);
  } catch (error) {
    explain(error);
  }
  remember(name, null);
}

async function read(list, text) {
  try {
    return await api("POST", `${list.path}/paste`, { text });
  } catch (error) {
    if (!isPassing(error)) throw error;
    const unread = (text) => ({ text, words: text.toLowerCase().split(GAP), ticked: false });
    const lines = text
      .split(/[\r\n]+/)
      .filter(hasLetters)
      .map(unread);
    return { words: [], lines, account: "With no connection, the referee could not read it." };
  }
}

/** Closing the sheet adds none. */
async function tickedWords(lines, account) {
  document.querySelector(".toast")?.remove();
  const boxes = lines.map((line) => checkbox(line.ticked));
  const tickAll = () => {
    for (const box of boxes) box.checked = true;
  };
  const ticked = await openDialog("Which lines count?", (close) => [
    h("p", "Tick the lines that hold this list's words for this round."),
    h(
      "div.pasted",
      lines.map((line, at) => tick(h("span.grow", line.text), boxes[at])),
    ),
    account && h("p.quiet", account),
    button("Add ticked lines", () => close(lines.filter((_, at) => boxes[at].checked)), "primary"),
    lines.some((line) => !line.ticked) && button("Tick all", tickAll, "plain"),
  ]);
  return (ticked ?? []).flatMap((line) => line.words);
}
