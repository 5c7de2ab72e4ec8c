import shutil

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv

from ..support import BOARD, LISTS, POINTS, SAMPLES, TRAY, needs, picture, refused, saved

PAPER = SAMPLES / "paper"


def printed(*columns):
    page = Image.new("RGB", (1100, 900), (240, 238, 230))
    for at, column in enumerate(columns):
        for line, text in enumerate(column):
            place = (60 + 340 * at, 80 + 70 * line)
            ImageDraw.Draw(page).text(place, text, (20, 30, 90), ImageFont.load_default(42))
    return page


def standing(sheet):
    return [word.text for word in sheet.words if not word.struck]


def test_paper_lists_score_as_the_typed_ones_do():
    scored = bv.score(BOARD, {name: PAPER / f"{name}.jpg" for name in POINTS})
    assert scored.points == POINTS
    assert [word.verdict for word in scored.players[3].words].count("struck") == 1


@pytest.mark.parametrize("degrees", [20, 90, 180, 270])
def test_a_column_of_short_words_at_any_angle(degrees):
    page = picture(PAPER / "You.jpg").rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    assert standing(bv.read_sheet(saved(page), BOARD)) == LISTS["You"]


def test_columns_are_read_down_without_numbers_or_points():
    page = printed(
        ["1. rest 1", "2. stop 1", "3. tern 1"], ["4. quest 2", "5. prose 2"], ["6. pen"]
    )
    assert standing(bv.read_sheet(saved(page))) == ["rest", "stop", "tern", "quest", "prose", "pen"]


def test_lines_of_words_are_read_along():
    lines = ["portents, top, rest, ore", "set, posters, quest", "prose, pen, store, tern"]
    assert standing(bv.read_sheet(saved(printed(lines)))) == ", ".join(lines).split(", ")


def test_a_players_mistakes_stay_mistakes():
    written = ["storm", "postor", "qest", "rest's", "top(s)"]
    assert standing(bv.read_sheet(saved(printed(written)), BOARD)) == written


def test_pages_of_a_pdf_and_a_blank_one():
    more = [printed(), picture(PAPER / "Dev.jpg")]
    sheet = bv.read_sheet(
        saved(picture(PAPER / "You.jpg"), "PDF", save_all=True, append_images=more), BOARD
    )
    assert standing(sheet) == LISTS["You"] + LISTS["Dev"]
    assert sheet.words[-1].page == 2 and sheet.warnings == ("No words were found on page 2.",)


def test_a_tray_beside_the_paper_adds_no_words():
    page = picture(PAPER / "Mara.jpg")
    page.paste(picture().resize((380, 380)), (500, 780))
    assert standing(bv.read_sheet(saved(page), BOARD)) == LISTS["Mara"]


def test_a_tray_is_not_a_list():
    with refused("tray-as-list"):
        bv.read_sheet(TRAY)


def test_tesseract_reads_print_without_the_models(run, monkeypatch, tmp_path):
    needs(shutil.which("tesseract"), "Tesseract")
    monkeypatch.setenv("BOGGLE_VISION_MODELS", str(tmp_path))
    printed(["1. rest", "2. stop", "3. portents"]).rotate(90, expand=True).save("list.png")
    words = run("words", "list.png", "--engine", "tesseract", "--json").json["words"]
    assert [word["text"] for word in words] == ["rest", "stop", "portents"]


def with_word(draw_it):
    """A column of words, with room in the middle for one more at (60, 290)."""
    page = printed(["rest", "stop", "tern", "", "quest", "prose", "net"])
    draw_it(ImageDraw.Draw(page), ImageFont.load_default(42))
    return bv.read_sheet(saved(page), BOARD).words


@pytest.mark.parametrize(("first", "second"), [("POSTE", "R"), ("S", "PORT"), ("PO", "STS")])
def test_letters_that_stand_apart_stay_in_their_word(first, second):
    def write(pen, font):
        pen.text((60, 290), first, (20, 30, 90), font)
        pen.text((60 + pen.textlength(first, font) + 16, 290), second, (20, 30, 90), font)

    words = with_word(write)
    assert len(words) == 7 and words[3].text == (first + second).lower()


def test_a_faint_word_is_not_dropped():
    words = with_word(lambda pen, font: pen.text((60, 290), "sport", (208, 206, 200), font))
    assert [word.text for word in words][2:5] == ["tern", "sport", "quest"]


def test_a_scribble_is_never_a_sure_word():
    def scribble(pen, font):
        pen.text((60, 290), "sport", (20, 30, 90), font)
        pen.line([(58 + 9 * n, 298 + 36 * (n % 2)) for n in range(13)], (20, 30, 90), 4)

    words = with_word(scribble)
    assert len(words) == 7 and (words[3].struck or not words[3].sure)


def test_close_lines_on_a_page_seen_at_a_slant():
    texts = ["rest", "stop", "tern", "quest", "prose", "net", "sport", "ten", "rope"]
    page = Image.new("RGB", (600, 800), (240, 238, 230))
    for line, text in enumerate(texts):
        ImageDraw.Draw(page).text(
            (60, 80 + 44 * line), text, (20, 30, 90), ImageFont.load_default(42)
        )
    corners = np.float32([(420, 160), (1010, 330), (830, 1120), (130, 850)])
    view = cv2.getPerspectiveTransform(
        np.float32([(0, 0), (600, 0), (600, 800), (0, 800)]), corners
    )
    photo = cv2.warpPerspective(np.asarray(page), view, (1200, 1300), borderValue=(70, 50, 35))
    sheet = bv.read_sheet(saved(Image.fromarray(photo)), BOARD)
    assert standing(sheet) == texts
    (written,) = cv2.perspectiveTransform(np.float32([[(95, 105)]]), view)[0] / (1200, 1300)
    assert np.mean(sheet.words[0].outline, axis=0) == pytest.approx(written, abs=0.02)
