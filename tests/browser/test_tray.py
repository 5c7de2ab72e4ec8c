"""A poor photo of the tray, and what the host can do about it."""

from playwright.sync_api import expect

from ..spoiled import with_glare
from ..support import LISTS, POINTS, saved
from .conftest import as_file
from .test_table import start


def test_glare_is_named_and_a_retake_settles_it(table):
    host = start(table, "Sam")
    host.upload("Snap the tray: choose", as_file(saved(with_glare((1, 2)))))
    host.sees("Glare covers part of row 2, column 3: tilt the phone.")
    host.check_screen("glare")
    host.upload("Retake: choose", as_file(saved(with_glare((3, 0)).rotate(90))))
    host.sees("Tap a die to change it")
    expect(host.page.locator(".die.doubtful, .notice")).to_have_count(0)


def test_the_players_words_hint_at_a_die_that_was_guessed_wrong(table):
    host = start(table, *LISTS)
    host.upload("Snap the tray: choose", as_file(saved(with_glare((2, 2), (0.2, 0), radius=0.2))))
    table.send("PUT", "/rounds/1/die", row=2, column=2, face="C")
    for name, words in LISTS.items():
        table.write(name, " ".join(words))
    table.send("PUT", "/rounds/1/closed", closed=True)
    host.sees("would fit if the C at row 3, column 3 were O")
    host.check_screen("hint")
    host.tap("Change it to O")
    host.sees_points(*POINTS.values())
