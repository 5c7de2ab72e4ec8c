// "Check this phone": read a built-in picture, and say how that went in text to copy.
//
// The report is stored before each step, so one that kills the tab is named at the next start.

import { html, redraw } from "../lib/html.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { button, progress, toast } from "../parts/controls.js";
import { stock, takeStock } from "./downloads.js";
import { describeBrowser } from "./features.js";
import { ROOT } from "./files.js";

/** @typedef {import("./referee.js").LocalReferee} Referee */
/** @typedef {{ version: string, rows: string[], names: string[], words: string[] }} Expected */
/** @typedef {[name: string, run: () => Promise<string>]} Step */
/** @typedef {{ lines: string[], step?: string, verdict?: string }} Report */

const LONGEST_ERROR = 400;
const words = say.phoneCheck;
let isRunning = false;

/** @type {() => Report | null} */
const lastReport = () => recall("phone-check");

/** @param {Report} report */
function keep(report) {
  remember("phone-check", report);
  redraw();
}

/** @param {Report} report */
function textOf({ lines, step, verdict }) {
  const unfinished = step && words[isRunning ? "atWork" : "cutShort"]({ step });
  return [verdict ?? unfinished, ...lines].filter(Boolean).join("\n");
}

/** @param {Referee} referee @returns {View} */
export function phoneCheck(referee) {
  const report = lastReport();
  const text = report && textOf(report);
  const copy = () =>
    navigator.clipboard.writeText(text ?? "").then(
      () => toast(words.copied),
      () => toast(words.copyByHand),
    );
  return html`
    ${isRunning ? progress(null) : button(words.start, () => run(referee))}
    ${text && html`<p class="report" role="status">${text}</p>${button(words.copy, copy)}`}`;
}

/** @param {Referee} referee */
async function run(referee) {
  const before = lastReport()?.step;
  /** @type {Expected} */
  const expected = await (await fetch(new URL("phone-check.json", ROOT))).json();
  const lines = [
    words.version({ version: expected.version, build: referee.release.id.slice(0, 8) }),
    ...(await describeBrowser()),
    ...(before ? [words.cutShortBefore({ step: before })] : []),
  ];
  await takeStock(referee.release);
  const { left, total } = stock.handwriting;
  const hasHandwriting = total > 0 && !left;
  const steps = [
    ...traySteps(referee, expected),
    ...(hasHandwriting ? paperSteps(referee, expected) : []),
  ];
  isRunning = true;
  const failed = await firstToFail(steps, lines);
  if (!hasHandwriting) lines.push(words.noHandwriting);
  isRunning = false;
  const passed = hasHandwriting ? words.passed : words.passedTray;
  keep({ lines, verdict: failed ? words.failed({ step: failed }) : passed });
}

/** Each that runs adds its line. @param {Step[]} steps @param {string[]} lines */
async function firstToFail(steps, lines) {
  for (const [step, attempt] of steps) {
    keep({ lines, step });
    const start = performance.now();
    const note = (/** @type {string} */ outcome) =>
      lines.push(words.step({ step, outcome, ms: Math.round(performance.now() - start) }));
    try {
      note(await attempt());
    } catch (error) {
      // A traceback says most at its end.
      const { message } = Object(Object(error).cause ?? error);
      note(String(message).trim().slice(-LONGEST_ERROR));
      return step;
    }
  }
  return null;
}

/** @param {Referee} referee @param {Expected} expected @returns {Step[]} */
function traySteps(referee, expected) {
  const tray = () => compare(referee, "/phone-check/tray", expected.rows);
  return [
    [words.referee, async () => words.started({ ms: Math.round(await referee.startMs()) })],
    [words.games, () => referee.send("GET", "/between-rounds", null, {}).then(() => words.done)],
    [words.readers, () => referee.load("readers").then(() => words.done)],
    [words.tray, tray],
    [words.trayAgain, tray],
  ];
}

/** @param {Referee} referee @param {Expected} expected @returns {Step[]} */
const paperSteps = (referee, expected) => [
  [words.handwriting, () => referee.load("handwriting").then(() => words.done)],
  [
    words.lists,
    () => compare(referee, `/phone-check/lists?names=${expected.names}`, expected.words),
  ],
];

/** In any order. @param {Referee} referee @param {string} path @param {string[]} wanted */
async function compare(referee, path, wanted) {
  const picture = await (await fetch(new URL("phone-check.jpg", ROOT))).blob();
  /** @type {string[]} */
  const extra = (await referee.send("POST", path, picture, {})).reply;
  const isMissed = (/** @type {string} */ one) =>
    !(extra.includes(one) && extra.splice(extra.indexOf(one), 1));
  const missed = wanted.filter(isMissed);
  if (!(missed.length || extra.length)) return words.right;
  const listed = (/** @type {string[]} */ some) => some.join(" ") || words.nothing;
  throw new Error(words.wrong({ extra: listed(extra), missed: listed(missed) }));
}
