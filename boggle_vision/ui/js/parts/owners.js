// Say whose a page in a photo of the table is. Any answer can be changed, and loses no word.

import { h } from "../lib/dom.js";
import { answer } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { picture } from "./photos.js";
import { tablePages } from "./snap-table.js";

const pagePicture = (live, page) =>
  h("div.page-picture", picture(`${live.path}/photos/${page.photo}`, "The page"));

function ownerAnswers(live, page, done) {
  const choice = (label, seat, isChosen) =>
    answer(label, isChosen, async () => {
      await live.change("PUT", `${live.roundPath}/table/pages/${page.id}`, { seat });
      done?.();
    });
  return h(
    "div.chips",
    page.candidates.map((seat) => choice(live.nameOf(seat), seat, page.owner === seat)),
    choice("Not a list", null, page.aside === "not-a-list"),
  );
}

/** `note` is the one that it was asked with, so that an answer does not resize it. */
export function ownerQuestion(live, { id, note }) {
  const page = tablePages(live.game.round).find((one) => one.id === id);
  if (!page || page.aside === "replaced") return null;
  return h(
    `div.question.${page.awaits_owner ? "" : "settled"}`,
    h("strong", "Whose is this?"),
    h(
      "div.beside-page",
      pagePicture(live, page),
      h("div.stack", h("p", note), ownerAnswers(live, page)),
    ),
  );
}

export const chooseOwner = (live, page) =>
  openDialog("Whose is this?", (close) => [
    pagePicture(live, page),
    page.note && h("p", page.note),
    ownerAnswers(live, page, close),
  ]);
