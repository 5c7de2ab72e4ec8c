// A word of the results, small enough that a whole list can be taken in at once.

import { h } from "../lib/dom.js";
import { counted } from "../lib/text.js";
import { guarded } from "./controls.js";

export const wordChip = ({ word, points, unsure, detail }, open) =>
  h(
    "li",
    h(
      "button.word-chip",
      { type: "button", class: unsure ? "unsure" : points > 0 && "scores", onclick: guarded(open) },
      h(
        "span",
        h("span.word", word),
        unsure && [h("b", { "aria-hidden": "true" }, "?"), h("span.unseen", " unsure,")],
        points > 0 && h("b", { "aria-hidden": "true" }, points),
        h("span.unseen", ` ${counted(points, "point")} `),
      ),
      detail && h("small", detail),
    ),
  );
