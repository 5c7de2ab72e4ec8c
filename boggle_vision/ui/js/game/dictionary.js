// Change a game's dictionary, and score its rounds again.

import { call } from "../lib/api.js";
import { Fetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { playIn } from "../lib/language.js";
import { say } from "../lib/say.js";
import { button, toast } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { form, submit, tick } from "../parts/forms.js";
import { small, whenFetched } from "../parts/layout.js";
import { among, dictionaryChoices, dictionaryName, lackOf } from "../setup/dictionary.js";

const words = say.rescoring;

/** @param {Live} live */
export function changeDictionary(live) {
  const offered = new Fetched(() => call("GET /dictionaries"));
  const { round, pad, dictionary } = live.game;
  const scored = pad.flatMap((row, at) => (row.closed ? at + 1 : []));
  const own = round?.closed ? [round.number] : [];
  let chosen = dictionary.id;
  const note = (/** @type {string} */ id) => {
    chosen = id;
  };
  return openDialog(say.dictionary.title, (close) => {
    /** @param {import("../parts/forms.js").Values} values */
    async function send({ all }) {
      const wanted = among(offered.value, chosen);
      if (!wanted || lackOf(wanted)) return toast(lackOf(wanted) || words.chooseFirst);
      const body = { dictionary: chosen, rounds: all ? scored : own };
      await live.changeGame("PUT /dictionary", { body, isSlow: true });
      playIn(wanted.language);
      close();
    }
    return whenFetched(offered, (all) =>
      form("stack", send, [
        dictionaryChoices(all, chosen, note),
        scored.length > own.length && tick(words.otherRounds, "all"),
        submit(own.length ? words.scoreAgain({ number: own[0] }) : words.useIt),
        small(own.length ? words.whatStays : words.fromNowOn),
      ]),
    );
  });
}

/** @param {Live} live */
export const dictionaryDoubt = (live) =>
  live.round.results?.doubts_dictionary &&
  html`
    <div class="notice stack">
      <strong>${words.doubt({ dictionary: dictionaryName(live.game.dictionary) })}</strong>
      ${live.game.is_host ? button(words.tryAnother, () => changeDictionary(live)) : small(words.hostCan)}
    </div>`;
