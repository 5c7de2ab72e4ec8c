// What is still in doubt in a round's results. An answer can be changed where it was given.

import { everAsked } from "../lib/asked.js";
import { h } from "../lib/dom.js";
import { counted, joined } from "../lib/text.js";
import { readingQuestion, strikeQuestion } from "./amend.js";
import { answer, card } from "./controls.js";

export function questionsCard(live) {
  const { round, is_host: isHost } = live.game;
  const { questions, hints, late, warnings } = round.results;
  const wordOf = ({ seat, entry }) => round.lists.find((one) => one.seat === seat).words[entry].id;
  const open = [
    ...(late.length ? [{ key: `late ${ruledOn(round)}`, kind: "late", late }] : []),
    ...hints.map((hint) => ({ key: `die ${hint.cell} ${hint.face}`, kind: "hint", ...hint })),
    ...questions.map((one) => ({
      key: `${one.seat} ${wordOf(one)}`,
      kind: "word",
      id: wordOf(one),
      ...one,
    })),
  ];
  const shown = isHost ? everAsked(round.id, open) : open.filter((one) => one.kind !== "word");
  const drawn = shown.map((one) => KINDS[one.kind](live, one)).filter(Boolean);
  const hasDoubtfulDice = round.dice.some((die) => die.doubtful);
  if (!(drawn.length || open.length || warnings.length || hasDoubtfulDice)) return null;
  const atStake = questions.reduce((sum, one) => sum + one.at_stake, 0);
  // What comes and goes stands below the questions, so that they never move.
  return card(
    open.length || warnings.length || hasDoubtfulDice ? "Not settled yet" : "All settled",
    drawn,
    atStake > 0 &&
      h("p", `At stake: ${counted(atStake, "point")}, on ${counted(questions.length, "word")}.`),
    hasDoubtfulDice && h("p.notice", "The tray below has dice marked ? that nobody has checked."),
    warnings.map((warning) => h("p.notice", warning)),
    !isHost && h("p.quiet", "The host can settle this."),
  );
}

/** Late words that come after an answer make a new question; before one, they join the first. */
const ruledOn = (round) =>
  round.lists.flatMap((list) => list.words).filter((word) => word.late && word.changed_by).length;

const nameOf = (live, seat) => live.game.seats.find(({ id }) => id === seat)?.name;
const wordsOf = (live, seat) => live.game.round.lists.find((one) => one.seat === seat)?.words ?? [];

function lateQuestion(live, { late }) {
  const ids = Object.fromEntries(late.map(({ seat, words }) => [seat, Object.keys(words)]));
  const words = late.flatMap(({ seat }) =>
    wordsOf(live, seat).filter((word) => word.late && ids[seat].includes(word.id)),
  );
  const rule = (label, count) =>
    answer(
      label,
      words.every((word) => word.changed_by && word.struck !== count),
      () => live.change("PUT", `${live.roundPath}/late`, { words: ids, count }),
    );
  const line = ({ seat, words }) =>
    h("p", `${nameOf(live, seat)}: `, h("span.word", Object.values(words).join(", ")));
  return (
    words.length > 0 &&
    h(
      "div.question",
      h("strong", "These words reached the table after the results. Do they count?"),
      late.map(line),
      live.game.is_host &&
        h("div.row.even", rule("Count them", true), rule("Leave them out", false)),
    )
  );
}

function hintQuestion(live, { cell: [row, column], face, read_as: readAs, text, isOpen }) {
  const set = (label, shown) =>
    answer(label, !isOpen && live.game.round.rows[row]?.[column] === shown, () =>
      live.change("PUT", `${live.roundPath}/die`, { row, column, face: `[${shown}]` }),
    );
  const answers = [set(`Change it to ${face}`, face), set(`It is ${readAs}`, readAs)];
  return h("div.question", h("p", text), live.game.is_host && h("div.row.even", answers));
}

function wordQuestion(live, { seat, id, also_on: others }) {
  const [name, word] = [nameOf(live, seat), wordsOf(live, seat).find((one) => one.id === id)];
  if (!word) return null; // its page has been retaken
  if (!others.length) return readingQuestion(live, seat, word, `What did ${name} write?`);
  const text = (word.was ?? word.text).toUpperCase();
  const prompt = `${name} crossed out ${text}, which ${joined(others)} wrote too. Why?`;
  return strikeQuestion(live, seat, word, prompt);
}

const KINDS = { late: lateQuestion, hint: hintQuestion, word: wordQuestion };
