"""Flat grids are read, and what only looks like one is not."""

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

import boggle_vision as bv

from .. import grids
from ..grids import FIVE, FOUR, SIX, at_a_slant, screen, whiteboard, word_search, worksheet
from ..pages import INK, on_a_table, page
from ..support import refused


@pytest.mark.parametrize(
    ("board", "make"),
    [
        (FOUR, worksheet),
        (FIVE, lambda board: worksheet(board, ruled=False)),
        (SIX, lambda board: at_a_slant(worksheet(board))),
        (FOUR, lambda board: worksheet(board, case=str.lower)),
        (FOUR, screen),
        (FIVE, lambda board: at_a_slant(screen(board, dark=True))),
        (FOUR, whiteboard),
        (FIVE, lambda board: at_a_slant(whiteboard(board, ruled=True))),
    ],
    ids=["ruled", "unruled", "slant", "small", "tiles", "dark-tiles", "whiteboard", "drawn-lines"],
)
def test_a_flat_grid_is_read(board, make):
    scan = bv.read_tray(make(board))
    assert scan.board == bv.Board.parse(board)
    assert len(scan.doubtful) <= 1 and not scan.tray_doubts


@pytest.mark.parametrize("make", [worksheet, screen])
def test_the_other_letters_say_which_way_up_m_w_n_and_z_are(make):
    sideways = bv.read_tray(make().rotate(90, expand=True))
    assert str(sideways.board) == "WTOH/AERD/ZQuIE/MNSL"
    assert str(bv.read_tray(make().rotate(180)).board) == "HDEL/ORIS/TEQuN/WAZM"
    mirrored = bv.read_tray(ImageOps.mirror(make()))
    assert str(mirrored.board) == "WAZM/TEQuN/ORIS/HDEL" and mirrored.is_mirrored


def test_a_smudged_letter_is_flagged():
    sheet = worksheet()
    ImageDraw.Draw(sheet).ellipse((480, 385, 545, 425), (60, 60, 70))  # the foot of the E
    assert (1, 2) in bv.read_tray(sheet).doubtful


def test_a_screenshot_that_is_cut_close_to_its_tiles():
    assert bv.read_tray(screen().crop((10, 380, 710, 1080))).board == bv.Board.parse(FOUR)


@pytest.mark.parametrize("ruled", [False, True])
@pytest.mark.parametrize("size", [7, 12])
def test_a_word_search_is_refused(size, ruled):
    with refused("wrong-size"):
        bv.read_tray(word_search(size, ruled))


@pytest.mark.parametrize("ruled", [False, True])
@pytest.mark.parametrize(("size", "spare"), [(4, 0), (5, 30), (6, 0), (6, 35)])
def test_a_crop_of_a_word_search_is_refused(size, spare, ruled):
    low, high = 260 - spare, 260 + 80 * size + spare
    with pytest.raises(bv.BoggleError):
        bv.read_tray(word_search(ruled=ruled).crop((low, low, high, high)))


def test_a_crop_that_shows_nothing_beyond_its_letters_is_asked_about():
    scan = bv.read_tray(word_search(ruled=False).crop((245, 245, 675, 675)))
    assert scan.doubtful and "not larger" in scan.warnings[0]


@pytest.mark.parametrize("make", [grids.keyboard, grids.calendar])
def test_keyboards_and_calendars_are_refused(make):
    with pytest.raises(bv.BoggleError):
        bv.read_tray(make())


def test_four_words_of_four_capitals_are_a_list():
    with refused("list-as-board"):
        bv.read_tray(page("Sam", ["REST", "STOP", "TERN", "POSE"]))


def test_a_list_with_one_letter_to_a_square_is_not_taken_from_its_page():
    words = ["REST", "STOP", "TERN", "POSE", "ROPE", "TOPS", "NETS", "ROBE"]
    sheet = grids.print_grid(
        Image.new("RGB", (900, 1200), grids.PAPER), words, (200, 200), 80, False
    )
    with refused("no-tray"):
        bv.read_table(sheet)


@pytest.mark.parametrize("lay", [on_a_table, lambda sheet: sheet], ids=["on-a-table", "scanned"])
def test_a_worksheet_gives_its_board_and_its_list(lay):
    sheet, words = Image.new("RGB", (900, 1200), grids.PAPER), ["ride", "sled", "tore", "wet"]
    grids.print_grid(sheet, bv.Board.parse(FOUR).rows, (250, 200), 100)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(52)
    pen.text((110, 60), "Sam", INK, font)
    for line, word in enumerate(words):
        pen.text((130, 700 + 90 * line), word, INK, font)
    table = bv.read_table(lay(sheet), ["Sam"])
    assert table.board == bv.Board.parse(FOUR)
    assert [one["word"] for one in bv.score(table).to_dict()["players"][0]["words"]] == words
    assert [word.text for word in bv.read_sheet(lay(sheet), FOUR).words] == ["sam", *words]
