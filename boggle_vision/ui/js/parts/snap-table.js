// The host's one button for the tray and every list.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { button, caption, card, item } from "./controls.js";
import { traySender } from "./host.js";
import { icon } from "./icons.js";
import { begin, markTray, photoButtons } from "./upload.js";

let lastSent = null;

export const tableHash = ({ id, round }) => `#/game/${id}/table/${round.number}`;

export const tablePages = ({ table }) => table?.photos.flatMap((photo) => photo.pages) ?? [];
export const waitingPages = (round) => tablePages(round).filter((page) => page.awaits_owner);

/** Whether the host may lay the lists on the table now. */
export const listsAreDue = (live) => live.hasReached(live.game.round.table_from);

function sender(live) {
  const [path, { id }] = [`${live.roundPath}/table`, live.game.round];
  return async (file, options) => {
    const reply = await api("POST", path, file, options);
    lastSent = { id, file };
    await live.refresh();
    return reply;
  };
}

export function snapButtons(live, label, style) {
  const [hash, { id }, from] = [tableHash(live.game), live.game.round, location.hash];
  const showTable = async () => {
    const { round } = live.game;
    const isTrayAlone = round.id === id && !round.table;
    if (isTrayAlone || location.hash !== from || from === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  };
  const sendTray = traySender(live);
  return photoButtons(label, sender(live), {
    style,
    multiple: true,
    afterwards: showTable,
    sendTray,
  });
}

/** For a table in whose latest photo no tray was found. */
export function markTrayButton(live) {
  const { id, table } = live.game.round;
  const kept = () =>
    api("GET", `${live.path}/photos/${table.photos.at(-1).photo}`, null, { type: "blob" });
  const mark = async () =>
    markTray(lastSent?.id === id ? lastSent.file : await kept(), traySender(live));
  return table.photos.length > 0 && button("Tap the tray's corners", mark);
}

/** For a photo that is still at hand, whose lists could not be read for want of the models. */
export function readAgainButton(live) {
  const { id, table } = live.game.round;
  const again = () => begin([lastSent.file], sender(live));
  return table.lists_failed && lastSent?.id === id && button("Read the lists again", again);
}

export function tableLink(game) {
  const waiting = waitingPages(game.round).length;
  return item(
    tableHash(game),
    icon("picture"),
    caption("The photo of the table"),
    waiting > 0 && h("span.badge.doubt", `${counted(waiting, "page")} to place`),
  );
}

export function snapCard(live, isPrimary) {
  const { game } = live;
  return card(
    null,
    snapButtons(live, "Snap the table", isPrimary ? "primary" : ""),
    game.round.table
      ? tableLink(game)
      : h("small.centre", "Push the lists up to the tray, each with its name at the top."),
  );
}
