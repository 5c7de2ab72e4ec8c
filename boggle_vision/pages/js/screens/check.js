// Settle one dispute from a photo, with no game.

import { api } from "../lib/api.js";
import { h, slot } from "../lib/dom.js";
import { boardView, typeBoard } from "../parts/board.js";
import { button, card, form, header, lettersInput, submit } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { uploadButton } from "../parts/upload.js";
import { evidence } from "../parts/verdict.js";

const exactly = (rows) => rows.map((row) => row.map((face) => `[${face}]`).join("")).join("/");

export async function checkWord(root) {
  const [board, main] = [slot(), h("main")];
  let tray = null;
  root.append(header("Check a word", "#/"), main);
  try {
    await api("GET", "/check");
  } catch (error) {
    if (error.code !== "not-allowed") throw error;
    return main.append(h("p.notice", error.message));
  }

  function use(read) {
    tray = { ...read, source: read.picture };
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
      at === row * rows.length + column ? { ...die, doubtful: false } : die,
    );
    use({ ...tray, rows, dice });
  }
  const snap = async (file, options) => use(await api("POST", "/check/tray", file, options));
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
      h("p.notice", "Some dice are marked ?. Check them before you trust this.");
    openDialog(verdict.word.toUpperCase(), () => [unchecked, evidence(tray, verdict)]);
  };
  const asking = card("Does it count?", form("row", rule, word, submit("Check")));
  asking.hidden = true;
  const ways = h(
    "div.row",
    uploadButton([icon("camera"), "Snap the tray"], snap, { style: "grow.primary" }),
    button("Type it", type),
  );
  main.append(card("The tray", board, ways), asking);
}
