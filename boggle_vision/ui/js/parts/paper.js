// The pages of a paper list: add, retake and remove them.

import { h } from "../lib/dom.js";
import { setting } from "../lib/setting.js";
import { counted } from "../lib/text.js";
import { listPath } from "./amend.js";
import { button } from "./controls.js";
import { confirmed } from "./dialogs.js";
import { markedPicture, picture } from "./photos.js";
import { photoButtons } from "./upload.js";

const PAPER = { accept: "image/*,application/pdf" };

const pagePicture = (source, gaps, label) =>
  gaps.length ? markedPicture(source, gaps, label) : picture(source, label);

export const showsPaper = (live, view) => live.hasReached(view.paper_from);

export function paperPages(live, view, isDue = showsPaper(live, view)) {
  const { paper_problem: problem, is_host: isHost } = live.game;
  const path = `${listPath(live, view.seat)}/pages`;
  const sendTo = (address) => (file, options) => live.change("POST", address, file, options);
  // A computer may have been given the models since.
  const maySend = isDue && (!problem || (isHost && !setting.isAlone));

  function page({ id, photo, word_count: found, warning, gaps }, at) {
    const name = `page ${at + 1}`;
    const remove = async () => {
      const detail = `Its ${counted(found, "word")} will go with it.`;
      if (await confirmed(`Remove ${name}?`, detail, "Remove it"))
        await live.change("DELETE", `${path}/${id}`);
    };
    return h(
      "li.stack",
      photo && pagePicture(`${live.path}/photos/${photo}`, gaps, `Page ${at + 1}`),
      h(
        "div.row.wrap",
        h("span.grow", photo ? `Page ${at + 1}` : `Page ${at + 1}, hidden until the results`),
        h(`span.badge.${found ? "good" : "doubt"}`, found ? counted(found, "word") : "No words"),
      ),
      warning && h("p.notice", warning),
      view.may_change_pages &&
        h(
          "div.row.wrap",
          maySend && photoButtons(`Retake ${name}`, sendTo(`${path}?replaces=${id}`), PAPER),
          button(["Remove", h("span.unseen", ` ${name}`)], remove, "plain.danger"),
        ),
    );
  }

  const label = view.page_list.length ? "Add another page" : "Photograph the paper";
  return [
    view.page_list.length > 0 && h("ul.pages", view.page_list.map(page)),
    view.page_list.every((one) => !one.warning) && view.warnings.map((text) => h("p.notice", text)),
    maySend && photoButtons(label, sendTo(path), { ...PAPER, multiple: true }),
  ];
}

export function paperNotice({ paper_problem: problem }) {
  return (
    problem && h("p.notice", h("strong", problem.notice), problem.remedy && ` ${problem.remedy}`)
  );
}
