// Pens down: one camera button, which takes whatever is in the picture.

import { partHash } from "../lib/addresses.js";
import { html, svg } from "../lib/html.js";
import { send } from "../lib/outbox.js";
import { joined, say } from "../lib/say.js";
import { forThisTab } from "../lib/storage.js";
import { button, link } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { colourOf, notice, stage } from "../parts/layout.js";
import { paperProblem } from "../parts/paper-problem.js";
import { choose, snap } from "../parts/upload.js";
import { openCount } from "../scoring/questions/open.js";
import { roundNotes } from "../scoring/questions/pages.js";
import { markTrayButton, tableCamera } from "./camera.js";
import { closeRound, isUnheard } from "./closing.js";
import { whoIsIn } from "./lists.js";
import { shakenBoard } from "./playing.js";
import { sheetsLeft } from "./sheets.js";
import { tablePhotos } from "./table-photos.js";
import { timerState } from "./timer.js";
import { typeTrayButton } from "./tray.js";
import { addressOf } from "./typed-words.js";

/** For those who use the timer in the box. @param {Live} live */
export const goWithoutTimer = (live) => forThisTab.remember("untimed", live.round.id);

/** @param {Live} live */
export function pensAreDown(live) {
  const { id, timer, table, lists } = live.round;
  if (timer) return timerState(live) === "over";
  const hasLists =
    Boolean(table) || lists.some((list) => list.state !== "writing" || !list.awaited);
  return hasLists || forThisTab.recall("untimed") === id;
}

/** @param {Live} live @returns {Page} */
export const pensDownPage = (live) => ({
  view: () =>
    live.game.is_host
      ? stage("pens-down", hostsScene(live), hostsSteps(live))
      : stage("pens-down", [headline(say.play.pensDown), whoIsIn(live)]),
});

/** @param {string} text */
const headline = (text) => html`<h2 class="headline" tabindex="-1" data-start>${text}</h2>`;

/** @param {Live} live */
function hostsScene(live) {
  const { table, rows, lists, timer } = live.round;
  const awaited = lists.filter((list) => list.awaited).map(({ seat }) => seat);
  const phones = phonesAwaited(live);
  const missing =
    table?.missing.filter((seat) => awaited.includes(seat) && !phones.includes(seat)) ?? [];
  const lacksTray = !rows && Boolean(table || !awaited.length);
  const how = rows && !live.round.is_shaken ? say.play.trayIsIn : say.play.howToSnap;
  const opening = () => [
    timer && headline(say.play.pensDown),
    (!timer && shakenBoard(live)) || tableSketch(awaited.map((seat) => live.placeOf(seat))),
    awaited.length > 0 && html`<p class="centre">${how}</p>`,
  ];
  return [
    !table && opening(),
    whoIsIn(live),
    paperProblem(live),
    phones.length > 0 &&
      notice(
        html`<strong>${say.play.waitingFor({ names: phones.map((seat) => live.nameOf(seat)) })}</strong> ${say.play.wakeIt}`,
      ),
    lacksTray &&
      lack(html`<strong>${say.play.noBoardYet}</strong>`, [
        markTrayButton(live),
        typeTrayButton(live),
      ]),
    missing.length > 0 && missingLists(live, missing),
    [...new Set([...(table?.notes ?? []), ...roundNotes(live)])].map(notice),
    table && tablePhotos(live),
  ];
}

/** The seats, once no list is awaited but from a phone that is silent or still checking.
 * @param {Live} live */
function phonesAwaited(live) {
  const isOnPhone = (/** @type {List} */ list) =>
    isUnheard(live, list) ||
    (list.state === "checking" && live.game.seats[live.placeOf(list.seat)].has_phone);
  const { lists, rows } = live.round;
  const isAll = rows && lists.every((list) => !list.awaited || isOnPhone(list));
  return isAll ? lists.filter(isOnPhone).map(({ seat }) => seat) : [];
}

/** @param {Live} live */
function hostsSteps(live) {
  const { table, rows, lists } = live.round;
  const hasAllLists = lists.every((list) => !list.awaited);
  const isAllThere = Boolean(rows) && (hasAllLists || phonesAwaited(live).length > 0);
  const first = rows ? say.play.snapLists : say.play.snap;
  const label = hasAllLists && !rows ? say.tray.snap : table ? say.play.addPhoto : first;
  const [sender, options] = tableCamera(live);
  const count = openCount(live);
  const needsNoMore = isAllThere || live.game.unread_photos || sheetsLeft(live);
  return [
    count > 0 && link(say.questions.left({ count }), partHash(live, "questions")),
    isAllThere && !sheetsLeft(live) && button(say.closing.score, () => closeRound(live), "primary"),
    button(
      [icon("camera"), label],
      snap(sender, options),
      needsNoMore ? "" : table ? "primary" : "primary huge",
    ),
    button(say.play.savedPicture, choose(sender, options), "plain"),
  ];
}

/** @param {View} text @param {View} remedies */
const lack = (text, remedies) => html`
  <div class="notice stack"><p>${text}</p><div class="row wrap lack">${remedies}</div></div>`;

/** @param {Live} live @param {string[]} seats */
function missingLists(live, seats) {
  const scoreWithout = async () => {
    const title = say.play.withoutQuestion({ count: seats.length });
    if (
      seats.length > 1 &&
      !(await confirmed(title, joined(seats.map((seat) => live.nameOf(seat))), say.closing.scoreIt))
    )
      return;
    for (const seat of seats) await send(addressOf(live, seat), { hand_in: true });
    await live.refresh();
  };
  const about = (/** @type {boolean} */ isUnread) => {
    const those = seats.filter((seat) => live.round.table?.unread.includes(seat) === isUnread);
    const fields = { names: those.map((seat) => live.nameOf(seat)), count: those.length };
    return those.length > 0 && (isUnread ? say.play.pageUnread : say.play.noPage)(fields);
  };
  return lack(
    html`<strong>${about(true)} ${about(false)}</strong> ${say.play.tapToType}`,
    button(
      say.play.scoreWithout({ count: seats.length, names: live.nameOf(seats[0]) }),
      scoreWithout,
    ),
  );
}

const SHEETS = [
  "translate(14 12) rotate(-7)",
  "translate(152 8) rotate(6)",
  "translate(10 84) rotate(4)",
  "translate(148 88) rotate(-5)",
];

/** What the photo should hold: the tray, and the sheets around it. @param {number[]} places */
const tableSketch = (places) => html`
  <svg class="sketch" viewBox="0 0 210 156" aria-hidden="true">
    <rect class="tray" x="71" y="44" width="68" height="68" rx="10" />
    ${Array.from({ length: 16 }, (_, at) => svg`<rect class="die" x=${76 + 15 * (at % 4)} y=${49 + 15 * (at >> 2)} width="13" height="13" rx="3.5" />`)}
    ${places.slice(0, SHEETS.length).map(
      (place, at) => svg`
        <g class=${colourOf(place)} transform=${SHEETS[at]}>
          <rect class="sheet" width="48" height="62" rx="3" />
          <path class="name" d="M8 11h22" /><path d="M8 23h26M8 32h18M8 41h30M8 50h22" />
        </g>`,
    )}
  </svg>`;
