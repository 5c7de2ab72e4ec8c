// The words for a list in a pasted text, which the referee reads as it would a file.

import { api, isPassing } from "../lib/api.js";
import { GAP } from "../lib/box.js";
import { counted } from "../lib/text.js";
import { explain, toast } from "./controls.js";

/** It says what was left out, or why all of it was. */
export async function pastedWords(list, text) {
  try {
    const { words, account } = await api("POST", `${list.path}/paste`, { text });
    if (account) toast(`${counted(words.length, "word")} pasted. ${account}`);
    return words;
  } catch (error) {
    if (!isPassing(error)) {
      explain(error);
      return [];
    }
    toast("With no connection, all of it was taken as words. Tap any that is not one.");
    return text.toLowerCase().split(GAP);
  }
}
