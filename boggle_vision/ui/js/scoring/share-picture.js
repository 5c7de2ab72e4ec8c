// A picture of how a game ended, to send to someone. It holds no photo, and no word but the awards'.

import { winnerText } from "../game/next-step.js";
import { html } from "../lib/html.js";
import { dateText, say } from "../lib/say.js";
import { button } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { icon } from "../parts/icons.js";
import { colourOf } from "../parts/layout.js";
import { saveFile, share } from "../parts/save.js";
import { podiumOf } from "./podium.js";

const [WIDTH, MARGIN, HEAD, ROW, FOOT] = [1080, 70, 440, 176, 110];
const [INK, QUIET, PAGE, TRAY, DIE] = ["#1d2135", "#5f6070", "#fbf6ec", "#ee7c1b", "#fffdf8"];

/** @param {Game} game */
export async function sharePicture(game) {
  const canvas = draw(game);
  /** @type {Blob} */
  const png = await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
  const file = new File([png], say.ending.pictureFile, { type: "image/png" });
  const url = URL.createObjectURL(file);
  await openDialog(say.ending.share, () => [
    html`<img class="shared-picture" src=${url} alt=${winnerText(game)}>`,
    navigator.canShare?.({ files: [file] })
      ? button([icon("share"), say.ending.send], () => share(file), "primary")
      : button(say.ending.savePicture, () => saveFile(file), "primary"),
  ]);
  URL.revokeObjectURL(url);
}

/** @param {Game} game */
function draw(game) {
  const podium = podiumOf(game);
  const canvas = document.createElement("canvas");
  // A phone refuses a canvas of more than about 16 million pixels.
  const scale = Math.min(1, 8000 / (HEAD + ROW * podium.length + FOOT));
  canvas.width = WIDTH * scale;
  canvas.height = (HEAD + ROW * podium.length + FOOT) * scale;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  /** @type {(colour: string, ...box: [x: number, y: number, width: number, height: number, radius: number]) => void} */
  const box = (colour, ...shape) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(...shape);
    pen.fill();
  };
  /** @type {(words: string, x: number, y: number, size: number, colour: string, align: CanvasTextAlign, room: number) => void} */
  const text = (words, x, y, size, colour, align, room) => {
    Object.assign(pen, {
      font: fontOf(size),
      fillStyle: colour,
      textAlign: align,
      textBaseline: "middle",
    });
    pen.font = fontOf(size * Math.min(1, room / pen.measureText(words).width));
    pen.fillText(words, x, y);
  };
  const inner = WIDTH - 2 * MARGIN;
  box(PAGE, 0, 0, WIDTH, canvas.height / scale, 0);
  box(TRAY, 226, 64, 628, 128, 32);
  [..."BOGGLE"].forEach((letter, at) => {
    box(DIE, 244 + 100 * at, 82, 92, 92, 24);
    text(letter, 290 + 100 * at, 131, 56, INK, "center", 80);
  });
  text(winnerText(game), WIDTH / 2, 290, 84, INK, "center", inner);
  text(dateText(game.started), WIDTH / 2, 372, 36, QUIET, "center", inner);
  podium.forEach(({ seat, place, title, feat }, at) => {
    const [top, colour] = [HEAD + ROW * at, lightColourOf(place)];
    box(seat.won ? colour : "#fff", MARGIN, top, inner, ROW - 20, 32);
    const [strong, soft] = seat.won ? ["#fff", "#fff"] : [colour, INK];
    text(seat.name, MARGIN + 36, top + 52, 56, strong, "left", inner - 260);
    text(`${title} · ${feat}`, MARGIN + 36, top + 112, 34, soft, "left", inner - 260);
    text(String(seat.total), WIDTH - MARGIN - 36, top + 80, 88, strong, "right", 170);
  });
  text(say.ending.madeWith, WIDTH / 2, HEAD + ROW * podium.length + 40, 30, QUIET, "center", inner);
  return canvas;
}

/** @param {number} size */
const fontOf = (size) => `700 ${size}px ui-rounded, system-ui, sans-serif`;

/** As on a light screen, whatever this one is. @param {number} place */
function lightColourOf(place) {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.className = colourOf(place);
  const colour = getComputedStyle(probe).getPropertyValue("--deep");
  probe.remove();
  return colour;
}
