// The grid of dice beside its photo, and the dialogs that correct it.

import { h } from "../lib/dom.js";
import { button, field, form, lettersInput, submit } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { crop, trayPhoto } from "./photos.js";

export const shown = (face) => (face === "#" ? "■" : face);
const indexIn = (cells, row, column) => cells.findIndex(([r, c]) => r === row && c === column);

export function grid(rows, { dice = [], verdict, onPick } = {}) {
  const cell = (face, row, column) => {
    const step = verdict ? indexIn(verdict.path, row, column) + 1 : 0;
    const blocked = verdict && indexIn(verdict.culprits, row, column) >= 0;
    const [style, mark, spoken] = (step && ["on-path", step, `, step ${step}`]) ||
      (blocked && ["blocked", "×", ", cannot be used"]) ||
      (dice[row * rows.length + column]?.unclear && ["doubtful", "?", ", unsure"]) || ["", "", ""];
    const label = `Row ${row + 1}, column ${column + 1}: ${face === "#" ? "block" : face}${spoken}`;
    const behaviour = onPick
      ? { type: "button", onclick: () => onPick(row, column) }
      : { role: "img" };
    return h(
      `${onPick ? "button" : "span"}.die.${style}`,
      { "aria-label": label, ...behaviour },
      shown(face),
      mark && h("sup", mark),
    );
  };
  const dieCells = rows.map((faces, row) => faces.map((face, column) => cell(face, row, column)));
  const element = h("div.grid", { role: "group", "aria-label": "The board" }, dieCells);
  element.style.setProperty("--size", rows.length);
  return element;
}

/** `tray` has rows, dice, warnings and perhaps a photo's `source`. `setFace` makes it editable. */
export function boardView(tray, setFace) {
  const onPick = setFace && ((row, column) => correctDie(tray, row, column, setFace));
  return [
    h(
      "div.tray-pair",
      tray.source && trayPhoto(tray.source, tray.dice),
      grid(tray.rows, { dice: tray.dice, onPick }),
    ),
    tray.warnings.map((warning) => h("p.notice", warning)),
  ];
}

export const pathView = (tray, verdict) =>
  tray.source
    ? trayPhoto(tray.source, tray.dice, verdict)
    : h("div.tray-pair", grid(tray.rows, { verdict }));

export const trayOf = (live, round) => ({
  ...round,
  source: round.photo && `${live.path}/photos/${round.photo}`,
});

export function correctDie(tray, row, column, setFace) {
  const die = tray.dice[row * tray.rows.length + column];
  const faces = [tray.rows[row][column], ...(die?.runners_up ?? []).map(([face]) => face)];
  const typed = lettersInput({
    required: true,
    maxlength: 4,
    placeholder: "Another face",
    "aria-label": "Another face",
  });
  openDialog(`Row ${row + 1}, column ${column + 1}`, (close) => {
    const choose = async (text) => close(await setFace(row, column, text));
    const option = (face, at) =>
      button(shown(face), () => choose(`[${face}]`), at ? "" : "primary");
    return [
      die && tray.source && crop(tray.source, die.outline, "die-crop", "The die as photographed"),
      h("p", "What does this die show?"),
      h("div.row.even", faces.map(option)),
      form("row", () => choose(typed.value), typed, submit("Set", "")),
      h("small", "In English, Q is the Qu face. Type [Q] for a plain Q, and # for a block."),
    ];
  });
}

export function typeBoard(current, save, warning) {
  const letters = lettersInput({
    required: true,
    autofocus: true,
    value: current,
    placeholder: "ntne srtb qeos nrpe",
  });
  return openDialog("Type the board", (close) =>
    form(
      "stack",
      async () => close(await save(letters.value)),
      field("The letters, row by row", letters),
      h("small", "In English, Q is the Qu face. Type other pairs as [Th], and a block as #."),
      warning && h("p.notice", warning),
      submit("Use these letters"),
    ),
  );
}
