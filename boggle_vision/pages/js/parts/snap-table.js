// The host's one button for the tray and every list.

import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { caption, card, item } from "./controls.js";
import { icon } from "./icons.js";
import { photoButtons } from "./upload.js";

export const tableHash = ({ id, round }) => `#/game/${id}/table/${round.number}`;

export const tablePages = ({ table }) => table?.photos.flatMap((photo) => photo.pages) ?? [];
export const waitingPages = (round) => tablePages(round).filter((page) => page.awaits_owner);

/** Whether the host may lay the lists on the table now. */
export const listsAreDue = (live) => live.hasReached(live.game.round.table_from);

export function snapButtons(live, label, style) {
  const [path, hash, { id }] = [`${live.roundPath}/table`, tableHash(live.game), live.game.round];
  const from = location.hash;
  const send = (file, options) => live.change("POST", path, file, options);
  const showTable = async () => {
    const { round } = live.game;
    const isTrayAlone = round.id === id && !round.table;
    if (isTrayAlone || location.hash !== from || from === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  };
  return photoButtons(label, send, { style, multiple: true, afterwards: showTable });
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
