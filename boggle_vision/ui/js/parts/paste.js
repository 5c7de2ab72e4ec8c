// A text pasted into a list, which the referee reads as it would a file.

import { api, isPassing } from "../lib/api.js";
import { enter, GAP, hasLetters } from "../lib/box.js";
import { randomId, recallAll, remember } from "../lib/storage.js";
import { counted } from "../lib/text.js";
import { explain, toast } from "./controls.js";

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
    const { words, account } = await read(list, text);
    const added = [...new Set(words)].filter((word) => hasLetters(word) && !isOnList(word));
    for (const word of added) enter(list, { text: word, ...typed });
    toast(`${counted(added.length, "word")} added. ${account}`);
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
    const account = "With no connection, all of it was taken as words. Tap any that is not one.";
    return { words: text.toLowerCase().split(GAP), account };
  }
}
