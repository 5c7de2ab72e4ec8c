"""Render the pictures in samples/: trays, and the sample round on paper and on a table."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import cv2
import numpy as np

from boggle_vision.evaluation.labels import LabelledList, LabelledRound, Labels, Lesson, save_labels
from boggle_vision.game.board import Board
from boggle_vision.native.picture_files import save
from boggle_vision.referee.round import lesson
from boggle_vision.vision.arrays import Floats, Pixels, rescale

from . import fonts
from .paths import ROOT
from .render import handwriting as hand
from .render.camera import Camera, rotation
from .render.chance import Rng, clouds
from .render.dice import DiceStyle
from .render.glyphs import Lettering
from .render.scene import EMPTY, draw_board, lay_on_table, to_pixels
from .render.sheets import A5, CREAM, WHITE, YELLOW, Hand, Paper, Sheet
from .render.tables import wood
from .render.tabletop import Place, Tabletop

SAMPLES = ROOT / "samples"
TRAYS = {
    "tray-german": ("ÄBÖR/ÜSTE/NALD/GHOK", 19),
    "tray-spanish": ("[Ch]OAR/ESTA/[Q]UIB/ENOM", 19),
    "tray-tilde": ("NIÑO/[Ch]ANS/NEÑU/[Q]ANT", 19),
    "tray": ("NTNE/SRTB/QuEOS/NRPE", 19),
    "tray-5x5": ("WEAT[Th]/MINRS/OZLEA/DTISC/ERNOG", 39),
    "tray-6x6": ("SAEIN[He]/TR#ODM/ELWATN/ICSEHO/NZURLE/GOTAYS", 25),
}
HANDS = {"You": "patrick-hand", "Mara": "caveat", "Dev": "gochi-hand", "Sam": "kalam"}
CROSSED_OUT = {"Sam": (3, "bent")}
# Each player's paper, pen and place in the photo of the table.
SEATS = {
    "You": (Paper(A5, WHITE, "ruled", 19), hand.PENS[1], Place(-207, 84, -5)),
    "Mara": (Paper(A5, CREAM, "plain", 19), hand.PENS[0], Place(-112, -116, 96)),
    "Dev": (Paper(A5, YELLOW, "ruled", 19), hand.PENS[0], Place(150, -100, 171)),
    "Sam": (Paper(A5, WHITE, "squared", 20), hand.PENS[1], Place(-66, 98, 3)),
}


SCRAWLER, SCRAWL_FONT = "Gran", "kristi"
SCRAWLED = {  # by board
    "NTNE/SRTB/QuEOS/NRPE": "rest stop tern pose sport ten rope net store pen robe tops toe sort "
    "rose best port sore step torn",
    "SEAT/RNIL/ODEM/WSTH": "sea near line mile dots rod tail word deal time aim send nail them "
    "rows tie lend seat lime rods",
}


def clean_dice(rng: Rng, underlined: str = "MWZ") -> DiceStyle:
    font = fonts.font_files("arimo", (700,))[0]
    lettering = Lettering(font, 0.52, 1, 0, underlined, 1, 0.05, 0.9, 0.06, "")
    return replace(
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


def tray_photo(rng: Rng, board: Board, empty: Collection[int] = ()) -> Pixels:
    style = clean_dice(rng, "MWZN" if "Ñ" in board.faces else "MWZ")  # which is the harder
    frame, turn = 1800, rotation(0, 0, 0.16) @ rotation(-0.38, 0.1, 0)
    camera = Camera.aimed(frame, frame / (board.size + 2.8), 3 * board.size, turn)
    table = np.random.default_rng(28)
    picture = lay_on_table(table, wood(table, 1200), camera, 6 * board.size)
    faces = [EMPTY if at in empty else face for at, face in enumerate(board.faces)]
    draw_board(rng, picture, camera, style, faces, np.zeros(len(faces)))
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


def table_photo(rng: Rng) -> Pixels:
    table = Tabletop(wood(np.random.default_rng(1), 1600), (3200, 2400), 610, (-0.14, 0.03))
    for name, (paper, pen, place) in SEATS.items():
        words, struck = written_by(name)
        sheet = Sheet(rng, paper, Hand(fonts.font_files(HANDS[name])[0], pen, x_height=6.5))
        sheet.write_name(name, across=0.5)
        sheet.write_column(words, left=24, struck=[] if struck is None else [words[struck]])
        table.lay_sheet(sheet.picture(), paper.size, place)
    letters, seed = TRAYS["tray"]
    faces, style = Board.parse(letters).faces, clean_dice(np.random.default_rng(seed))
    table.stand_tray(np.random.default_rng(7), faces, style, Place(112, 104, -6))
    photographer = np.array([(1900, 2500), (2500, 2050), (3300, 1750), (3300, 2500)])
    table.cast_shadow(photographer, softness=22, depth=0.22)
    return table.photo(rng)


def scrawl_photo(rng: Rng, words: Sequence[str]) -> Pixels:
    """A page in a hand that the networks find hard."""
    paper = Paper(A5, WHITE, "plain", 15)
    sheet = Sheet(rng, paper, Hand(fonts.font_files(SCRAWL_FONT)[0], x_height=3.2), 5.5)
    for column, first in enumerate(range(0, len(words), 10)):
        sheet.write_column(words[first : first + 10], left=14 + 44 * column)
    return _lit(rng, sheet.picture())


def labels() -> Labels:
    lists = []
    for name in HANDS:
        words, struck = written_by(name)
        crossed = [] if struck is None else [words.pop(struck)]
        lists.append(LabelledList(name, words, crossed, file=f"paper/{name}.jpg"))
    copied = Lesson("scrawl/lesson.jpg", list(lesson.WORDS))
    scrawled = [
        LabelledRound(
            board, [LabelledList(SCRAWLER, words.split(), file=f"scrawl/{at}.jpg", lesson=copied)]
        )
        for at, (board, words) in enumerate(SCRAWLED.items(), 1)
    ]
    return Labels([LabelledRound(TRAYS["tray"][0], lists, "table.jpg"), *scrawled])


def save_scrawls() -> None:
    (SAMPLES / "scrawl").mkdir(exist_ok=True)
    for at, words in enumerate(SCRAWLED.values(), 1):
        photo = scrawl_photo(np.random.default_rng(at), words.split())
        save([photo], SAMPLES / "scrawl" / f"{at}.jpg")
    copy = scrawl_photo(np.random.default_rng(0), lesson.WORDS)
    save([copy], SAMPLES / "scrawl" / "lesson.jpg")
    save_labels(labels(), SAMPLES)


def written_by(name: str) -> tuple[list[str], int | None]:
    """The words on a player's paper, and which of them is crossed out."""
    words = (SAMPLES / f"{name}.txt").read_text(encoding="utf-8").split()
    struck, extra = CROSSED_OUT.get(name, (None, ""))
    if struck is not None:
        words.insert(struck, extra)
    return words, struck


def _lit(rng: Rng, picture: Floats) -> Pixels:
    light = 0.97 + 0.05 * clouds(rng, picture.shape, 3)
    return to_pixels(cv2.GaussianBlur(picture, (0, 0), 0.7) * light[..., None])


def main() -> None:
    for name, (letters, seed) in TRAYS.items():
        save(
            [tray_photo(np.random.default_rng(seed), Board.parse(letters))], SAMPLES / f"{name}.jpg"
        )
    letters, seed = TRAYS["tray"]
    incomplete = tray_photo(np.random.default_rng(seed), Board.parse(letters), empty=(3, 6))
    save([incomplete], SAMPLES / "tray-incomplete.jpg")
    (SAMPLES / "paper").mkdir(exist_ok=True)
    for seed, (name, family) in enumerate(HANDS.items()):
        words, struck = written_by(name)
        photo = paper_photo(np.random.default_rng(seed), words, family, struck)
        save([photo], SAMPLES / "paper" / f"{name}.jpg")
    save([table_photo(np.random.default_rng(0))], SAMPLES / "table.jpg")
    save_scrawls()


if __name__ == "__main__":
    main()
