// Settle one dispute from a photo, with no game.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { forThisTab } from "../lib/storage.js";
import { boardView, typeBoard } from "../parts/board.js";
import { button, card, form, header, lettersInput, submit } from "../parts/controls.js";
import { cornersQuery } from "../parts/corners.js";
import { openDialog } from "../parts/dialogs.js";
import { photoButtons } from "../parts/upload.js";
import { evidence } from "../parts/verdict.js";

const exactly = (rows) => rows.map((row) => row.map((face) => `[${face}]`).join("")).join("/");

export const checkWord = (root) =>
  root.append(header("Check a word", "#/"), h("main", checkPanel()));

export function checkPanel() {
  const element = slot();
  api("GET", "/check/rules").then(
    (rules) => element.show(true, () => checker(rules)),
    (error) => element.show(true, () => h("p.notice", error.message)),
  );
  return element;
}

function checker(rules) {
  const board = slot();
  let tray = forThisTab.recall("check");

  function use(read) {
    tray = { ...read, source: read.picture };
    forThisTab.remember("check", { ...tray, source: null });
    asking.hidden = false;
    board.show([tray.rows, tray.dice], () => boardView(tray, setFace));
  }
  async function setFace(row, column, face) {
    const faces = tray.rows.map((one) => one.map((letter) => `[${letter}]`));
    faces[row][column] = face;
    const { rows } = await api("POST", "/check/board", {
      letters: faces.map((one) => one.join(" ")).join("/"),
    });
    const dice = tray.dice.map((die, at) =>
      at === row * rows.length + column ? { ...die, doubtful: false, unclear: false } : die,
    );
    use({ ...tray, rows, dice });
  }
  const snap = async (file, options) =>
    use(await api("POST", `/check/tray${cornersQuery(options)}`, file, options));
  const type = () =>
    typeBoard("", async (letters) => use(await api("POST", "/check/board", { letters })));

  const word = lettersInput({
    required: true,
    "aria-label": "The disputed word",
    placeholder: "The word",
  });
  const rule = async () => {
    const verdict = await api("POST", "/check/word", {
      letters: exactly(tray.rows),
      word: word.value,
    });
    const unchecked =
      tray.dice.some((die) => die.doubtful) &&
      h("p.notice", "The board is in doubt. Check it before you trust this.");
    openDialog(verdict.word.toUpperCase(), () => [unchecked, evidence(tray, verdict)]);
  };
  const asking = card("Does it count?", form("row", rule, word, submit("Check")));
  asking.hidden = true;
  const ways = h(
    "div.row.wrap",
    photoButtons("Snap the tray", snap, { style: "primary", sendTray: snap }),
    button("Type it", type),
  );
  if (tray) use(tray);
  const applied = h(
    "ul.quiet",
    rules.map((rule) => h("li", rule)),
  );
  return [card("The tray", board, ways), asking, card("By the family's rules", applied)];
}
