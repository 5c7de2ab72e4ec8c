"""A poor photo of the tray, and what the host can do about it."""

import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from ..grids import word_search
from ..spoiled import with_glare
from ..support import LISTS, POINTS, picture, saved
from .conftest import as_file


def start(table, *names):
    table.start(*names)
    table.send("PUT", "/rounds/1")
    host = table.host()
    host.more("The tray")
    return host


def marked_dice(host):
    return host.page.locator(".die", has_text="?")


def test_glare_is_named_and_a_retake_settles_it(table):
    host = start(table, "Sam")
    host.upload("Snap the tray: choose", as_file(saved(with_glare((1, 2)))))
    host.sees("Glare covers part of row 2, column 3: tilt the phone.")
    expect(marked_dice(host)).to_have_accessible_name(re.compile("Row 2, column 3: .*, unsure"))
    host.check_screen("glare")
    host.upload("Retake: choose", as_file(saved(with_glare((3, 0)).rotate(90))))
    host.sees("Tap a die to change it")
    expect(marked_dice(host).or_(host.page.locator(".notice"))).to_have_count(0)


def test_the_players_words_hint_at_a_die_that_was_guessed_wrong(table):
    host = start(table, *LISTS)
    host.upload("Snap the tray: choose", as_file(saved(with_glare((2, 2), (0.2, 0), radius=0.2))))
    table.send("PUT", "/rounds/1/die", row=2, column=2, face="C")
    for name, words in LISTS.items():
        table.write(name, " ".join(words))
    table.send("PUT", "/rounds/1/closed", closed=True)
    host.sees("would fit if the C at row 3, column 3 were O")
    host.check_screen("hint")
    host.tap("O", exact=True)
    host.sees_points(*POINTS.values())


def tap_corners(host, shares):
    host.tap("Tap the tray's corners")
    photo = host.page.locator("svg.corners")
    expect(host.page.get_by_role("button", name="Read the letters")).to_be_disabled()
    box = photo.bounding_box()
    for x, y in shares:
        photo.click(position={"x": x * box["width"], "y": y * box["height"]})
    host.check_screen("corners")
    host.tap("Read the letters")


def test_four_taps_give_a_board_that_is_not_found(table):
    host = start(table, "Sam")
    host.chooser("Snap the tray: choose").set_files(as_file(saved(word_search())))
    host.sees("larger than 6×6")
    host.check_screen("no-board-read")
    tap_corners(host, [(0.01, 0.01), (0.09, 0.01), (0.09, 0.09), (0.01, 0.09)])
    host.sees("No grid of 4×4 to 6×6 letters")
    tap_corners(host, [(0.5, 0.51), (0.17, 0.18), (0.7, 0.1), (0.18, 0.49), (0.5, 0.19)])
    expect(host.page.locator("button.die")).to_have_count(16)


def test_a_doubt_about_the_whole_tray_marks_no_die(table):
    host = start(table, "Sam")
    twice = Image.fromarray(np.hstack([np.asarray(picture())] * 2))
    host.upload("Snap the tray: choose", as_file(saved(twice)))
    host.sees("two trays")
    expect(marked_dice(host)).to_have_count(0)
    host.tap("This is the board")
    expect(host.page.locator(".notice")).to_have_count(0)
