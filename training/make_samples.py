"""Render the pictures in samples/: three trays, and the sample round's lists on paper."""

from dataclasses import replace

import cv2
import numpy as np

from boggle_vision.game.board import Board
from boggle_vision.native.picture_files import save
from boggle_vision.vision.arrays import Floats, Pixels, rescale

from . import fonts
from .paths import ROOT
from .render import handwriting as hand
from .render.camera import Camera, rotation
from .render.chance import Rng, clouds
from .render.dice import DiceStyle
from .render.glyphs import Lettering
from .render.scene import draw_board, lay_on_table, to_pixels
from .render.tables import wood

SAMPLES = ROOT / "samples"
TRAYS = {
    "tray-german": ("ÄBÖR/ÜSTE/NALD/GHOK", 19),
    "tray": ("NTNE/SRTB/QuEOS/NRPE", 19),
    "tray-5x5": ("WEAT[Th]/MINRS/OZLEA/DTISC/ERNOG", 39),
    "tray-6x6": ("SAEIN[He]/TR#ODM/ELWATN/ICSEHO/NZURLE/GOTAYS", 25),
}
HANDS = {"You": "patrick-hand", "Mara": "caveat", "Dev": "gochi-hand", "Sam": "kalam"}
CROSSED_OUT = {"Sam": (3, "bent")}


def tray_photo(rng: Rng, board: Board) -> Pixels:
    font = fonts.font_files("arimo", (700,))[0]
    lettering = Lettering(font, 0.52, 1, 0, "MWZ", 1, 0.05, 0.9, 0.06, "")
    style = replace(
        DiceStyle.random(rng),
        lettering=lettering,
        width=0.84,
        radius=0.73,
        body=np.array((0.95, 0.94, 0.9), np.float32),
        ink=np.array((0.07, 0.08, 0.14), np.float32),
        grain=0,
        ambient=0.62,
        depth_shade=0.4,
    )
    frame, turn = 1800, rotation(0, 0, 0.16) @ rotation(-0.38, 0.1, 0)
    camera = Camera.aimed(frame, frame / (board.size + 2.8), 3 * board.size, turn)
    table = np.random.default_rng(28)
    picture = lay_on_table(table, wood(table, 1200), camera, 6 * board.size)
    draw_board(rng, picture, camera, style, board.faces, np.zeros(len(board.faces)))
    return _lit(rng, rescale(picture, 2 / 3)[0])


def paper_photo(rng: Rng, words: list[str], family: str, struck: int | None = None) -> Pixels:
    shape, spacing = (1000, 740), 76
    layer = np.zeros(shape, np.uint8)
    for line, word in enumerate(words):
        ink = hand.write(rng, word, fonts.font_files(family)[0], x_height=27)
        left, top = 90 + int(rng.integers(14)), spacing * (line + 2) - 46
        hand.stamp(layer, ink, left, top)
        if line == struck:
            middle = top + len(ink) / 2
            ends = (left - 8, middle + 3), (left + ink.shape[1] + 8, middle - 3)
            hand.stroke(layer, hand.freehand(rng, *ends), 3)
    sheet = hand.lay_ink(hand.paper(rng, shape, spacing, 0), layer, np.array(hand.PENS[1]))
    flat = np.array([(0, 0), (shape[1], 0), shape[::-1], (0, shape[0])], np.float32)
    lying = (flat + np.array((80, 100)) + rng.normal(0, 16, (4, 2))).astype(np.float32)
    table = wood(rng, 1200)[:, :900].copy()
    view = cv2.getPerspectiveTransform(flat, lying)
    cv2.warpPerspective(
        sheet.astype(np.float32), view, (900, 1200), table, borderMode=cv2.BORDER_TRANSPARENT
    )
    return _lit(rng, table)


def _lit(rng: Rng, picture: Floats) -> Pixels:
    light = 0.97 + 0.05 * clouds(rng, picture.shape, 3)
    return to_pixels(cv2.GaussianBlur(picture, (0, 0), 0.7) * light[..., None])


def main() -> None:
    for name, (letters, seed) in TRAYS.items():
        save(
            [tray_photo(np.random.default_rng(seed), Board.parse(letters))], SAMPLES / f"{name}.jpg"
        )
    (SAMPLES / "paper").mkdir(exist_ok=True)
    for seed, (name, family) in enumerate(HANDS.items()):
        words = (SAMPLES / f"{name}.txt").read_text(encoding="utf-8").split()
        struck, extra = CROSSED_OUT.get(name, (None, ""))
        if struck is not None:
            words.insert(struck, extra)
        photo = paper_photo(np.random.default_rng(seed), words, family, struck)
        save([photo], SAMPLES / "paper" / f"{name}.jpg")


if __name__ == "__main__":
    main()
