// Which dictionary the family plays by, and in which language.

import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import * as ui from "./controls.js";
import { confirmed } from "./dialogs.js";
import { fileButton } from "./upload.js";

export function dictionaryCard(family, change, languages) {
  const count = family.dictionary_words;
  const send = (file, options) =>
    change("PUT", `/family/dictionary?affix_bytes=${file.affixBytes ?? 0}`, file, options);
  const detail = [
    "To have it back, you would need its file again, or a backup.",
    "A round that is not yet scored will use the new one.",
  ];
  const ask = () => !count || confirmed("Replace your own dictionary?", detail, "Replace it");
  const mayGiveUp = () => confirmed("Give up your own dictionary?", detail, "Give it up");
  return ui.card(
    "Dictionary",
    h(
      "p",
      count
        ? `Your own, with ${counted(count, "word")}.`
        : "The built-in English one, with US and UK spellings.",
    ),
    family.dictionary_warnings.map((warning) => h("p.notice", warning)),
    count && languageField(family.language, languages, change),
    fileButton("Load a word list", send, { accept: "", multiple: true, combine: asOneFile, ask }),
    count &&
      ui.button(
        "Go back to the built-in one",
        async () => (await mayGiveUp()) && change("DELETE", "/family/dictionary"),
        "plain",
      ),
    h(
      "small",
      "For another language, load a text file with one word a line, or a Hunspell .dic together ",
      "with its .aff. It holds for every round that is not yet scored.",
    ),
  );
}

function languageField(chosen, languages, change) {
  const options = languages.map(({ code, name }) => [code, name]);
  const select = ui.select([["", "Not given: letters as written"], ...options], chosen);
  select.onchange = async () => {
    select.disabled = true;
    try {
      await change("PUT", "/family/language", { language: select.value || null });
    } catch (error) {
      select.value = chosen ?? "";
      ui.explain(error);
    } finally {
      select.disabled = false;
    }
  };
  return ui.field("Its language", select);
}

function asOneFile(files) {
  if (files.length < 2) return files;
  const [affixes, stems] = [/\.aff$/i, /\.dic$/i].map((end) => files.find((f) => end.test(f.name)));
  if (affixes && stems && files.length === 2)
    return [Object.assign(new File([affixes, stems], stems.name), { affixBytes: affixes.size })];
  ui.toast("Choose one word list, or one .dic with its .aff.");
  return [];
}
