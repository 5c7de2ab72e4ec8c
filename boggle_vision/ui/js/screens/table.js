// The photos of the table: whose each page is, the questions that change a score, and the way on.

import { api } from "../lib/api.js";
import { forgetUnanswered } from "../lib/asked.js";
import { h, slot } from "../lib/dom.js";
import { send } from "../lib/outbox.js";
import { counted, joined, possessive } from "../lib/text.js";
import { closeRound } from "../parts/close-round.js";
import { answer, button } from "../parts/controls.js";
import { confirmed } from "../parts/dialogs.js";
import { fold } from "../parts/fold.js";
import { roundHash, trayContents } from "../parts/host.js";
import { drawQuestions, openQuestions, tooSmallNotes } from "../parts/questions.js";
import { markTrayButton, readAgainButton, snapButtons, tablePages } from "../parts/snap-table.js";
import { tablePhotos } from "../parts/table-photo.js";
import { listOf } from "../parts/typed-words.js";

export function tableScreen(live) {
  const [pictures, rest] = [slot(), slot()];
  // The results need not repeat what is answered here.
  forgetUnanswered(live.game.round.id, openQuestions(live));
  let shown = { count: 0, photos: [] };
  return {
    element: [pictures, rest],
    update() {
      const { photos } = live.game.round.table;
      // Only a new photo sends an old one away: an answer must not move the questions.
      if (photos.length !== shown.count)
        shown = {
          count: photos.length,
          photos: photos.filter((one) => one.is_in_use).map((one) => one.photo),
        };
      const inUse = photos.filter((one) => shown.photos.includes(one.photo));
      pictures.show([inUse, live.game.seats.map(({ name }) => name)], () => [
        tablePhotos(live, inUse),
        inUse.some((one) => one.pages.length) &&
          h("small.centre", "Tap a page to change whose it is."),
      ]);
      rest.show(live.game.revision, () => belowThePhotos(live));
    },
  };
}

/** What comes and goes stands below the questions, so that they never move. */
function belowThePhotos(live) {
  const { round } = live.game;
  const open = openQuestions(live, dieQuestions(round));
  const notes = [
    ...round.table.notes,
    ...tooSmallNotes(round),
    ...tablePages(round)
      .filter((page) => page.aside === "repeat")
      .map((page) => page.note),
    ...round.lists.flatMap((list) => list.warnings),
    ...round.warnings,
  ];
  const isAwaited = (seat) => round.lists.some((list) => list.seat === seat && list.awaited);
  const needsPhoto = !round.closed && (!round.rows || round.table.missing.some(isAwaited));
  const addPhoto = snapButtons(live, "Add a photo", needsPhoto ? "primary" : "");
  return [
    drawQuestions(live, `${round.id}.table`, open),
    [...new Set(notes)].map((note) => h("p.notice", note)),
    readAgainButton(live),
    !round.rows && h("p.notice", "There is no board yet. Add a photo of the tray, or type it."),
    needsPhoto && addPhoto,
    !round.rows && markTrayButton(live),
    round.table.missing.map((seat) => missingPlayer(live, seat)),
    round.closed && h("a.button.primary", { href: roundHash(live.game) }, "See the results"),
    !(round.closed || needsPhoto) && stillAwaited(live, open),
    !needsPhoto && addPhoto,
    h(
      "div.card.folds",
      fold(
        { place: `${round.id}.table`, title: "The tray", startsOpen: !round.rows },
        h("div.stack.tray", trayContents(live, false)),
      ),
      fold(
        { place: `${round.id}.table`, title: "The photos" },
        h(
          "div.stack",
          round.table.photos.map((photo, at) => removablePhoto(live, photo, at + 1)),
        ),
      ),
    ),
  ];
}

function removablePhoto(live, { photo, pages, gave_board: gaveBoard }, number) {
  const contents = [...(gaveBoard ? ["the board"] : []), counted(pages.length, "page")];
  const remove = async () => {
    const detail = [
      `With it will go ${joined(contents)}.`,
      gaveBoard && live.game.round.closed && "The round reopens.",
    ];
    if (await confirmed(`Remove photo ${number}?`, detail, "Remove it"))
      await live.change("DELETE", `${live.roundPath}/table/photos/${photo}`);
  };
  const labels = pages.map((page) => page.label).join(", ") || "no pages";
  return h(
    "div.row",
    h("span.grow", `Photo ${number}: ${labels}`),
    button(["Remove", h("span.unseen", ` photo ${number}`)], remove, "plain.danger"),
  );
}

function dieQuestions({ dice, rows, photo }) {
  return dice.flatMap((die, at) => {
    const [row, column] = [Math.floor(at / rows.length), at % rows.length];
    const faces = [rows[row][column], ...die.runners_up.map(([face]) => face)];
    if (die.unclear) return { key: `${photo} ${at}`, kind: "die", photo, row, column, faces };
    return die.doubtful ? { key: `${photo} tray`, kind: "tray", photo, row, column } : [];
  });
}

function missingPlayer(live, seat) {
  const { id, round } = live.game;
  const name = live.nameOf(seat);
  const forWhom = () => h("span.unseen", ` for ${name}`);
  const list = listOf(live, seat);
  const isWithout = round.lists.some((one) => one.seat === seat && !one.awaited);
  const isUnread = round.table.unread.includes(seat);
  const toggle = async () => {
    await (isWithout ? api("PUT", `${list.path}/given-back`) : send(list, { hand_in: true }));
    await live.refresh();
  };
  return h(
    `div.question.${isWithout ? "settled" : ""}`,
    h(
      "strong",
      isUnread ? `${possessive(name)} page has not been read.` : `No page was found for ${name}.`,
    ),
    round.closed
      ? h("p", "The round is scored without one, until a photo adds it.")
      : h(
          "div.row.even",
          h(
            "a.button",
            { href: `#/game/${id}/list/${round.number}/${seat}` },
            "Type it",
            forWhom(),
          ),
          answer(["Score without", forWhom()], isWithout, toggle),
        ),
  );
}

/** Players who are at work on their own lists, or else nothing but the host's word. */
function stillAwaited(live, open) {
  const { round } = live.game;
  if (open.some(({ kind }) => !["block", "gap"].includes(kind))) return null;
  const names = round.lists.filter((list) => list.awaited).map(({ seat }) => live.nameOf(seat));
  return [
    names.length > 0 && h("p.quiet.centre", `Waiting for ${joined(names)} to hand in.`),
    button("Close round", () => closeRound(live), names.length ? "" : "primary"),
  ];
}
