// Whether a list is whole, and whether words that stand apart from it count.

import { go, partHash } from "../../lib/addresses.js";
import { codeOf } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { say } from "../../lib/say.js";
import { answer, button } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialogs.js";
import { field, form, lettersInput, submit } from "../../parts/forms.js";
import { colourOf, small } from "../../parts/layout.js";
import { markedPicture } from "../../parts/photos.js";
import { photoButtons } from "../../parts/upload.js";
import { tableCamera } from "../../round/camera.js";
import { ONE_PAGE, pageSender } from "../../round/paper.js";
import { answers, question, wordLine } from "./frame.js";

/** @typedef {import("./open.js").Question} Question */

/** @param {Live} live @param {string} name @param {List} list @param {(now: List) => View} view
 * @returns {Question} */
const aboutList = (live, name, { seat }, view) => ({
  key: `${seat} ${name}`,
  view: () => live.listOf(seat) && view(live.listOf(seat)),
});

/** @param {Live} live @returns {Question[]} */
export const gapQuestions = (live) =>
  live.round.lists
    .filter((list) => list.gap && !list.complete)
    .map((list) =>
      aboutList(live, `gap ${list.gap?.photo}`, list, (now) => gapQuestion(live, now)),
    );

/** Where its photos may not show all of a list, and the three ways to settle that.
 * @param {Live} live @param {List} list */
export function gapQuestion(live, list) {
  const { gap, seat, complete } = list;
  if (!gap) return null;
  const tell = (/** @type {boolean} */ complete, missing = "") =>
    live.changeRound("PUT /lists/{seat_id}/complete", {
      at: { seat_id: seat },
      body: { complete, missing },
    });
  const label = say.questions.gapPicture({ name: live.nameOf(seat) });
  const picture = () => gap.photo && markedPicture(live.photo(gap.photo), gap.places, label);
  const camera =
    gap.is_on_table && live.game.is_host ? tableCamera(live) : [pageSender(live, seat), ONE_PAGE];
  const maySnap = !live.game.paper_problem && live.hasReached(list.paper_from);
  const [sender, options] = /** @type {ReturnType<typeof tableCamera>} */ (camera);
  return question(
    gap.notices.join(" "),
    picture(),
    [
      maySnap &&
        photoButtons(say.questions.anotherPhoto, sender, options, complete ? "" : "primary"),
      gap.may_answer &&
        html`
          <div class="row even">
            ${button(say.questions.typeMissing, () => typeMissing(list, picture, tell))}
            ${answer(say.questions.nothingMissing, complete, () => tell(!complete))}
          </div>`,
    ],
    `gap ${colourOf(live.placeOf(seat))}`,
  );
}

/** @param {List} list @param {() => View} picture
 * @param {(complete: boolean, missing: string) => Promise<unknown>} tell */
function typeMissing(list, picture, tell) {
  const read = list.words.filter((word) => word.sure && !(word.struck || word.left_out));
  return openDialog(say.questions.missingWords, (close) => [
    picture(),
    read.length > 0 && small(say.questions.itHas({ words: read.map((word) => word.text) })),
    form("stack", async ({ words }) => close(await tell(true, words)), [
      field(say.questions.theOthers, lettersInput({ name: "words", takesFocus: true })),
      submit(say.questions.addThem),
    ]),
    small(say.amend.everyoneSees),
  ]);
}

/** Those on which a score hangs. @param {Live} live @returns {Question[]} */
export const blockQuestions = (live) =>
  (live.round.results?.blocks ?? []).map(({ seat, heading }) =>
    aboutList(live, `block ${heading}`, live.listOf(seat), (list) => {
      const block = list.blocks.find((one) => one.heading === heading && !one.sure);
      return block && blockQuestion(live, list, block);
    }),
  );

/** @param {Live} live @param {List} list @param {Api["BlockView"]} block */
export function blockQuestion(live, { seat, words }, block) {
  const { words: ids, heading, counts, sure, is_open: isOpen } = block;
  const texts = words.filter((word) => ids.includes(word.id)).map((word) => word.text);
  const rule = (/** @type {string} */ label, /** @type {boolean} */ count) =>
    answer(label, !isOpen && counts === count, () =>
      live.changeRound("PUT /lists/{seat_id}/earlier", {
        at: { seat_id: seat },
        body: { count, word: ids[0] },
      }),
    );
  const { blockUnder, blockUnderAsked, blockEarlier, blockEarlierAsked } = say.questions;
  const [stated, asked] = heading
    ? [blockUnder, blockUnderAsked]
    : [blockEarlier, blockEarlierAsked];
  return question(
    (sure ? stated : asked)({ name: live.nameOf(seat), count: texts.length, heading }),
    wordLine(texts),
    block.may_change
      ? answers([rule(say.questions.countThem, true), rule(say.questions.leaveThemOut, false)])
      : small(counts ? say.questions.theyCount : say.questions.theyAreOut),
    `block ${colourOf(live.placeOf(seat))}`,
  );
}

/** They can count only with a board, which a round with no words did not need.
 * @param {Live} live @param {Api["LateRuling"]} body */
const ruleOnHeld = (live, body) =>
  live.changeRound("PUT /late", { body }).catch((error) => {
    if (codeOf(error) === "no-board") go(partHash(live, "tray"));
    throw error;
  });

/** Words that came after the results, or from a phone that was let go.
 * @param {Live} live @returns {Question[]} */
export const heldQuestions = (live) =>
  live.round.lists.flatMap((list) =>
    list.held.map(({ why, words }) => {
      const ids = Object.keys(words);
      return aboutList(live, `held ${ids}`, list, ({ seat, words: all }) => {
        const held = all.filter(({ id }) => ids.includes(id));
        const rule = (/** @type {string} */ label, /** @type {boolean} */ count) =>
          answer(
            label,
            held.every((word) => word.changed_by && word.struck !== count),
            () => ruleOnHeld(live, { words: { [seat]: ids }, count }),
          );
        return question(
          say.questions[why]({ name: live.nameOf(seat) }),
          wordLine(Object.values(words)),
          answers([rule(say.questions.countThem, true), rule(say.questions.leaveThemOut, false)]),
          colourOf(live.placeOf(seat)),
        );
      });
    }),
  );
