import shutil
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.vision.paper.ctc import Spellings, letter_frames
from boggle_vision.vision.paper.interpret import interpret
from boggle_vision.vision.paper.order import Place
from boggle_vision.vision.paper.prior import Prior
from boggle_vision.vision.paper.see import WrittenWord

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


def test_ctc_scores_agree_with_summing_every_alignment():
    frames = np.zeros((4, 27))
    frames[:, [0, 1, 26]] = np.random.default_rng(1).dirichlet([1, 1, 1], 4)
    totals = {}
    for path in product([0, 1, 26], repeat=4):
        kept = [s for at, s in enumerate(path) if s != 26 and (at == 0 or s != path[at - 1])]
        text = "".join("ab"[symbol] for symbol in kept)
        totals[text] = totals.get(text, 0) + frames[range(4), path].prod()
    del totals[""]
    assert np.exp(Spellings(list(totals)).scores(frames)) == pytest.approx(list(totals.values()))


@pytest.mark.parametrize(
    ("last", "text", "sure"),
    [
        ({"e": 0.99}, "store", True),
        ({"m": 0.99}, "storm", True),
        ({"x": 0.99}, "storx", True),
        ({"c": 0.6, "e": 0.4}, "store", True),
        ({"m": 0.6, "e": 0.4}, "store", False),  # a real word is never surely overruled
        ({"c": 0.97, "e": 0.03}, "store", False),
    ],
)
def test_how_far_the_board_may_help(last, text, sure):
    (word,) = read_ink([[*"stor", last]], bv.solve(BOARD).words)
    assert (word.text, word.sure) == (text, sure)
    assert sure or "stor" + max(last, key=last.get) in word.readings


def frames_of(letters):
    """A frame for each letter, or for each {letter: chance}, with blanks between."""
    frames = np.full((2 * len(letters), 27), 1e-7)
    frames[1::2, 26] = 1
    for frame, seen in zip(frames[::2], letters, strict=True):
        for letter, chance in (seen if isinstance(seen, dict) else {seen: 1}).items():
            frame[ord(letter) - ord("a")] = chance
    return frames


def read_ink(words, on_board):
    """As the lines below a page's first, which may be a name."""
    return interpret(column(["zzz", *words]), Prior(bv.Lexicon.builtin(), on_board)).words[1:]


def column(words):
    return [
        WrittenWord(((0, row / 40),) * 4, (frames_of(letters),), "", 0, Place(row=row, y=row))
        for row, letters in enumerate(words)
    ]


def test_each_letter_is_found_in_its_own_frame():
    assert letter_frames(frames_of(["s", {"c": 0.9, "e": 0.1}, "e"]), "see") == [0, 2, 4]


def test_a_writers_other_words_settle_one_that_is_unsure_alone():
    closed_e, on_board = {"c": 0.95, "e": 0.05}, ["bee", "ten", "net", "pen", "rest", "store"]
    bee, *others = ([closed_e if a == "e" else a for a in word] for word in on_board)
    assert not read_ink([bee], on_board)[0].sure
    read = read_ink([bee, *others, "storm"], on_board)
    assert [(word.text, word.sure) for word in read] == [(w, True) for w in [*on_board, "storm"]]


def test_a_name_at_the_top_is_not_pulled_onto_the_board():
    written = column([["d", "e", {"v": 0.99, "w": 0.01}]] * 2)
    top, lower = interpret(written, Prior(bv.Lexicon.builtin(), ["dew"])).words
    assert not (top.text == "dew" and top.sure) and lower.text == "dew"
