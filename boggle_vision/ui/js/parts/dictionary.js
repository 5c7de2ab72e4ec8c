// Which dictionary the family plays by, and in which language.

import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/say.js";
import { button, guarded, toast } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { field, select, valuesOf } from "./forms.js";
import { fold, notice, small } from "./layout.js";
import { choose } from "./upload.js";

const words = say.dictionary;
/** Where the .aff ends, in a file that is an .aff and then a .dic. @type {WeakMap<Blob, number>} */
const affixBytes = new WeakMap();

/** @param {Api["FamilyView"]} family @param {Api["LanguageView"][]} languages
 * @param {() => Promise<void>} afterwards called after any change */
export function dictionaryFold(family, languages, afterwards) {
  const count = family.dictionary_words;
  const detail = [words.toHaveItBack, words.openRounds];
  const ask = () => !count || confirmed(words.askReplace, detail, words.replace);
  async function giveUp() {
    if (!(await confirmed(words.askGiveUp, detail, words.giveUp))) return;
    await call("DELETE /family/dictionary");
    await afterwards();
  }
  const load = choose(send, { accept: "", multiple: true, combine: asOneFile, ask, afterwards });
  return fold(words.title, small(count ? words.own({ count }) : words.builtIn), [
    family.dictionary_warnings.map(notice),
    Boolean(count) && languageField(family.language, languages, afterwards),
    button(words.load, load),
    Boolean(count) && button(words.goBack, giveUp, "plain"),
    small(words.how),
  ]);
}

/** @type {import("./upload.js").Sender} */
const send = (body, transfer) =>
  call("PUT /family/dictionary", { at: { affix_bytes: affixBytes.get(body) }, body, ...transfer });

/** @param {string | null} chosen @param {Api["LanguageView"][]} languages
 * @param {() => Promise<void>} afterwards */
function languageField(chosen, languages, afterwards) {
  const change = guarded(async (control) => {
    const form = /** @type {HTMLFormElement} */ (control);
    const language = languages.find(({ code }) => code === valuesOf(form).language)?.code ?? null;
    form.inert = true;
    try {
      await call("PUT /family/language", { body: { language } });
      await afterwards();
    } finally {
      form.inert = false;
      form.reset();
    }
  });
  /** @type {[string, string][]} */
  const options = languages.map(({ code, name }) => [code, name]);
  const control = select("language", [["", words.noLanguage], ...options], chosen);
  return html`<form @change=${change}>${field(words.language, control)}</form>`;
}

/** @param {File[]} files */
function asOneFile(files) {
  if (files.length < 2) return files;
  const [affixes, stems] = [/\.aff$/i, /\.dic$/i].map((end) => files.find((f) => end.test(f.name)));
  if (!(affixes && stems && files.length === 2)) {
    toast(words.wrongFiles);
    return [];
  }
  const both = new File([affixes, stems], stems.name);
  affixBytes.set(both, affixes.size);
  return [both];
}
