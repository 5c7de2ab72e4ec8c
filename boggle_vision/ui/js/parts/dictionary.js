// The family's own word lists, and the language of each.

import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { LANGUAGES } from "../lib/language.js";
import { say } from "../lib/say.js";
import { languageLabel, listDetail } from "../setup/dictionary.js";
import { button, toast } from "./controls.js";
import { confirmed, openDialog } from "./dialogs.js";
import { caption, fold, item, menu, notice, small } from "./layout.js";
import { choose } from "./upload.js";

/** @typedef {Api["DictionaryView"]} Dictionary */
/** @typedef {Api["LanguageView"]["code"]} Code */

const words = say.dictionary;
/** Where the .aff ends, in a file that is an .aff and then a .dic. @type {WeakMap<Blob, number>} */
const affixBytes = new WeakMap();

/** @param {Api["Offered"]} offered @param {() => Promise<void>} refresh called after any change */
export function listsFold({ dictionaries }, refresh) {
  const lists = dictionaries.filter((one) => one.name !== null);
  const row = (/** @type {Dictionary} */ list) => [
    item(
      () => openList(list, refresh),
      [caption(list.name, listDetail(list)), small(say.family.change)],
    ),
    list.warnings.map(notice),
  ];
  const count = lists.length;
  return fold(words.lists, small(count ? words.some({ count }) : words.none), [
    count > 0 && html`<div class="word-lists">${menu(lists.map(row))}</div>`,
    button(words.load, loader(null, refresh)),
    small(words.how),
  ]);
}

/** @param {Dictionary} list @param {() => Promise<void>} refresh */
const openList = (list, refresh) =>
  openDialog(String(list.name), (close) => {
    const done = () => refresh().then(close);
    async function changeLanguage() {
      const answer = await askLanguage(LANGUAGES, false);
      if (!answer) return;
      const body = { dictionary: list.id, language: answer === "und" ? null : answer };
      await call("PUT /family/language", { body, isSlow: true });
      await done();
    }
    async function remove() {
      const detail = [words.toHaveItBack, words.gamesKeepIt];
      if (!(await confirmed(words.askRemove, detail, words.remove))) return;
      await call("DELETE /family/dictionary", { at: { dictionary: list.id } });
      await done();
    }
    return [
      html`<p>${listDetail(list)}</p>`,
      button(words.changeLanguage, changeLanguage),
      button(words.replace, loader(list, done)),
      button(words.remove, remove, "plain danger"),
      small(words.gamesKeepIt),
    ];
  });

/** @param {Dictionary | null} old that the file replaces @param {() => Promise<void>} afterwards */
function loader(old, afterwards) {
  /** @type {import("./upload.js").Sender} */
  async function send(body, transfer) {
    const at = { affix_bytes: affixBytes.get(body), replaces: old?.id };
    const seen = await call("POST /family/dictionary", { at, body, ...transfer });
    const language = seen.kept ?? (await askLanguage(seen.likeliest, true));
    if (!language) return { note: words.notLoaded };
    const name = body instanceof File ? body.name : "";
    const chosen = { ...at, language, name, beside: true };
    await call("PUT /family/dictionary", { at: chosen, body, ...transfer });
    return { note: words.loaded };
  }
  return choose(send, { accept: "", multiple: true, combine: asOneFile, afterwards });
}

/** Resolves with nothing if it is closed. @param {Code[]} codes @param {boolean} isFirstLikeliest */
const askLanguage = (codes, isFirstLikeliest) =>
  /** @type {Promise<Code | "und" | undefined>} */ (
    openDialog(words.whichLanguage, (close) => {
      const option = (/** @type {Code} */ code, /** @type {number} */ at) =>
        button(languageLabel(code), () => close(code), isFirstLikeliest && !at ? "primary" : "");
      return html`
        <p>${words.whyLanguage}</p>
        <div class="languages">${codes.map(option)}</div>
        ${button(words.asWritten, () => close("und"), "plain")}`;
    })
  );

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
