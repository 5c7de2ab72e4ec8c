// What is still in doubt about a round. An answer can be changed where it was given.

import { everAsked } from "../lib/asked.js";
import { h } from "../lib/dom.js";
import { counted, joined } from "../lib/text.js";
import { asRead, CUT_SHORT, readingQuestion, strikeQuestion } from "./amend.js";
import { blockQuestion, blockQuestions } from "./blocks.js";
import { correctDie, grid, shown, trayOf } from "./board.js";
import { answer, button, card } from "./controls.js";
import { gapQuestion, openGaps } from "./gaps.js";
import { setFace } from "./host.js";
import { ownerQuestion } from "./owners.js";
import { crop } from "./photos.js";
import { tablePages, waitingPages } from "./snap-table.js";

/** The weightiest first. `more` come after the pages' owners, and before single words. */
export function openQuestions(live, more = []) {
  const { round } = live.game;
  const { questions = [], hints = [], late = [] } = round.results ?? {};
  const aboutWord = (question) => {
    const word = wordsOf(live, question.seat)[question.entry];
    const key = `${question.seat} ${word.id}`;
    return { key, kind: "word", id: word.id, ...asRead(word), ...question };
  };
  const aboutDie = (hint) => {
    const { photo } = round;
    return { key: `die ${photo} ${hint.cell} ${hint.face}`, kind: "hint", photo, ...hint };
  };
  return [
    ...waitingPages(round).map(({ id, note }) => ({ key: id, kind: "owner", id, note })),
    ...more,
    ...openGaps(round),
    ...blockQuestions(round),
    ...(late.length ? [{ key: `late ${ruledOn(round)}`, kind: "late", late }] : []),
    ...hints.map(aboutDie),
    ...questions.map(aboutWord),
  ];
}

/** With those that were answered at that `place`. */
export const drawQuestions = (live, place, open) =>
  everAsked(place, open)
    .map((one) => KINDS[one.kind](live, one))
    .filter(Boolean);

/** But for those that a list's own question is about. */
export const tooSmallNotes = (round) =>
  tablePages(round)
    .filter((page) => page.aside === "too-small")
    .filter((page) => !round.lists.some((list) => list.gap?.photo === page.photo))
    .map((page) => page.note);

export function questionsCard(live) {
  const { round, is_host: isHost } = live.game;
  const { questions } = round.results;
  const warnings = [...round.results.warnings, ...new Set(tooSmallNotes(round))];
  const open = openQuestions(live);
  const drawn = isHost
    ? drawQuestions(live, round.id, open)
    : open.filter((one) => one.kind !== "word").map((one) => KINDS[one.kind](live, one));
  const hasDoubtfulDice = round.dice.some((die) => die.doubtful);
  if (!(drawn.length || open.length || warnings.length || hasDoubtfulDice)) return null;
  const atStake = questions.reduce((sum, one) => sum + one.at_stake, 0);
  // What comes and goes stands below the questions, so that they never move.
  return card(
    open.length || warnings.length || hasDoubtfulDice ? "Not settled yet" : "All settled",
    drawn,
    atStake > 0 &&
      h("p", `At stake: ${counted(atStake, "point")}, on ${counted(questions.length, "word")}.`),
    hasDoubtfulDice && h("p.notice", "The tray below is in doubt, and nobody has checked it."),
    warnings.map((warning) => h("p.notice", warning)),
    !isHost && h("p.quiet", "The host can settle this."),
  );
}

/** Late words that come after an answer make a new question; before one, they join the first. */
const ruledOn = (round) =>
  round.lists.flatMap((list) => list.words).filter((word) => word.late && word.changed_by).length;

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
    h("p", `${live.nameOf(seat)}: `, h("span.word", Object.values(words).join(", ")));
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

function hintQuestion(live, { photo, cell: [row, column], face, read_as: readAs, text, isOpen }) {
  if (live.game.round.photo !== photo) return null; // another tray has replaced it
  const set = (label, meant) =>
    answer(label, !isOpen && live.game.round.rows[row]?.[column] === meant, () =>
      setFace(live)(row, column, `[${meant}]`, true),
    );
  const answers = [set(`Change it to ${face}`, face), set(`It is ${readAs}`, readAs)];
  return h("div.question", h("p", text), live.game.is_host && h("div.row.even", answers));
}

function dieQuestion(live, { photo, row, column, faces, isOpen }) {
  const tray = trayOf(live, live.game.round);
  if (tray.photo !== photo) return null; // another tray has replaced it
  const { outline } = tray.dice[row * tray.rows.length + column];
  const isChosen = (face) => !isOpen && tray.rows[row][column] === face;
  const choice = (face) =>
    answer(shown(face), isChosen(face), () => setFace(live)(row, column, `[${face}]`), "face");
  return h(
    `div.question.${isOpen ? "" : "settled"}`,
    h("strong", "What does this die show?"),
    h(
      "div.row",
      crop(tray.source, outline, "die-crop", `The die at row ${row + 1}, column ${column + 1}`),
      h(
        "div.chips.grow",
        faces.map(choice),
        button("Other…", () => correctDie(tray, row, column, setFace(live))),
      ),
    ),
    h("small", `${isOpen ? "Read as" : "Answered"}: ${shown(tray.rows[row][column])}`),
  );
}

/** The die at that place is clear, and only stands for a doubt about the whole tray. */
function trayQuestion(live, { photo, row, column, isOpen }) {
  const { rows, photo: shownNow } = live.game.round;
  if (shownNow !== photo) return null;
  const confirm = () => setFace(live)(row, column, `[${rows[row][column]}]`);
  return h(
    `div.question.${isOpen ? "" : "settled"}`,
    h("strong", "Is this the whole board?"),
    h("div.tray-pair", grid(rows)),
    answer("This is the board", !isOpen, confirm),
    h("small", "If not, retake it or type it, under The tray."),
  );
}

function wordQuestion(live, question) {
  const {
    seat,
    id,
    also_on: others,
    shared_as: text,
    is_guess: isGuess,
    at_stake: atStake,
    isOpen,
  } = question;
  const [name, word] = [live.nameOf(seat), wordsOf(live, seat).find((one) => one.id === id)];
  if (!(word && live.game.round.closed)) return null; // its page has gone, or the round reopened
  if (!others.length) {
    const why = word.cut_short ? CUT_SHORT : question.mayBeStruck && "It may be crossed out.";
    const prompt = `What did ${name} write? ${why || ""}`.trim();
    return readingQuestion(live, seat, word, { ...question, prompt });
  }
  const theirs = `${text.toUpperCase()}, which ${joined(others)} wrote`;
  const prompt = isGuess
    ? `${name} crossed out a word. It may say ${theirs}.`
    : `${name} crossed out ${theirs} too. Why?`;
  return strikeQuestion(live, seat, word, { prompt, isOpen, text, isGuess, atStake });
}

const KINDS = {
  owner: ownerQuestion,
  die: dieQuestion,
  tray: trayQuestion,
  gap: gapQuestion,
  block: blockQuestion,
  late: lateQuestion,
  hint: hintQuestion,
  word: wordQuestion,
};
