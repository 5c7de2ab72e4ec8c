import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_vision import Board, BoggleError, Lexicon, PointsTable, score
from boggle_vision.base.decoding import decode
from boggle_vision.game.lists.clues import ListClues
from boggle_vision.game.lists.read import list_words, read_lists
from boggle_vision.game.lists.spreadsheet import to_csv
from boggle_vision.game.points import add_up
from boggle_vision.game.wordlist import Entry, bare_words, format_list, split_entries

from ..support import BOARD, refused


@pytest.mark.parametrize(
    "text",
    [
        "rest point café",
        "rest, point; café.",
        "1. rest\n2) point\n3 café",
        "1 rest\n2 point\n3 café",
        "a) rest\nb) point\nc) café",
        "- [x] rest\n\u2022 point\n* café",
        "rest 1\npoint (2 points)\ncafé - 1pt\n\nTotal: 4",
        "rest: 1\npoint: 2\ncafé: 1",
        "rest1\tpoint2\u00a0cafe\u0301=1",
        "Round 5:\n\n\u201crest\u201d 'point' ca\u00adfé",
        "Sam: rest, point, café",
        "word,definition\nrest,a pause\npoint,a tip\ncafé,a small restaurant",
        "word,points,origin\nrest,1,Old English\npoint,2,Latin\ncafé,1,French",
        "rest\u2014point/café  // three words",
    ],
)
def test_lists_as_people_type_them(text):
    assert list_words(text) == ["rest", "point", "café"]


def test_spellings_stay_as_written():
    written = ["Freind", "can't", "e-mail", "r3st", "dog(s)", "total"]
    assert list_words(" ".join(written[:-1]) + "\ntotal 2") == written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["café\r\ncan\u2019t", "top", "pen\n\u2022 top\n\u2022 top\n", ""])
def test_encodings(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["café\r\ncan\u2019t", "top", "pen\n\u2022 top\n\u2022 top\n"])
def test_utf_16_needs_its_mark(text, encoding):
    assert decode(f"\ufeff{text}".encode(encoding)) == text
    with refused("not-text"):
        decode(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "\u2026", "élève, série, été", "top\n" * 3_000 + "café"])
def test_accents_wherever_they_stand(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("end", ["", "\n", "\n\n"])
def test_utf_8_is_never_taken_for_another_encoding(end):
    chat = f"\u200e[20:41] Sam: \u200erest{end}"
    assert decode(chat.encode()) == chat


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\x00", b"{\\rtf1\\ansi rest}"])
def test_documents_are_not_text(data):
    with refused("not-text"):
        decode(data)


@pytest.mark.parametrize("data", [b"Sam,Mara\nrest\0,rest\n", b"rest\n\0\ntop\n\n"])
def test_a_stray_zero_byte_does_not_make_utf_16(data):
    with refused("not-text"):
        decode(data)


def test_a_terminals_colours_are_not_letters():
    assert decode(b"\x1b[1;32mrest\x1b[0m") == "rest"


@pytest.mark.parametrize(
    "data", ["série\nété\nrire".encode("mac_roman"), "café can\u2019t!".encode("mac_roman")]
)
def test_an_old_macs_accents_are_refused_and_not_misread(data):
    with refused("not-text"):
        decode(data)


@pytest.mark.parametrize(
    "text", ["top(s)", "top (s)", "top/s", "top +s", "top+s", "top + s", "top -s", "TOP / S"]
)
def test_shorthand_for_an_ending(text):
    (sam,) = score(BOARD, {"Sam": f"{text} rest"}).players
    assert [word.word for word in sam.words] == ["top", "tops", "rest"]
    assert bare_words(text) == ["top(s)"]


def test_a_slash_between_whole_words_only_separates():
    assert " ".join(list_words("top/stop to/so pen+ten rest/estop")) == (
        "top stop to so pen ten rest estop"
    )
    (sam,) = score(BOARD, {"Sam": "port/s/er"}).players
    assert [word.word for word in sam.words] == ["port", "ports", "porter"]


@pytest.mark.parametrize(
    "struck", ["~top pen~", "~~top~~, ~~pen~~", "t\u0336o\u0336p\u0336 pen (crossed out)"]
)
def test_words_that_are_typed_as_crossed_out(struck):
    entries = split_entries(f"rest {struck} *tern* ~ toe")
    assert [entry.text for entry in entries if entry.struck] == ["top", "pen"]
    assert [entry.text for entry in entries if entry.is_played] == ["rest", "tern", "toe"]


def test_exports_hold_no_formulas():
    text = to_csv([("=1+1", "+x", "-x", "@x", " =x", "fine", -3)]).decode("utf-8-sig")
    assert next(csv.reader(io.StringIO(text))) == [
        "'=1+1",
        "'+x",
        "'-x",
        "'@x",
        "' =x",
        "fine",
        "-3",
    ]


def test_a_saved_reading_types_back_without_its_struck_words():
    entries = [Entry("rest"), Entry("bent", True), Entry("top", False, False, ("top", "tip"))]
    assert list_words(format_list(entries)) == ["rest", "top"]


ANYONES = ListClues("all", False, Board.parse(BOARD), Lexicon.builtin())
PARSERS = [
    Board.parse,
    PointsTable.parse,
    Lexicon.parse,
    add_up,
    list_words,
    lambda text: read_lists(text, ANYONES),
    lambda text: read_lists(text, ANYONES, is_csv=True),
    lambda text: read_lists(text, ListClues("Sam"), is_csv=True),
    lambda text: decode(text.encode("utf-8", "surrogatepass")[1:]),
    lambda text: score(BOARD, {"Sam": text, "Dev": [text]}),
    lambda text: score(text[:1] * 16, {"Sam": text}),
]


@pytest.mark.parametrize("parse", PARSERS)
@given(text=st.text() | st.text('aqu[]#/,;:"\t\n\r ()+-=19.\u0130ß²\ufb01'))
def test_any_text_gives_a_value_or_our_own_error(parse, text):
    with suppress(BoggleError):
        assert parse(text) is not None
