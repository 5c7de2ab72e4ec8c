"""One ordinary thing goes wrong on a rendered table. The hand is a font, cut from the samples."""

from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.pictures import Clues
from training.render import damage, things
from training.render.tables import wood
from training.render.tabletop import Place, Tabletop

from ..pages import TABLE
from ..support import BOARD, LISTS, saved

CLUES = Clues(bv.Board.parse(BOARD), bv.Lexicon.builtin(), list(LISTS))
A5, PER_MM = (148, 210), 6
LEFT, RIGHT = Place(-82, 0, -2), Place(82, 4, 3)


@cache
def _sheets():
    pages = next(NativeReader().read_table(TABLE.read_bytes())).pages
    return {one.read(CLUES).names[0].text: one.kept.jpeg for one in pages}


def sheet(name):
    flat = cv2.imdecode(np.frombuffer(_sheets()[name], np.uint8), cv2.IMREAD_COLOR)[12:-12, 12:-12]
    return cv2.resize(flat[..., ::-1], (A5[0] * PER_MM, A5[1] * PER_MM)).astype(np.float32) / 255


def printed(on, lines, left, top):
    ink = Image.new("L", on.shape[1::-1])
    for at, line in enumerate(lines):
        place = left * PER_MM, (top + 8 * at) * PER_MM
        ImageDraw.Draw(ink).text(place, line, 225, ImageFont.load_default(5 * PER_MM))
    return on * (1 - np.asarray(ink, np.float32)[..., None] / 255)


def table_with(maras=None, other=None, place=RIGHT):
    table = Tabletop(wood(np.random.default_rng(1), 600), (1800, 1350), 370, (-0.08, 0.02))
    table.lay_sheet(sheet("Mara") if maras is None else maras, A5, LEFT)
    table.lay_sheet(sheet("Dev") if other is None else other, A5, place)
    return table


def at(table, x, y):
    """From mm on Mara's sheet to the photo's pixels."""
    on_table = LEFT.to_table() @ (x - A5[0] / 2, y - A5[1] / 2, 1)
    return table.camera.see(np.array([(*on_table[:2], 0)]))[0]


def with_a(thing, x, y, degrees, seed=0):
    table, rng = table_with(), np.random.default_rng(seed)
    things.put_down(rng, table.picture, thing, at(table, x, y), np.radians(degrees), table.scale)
    return shot(table)


def shot(table):
    return table.photo(np.random.default_rng(0), grain=0.006)


def readings_of(pixels):
    table = next(NativeReader().read_table(saved(Image.fromarray(pixels), quality=90)))
    return [page.read(CLUES) for page in table.pages]


def named(readings, name):
    (reading,) = (one for one in readings if [name] == [its.text for its in one.names])
    return reading


def words_of(reading):
    return [word for word in reading.words if word.is_played and not word.heading]


def assert_whole(readings, name):
    reading = named(readings, name)
    assert [word.text for word in words_of(reading)] == LISTS[name]
    assert all(word.sure for word in words_of(reading)) and not reading.unseen


def showing_through(flip):
    behind = cv2.GaussianBlur(sheet("You").min(axis=2), (0, 0), 1.5)
    behind = (1 - behind / np.median(behind)).clip(0)
    behind = behind[:, ::-1] if flip else np.roll(behind, 62 * PER_MM, axis=1)
    return shot(table_with(sheet("Mara") * (1 - 0.2 * behind[..., None])))


def creased():
    folded = sheet("Mara")
    folded[len(folded) // 2 :] *= 0.9
    folded[:, folded.shape[1] // 2 :] *= 0.93
    return shot(table_with(folded))


def ruled_off():
    ruled = sheet("Mara")
    cv2.line(ruled, (0, 171 * PER_MM), (148 * PER_MM, 172 * PER_MM), (0.1, 0.1, 0.1), 3)
    cv2.line(ruled, (95 * PER_MM, 0), (96 * PER_MM, 210 * PER_MM), (0.1, 0.1, 0.1), 3)
    return shot(table_with(ruled))


def under_a_blank_sheet():
    table = table_with()
    table.lay_sheet(np.full((600, 720, 3), 0.95, np.float32), (120, 100), Place(-105, 75, 4))
    return table


def smeared_below():
    pixels = shot(table := table_with())
    x, y = at(table, 110, 118).astype(int)
    pixels[y:, :x] = damage.smear(np.random.default_rng(0), pixels, 14)[y:, :x]
    return pixels


INSTRUCTIONS = ["Find words such as poster or tore.", "SPORE", "NETS"]
HIDING = {
    "phone": (lambda: with_a(things.phone, 72, 130, 90), "cover"),
    "pencil": (lambda: with_a(things.pen, 34, 100, 86), "cover"),
    "thumb": (lambda: with_a(things.hand, 45, 100, -10, seed=1), "cover"),
    "pencil across": (lambda: with_a(things.pen, 40, 104, 0), "cover"),
    "blank sheet": (lambda: shot(under_a_blank_sheet()), "cover"),
    "smear": (smeared_below, "blur"),
    "cup": (lambda: with_a(things.cup, 40, 100, 0, seed=4), "cover"),
    "sheet": (lambda: shot(table_with(place=Place(-40, 60, 2))), "cover"),
    "frame": (lambda: shot(table := table_with())[:, round(at(table, 33, 100)[0]) :], "frame"),
}
HARMLESS = {
    "pencil beside": lambda: with_a(things.pen, 74, 196, 2),
    "sheet beneath": lambda: showing_through(flip=False),
    "back shows": lambda: showing_through(flip=True),
    "worksheet": lambda: shot(table_with(printed(sheet("Mara"), INSTRUCTIONS, 20, 178))),
    "creased": creased,
    "ruled off": ruled_off,
    "mirrored": lambda: shot(table_with())[:, ::-1],
}


@pytest.mark.parametrize("kind", HIDING)
def test_what_hides_words_is_marked_and_no_part_of_a_word_is_sure(kind):
    photo, cause = HIDING[kind]
    readings = readings_of(photo())
    maras = named(readings, "Mara")
    assert cause in {place.cause for place in maras.unseen}
    assert {word.text for word in words_of(maras) if word.sure} < set(LISTS["Mara"])
    assert len(readings) == 2
    assert_whole(readings, "Dev")


def test_a_shaken_photo_is_sure_of_nothing():
    readings = readings_of(damage.smear(np.random.default_rng(0), shot(table_with()), 7))
    assert len(readings) == 2
    for one in readings:
        assert [place.cause for place in one.unseen] == ["blur"]
        assert not any(word.sure for word in words_of(one))


@pytest.mark.parametrize("kind", HARMLESS)
def test_what_hides_nothing_changes_nothing(kind):
    readings = readings_of(HARMLESS[kind]())
    assert len(readings) == 2
    assert_whole(readings, "Mara")
    assert_whole(readings, "Dev")


def test_a_page_that_is_all_print_is_told_from_handwriting_and_still_reads():
    blank = np.full_like(sheet("Mara"), 0.93)
    maras, typed = readings_of(shot(table_with(other=printed(blank, LISTS["Sam"], 20, 30))))
    assert typed.is_printed and not maras.is_printed
    assert [word.text for word in words_of(typed)] == LISTS["Sam"]
