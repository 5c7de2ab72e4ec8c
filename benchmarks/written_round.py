"""A round on paper, rendered: each player's page, a photo of the whole table, and a scan."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

import boggle_vision as bv
from boggle_vision.native.picture_files import save
from boggle_vision.vision.arrays import Floats
from training import fonts
from training.make_samples import HANDS, clean_dice
from training.paths import NPM
from training.render.scene import to_pixels
from training.render.sheets import A5, Hand, Paper, Sheet
from training.render.tables import wood
from training.render.tabletop import Place, Tabletop

from .measure import TWELVE_MEGAPIXELS
from .reading import BOARD

Lists = dict[str, list[str]]  # each player's words

WORDS, ROWS = 40, 14
FAMILIES = list(HANDS.values())
PLACES = (Place(-207, 90, -5), Place(-60, 98, 3), Place(-112, -116, 96), Place(150, -100, 171))
GRAIN = 0.012  # so that a file weighs what a phone's does
SCAN_DPI = 300


def fetch_fonts() -> None:
    """Install, with npm, the fonts of the hands and the dice that are not here yet."""
    packages = [f"@fontsource/{family}" for family in (*FAMILIES, *fonts.families("dice"))]
    missing = [name for name in packages if not (NPM / "node_modules" / name).exists()]
    if missing:
        fonts.npm_install(*(f"{name}@5" for name in missing))


def choose_words(names: Sequence[str]) -> Lists:
    rng = np.random.default_rng(0)
    rarity = bv.Lexicon.builtin().rarity
    common = [word for word in bv.solve(BOARD).words if rarity(word) == 0 and len(word) < 8]
    return {name: rng.choice(common, WORDS, replace=False).tolist() for name in names}


def photograph_pages(lists: Lists, folder: Path) -> list[Path]:
    rng, files = np.random.default_rng(1), []
    for seat, (name, words) in enumerate(lists.items()):
        table = Tabletop(wood(rng, 800), TWELVE_MEGAPIXELS[::-1], 175, (-0.12, 0.03))
        table.lay_sheet(_page(seat, name, words, 16), A5, Place(0, 0, rng.uniform(-3, 3)))
        files.append(folder / f"page-{seat}.jpg")
        save([table.photo(rng, GRAIN)], files[-1])
    return files


def photograph_table(lists: Lists, file: Path) -> None:
    rng = np.random.default_rng(1)
    table = Tabletop(wood(rng, 1600), TWELVE_MEGAPIXELS, 610, (-0.14, 0.03))
    for seat, ((name, words), place) in enumerate(zip(lists.items(), PLACES, strict=True)):
        table.lay_sheet(_page(seat, name, words, 16), A5, place)
    style = clean_dice(np.random.default_rng(19))
    table.stand_tray(rng, bv.Board.parse(BOARD).faces, style, Place(112, 104, -6))
    save([table.photo(rng, GRAIN)], file)


def scan_pages(lists: Lists, file: Path) -> None:
    """One PDF, with a page for each player."""
    for seat, (name, words) in enumerate(lists.items()):
        page = Image.fromarray(to_pixels(_page(seat, name, words, SCAN_DPI / 25.4)))
        page.save(file, append=seat > 0, resolution=SCAN_DPI)


def _page(seat: int, name: str, words: Sequence[str], pixels_per_mm: float) -> Floats:
    hand = Hand(fonts.font_files(FAMILIES[seat % len(FAMILIES)])[0], x_height=3.8)
    sheet = Sheet(np.random.default_rng(seat), Paper(spacing=11.5), hand, pixels_per_mm)
    sheet.write_name(name, across=0.5)
    for column, start in enumerate(range(0, len(words), ROWS)):
        sheet.write_column(words[start : start + ROWS], left=12 + 42 * column)
    return sheet.picture()
