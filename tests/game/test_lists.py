import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_vision import Board, BoggleError, Lexicon, PointsTable, score
from boggle_vision.game.points import add_up
from boggle_vision.game.spreadsheet import parse_columns, to_csv
from boggle_vision.game.text import decode
from boggle_vision.game.wordlist import Entry, format_list, list_words, parse_lists

from ..support import BOARD, refused


def plain(lists):
    return {one.name: [entry.text for entry in one.entries] for one in lists}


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
        "rest\u2014point/café  // three words",
    ],
)
def test_lists_as_people_type_them(text):
    assert plain(parse_lists(text, "Sam")) == {"Sam": ["rest", "point", "café"]}


def test_spellings_stay_as_written():
    written = ["Freind", "can't", "e-mail", "r3st", "dog(s)", "total"]
    assert list_words(" ".join(written[:-1]) + "\ntotal 2") == written


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert decode("café\r\ncan\u2019t".encode(encoding)) == "café\r\ncan\u2019t"


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\x00", b"{\\rtf1\\ansi rest}"])
def test_documents_are_not_text(data):
    with refused("not-text"):
        decode(data)


def test_a_terminals_colours_are_not_letters():
    assert decode(b"\x1b[1;32mrest\x1b[0m") == "rest"


def test_headings_split_a_file():
    assert plain(parse_lists("Sam:\nrest\nMara: top pen\nDev:\n", "all")) == {
        "Sam": ["rest"],
        "Mara": ["top", "pen"],
        "Dev": [],
    }
    with refused("ambiguous-list"):
        parse_lists("stray\nSam:\nrest\nMara:\ntop", "all")


@pytest.mark.parametrize(
    "text",
    [
        "Sam,Mara\nrest,top\npen,\n",
        "sep=;\nSam;Mara\nrest;top\npen\n",
        'Round 5,\n\n"Sam"\t"Mara"\n"rest"\t"top"\n"pen"\t""\n',
        "Round 5,,\nSam,Mara,\nrest,top,\n,,\npen,,\n",
        ",Sam,Points,Mara,Points\n1,rest,1,top,1\n2,pen,1,,\n",
    ],
)
def test_columns_as_spreadsheets_save_them(text):
    assert plain(parse_columns(text, "all")) == {"Sam": ["rest", "pen"], "Mara": ["top"]}


def test_one_players_csv():
    for text in ("rest\npen\n", "Sam\nrest\npen\n", "word,points\nrest,1\npen,1\n"):
        assert plain(parse_columns(text, "Sam")) == {"Sam": ["rest", "pen"]}
    assert plain(parse_columns("rest,pen", "Sam", one_player=True)) == {"Sam": ["rest", "pen"]}
    with refused("ambiguous-list"):
        parse_columns("rest,pen", "Sam")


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


PARSERS = [
    Board.parse,
    PointsTable.parse,
    Lexicon.parse,
    add_up,
    lambda text: parse_lists(text, "Sam"),
    lambda text: parse_columns(text, "Sam"),
    lambda text: parse_columns(text, "Sam", one_player=True),
    lambda text: decode(text.encode("utf-8", "surrogatepass")[1:]),
    lambda text: score(BOARD, {"Sam": text, "Dev": [text]}),
    lambda text: score(text[:1] * 16, {"Sam": text}),
]


@pytest.mark.parametrize("parse", PARSERS)
@given(text=st.text() | st.text('aqu[]#/,;:"\t\n\r ()+-=19.\u0130ß²\ufb01'))
def test_any_text_gives_a_value_or_our_own_error(parse, text):
    with suppress(BoggleError):
        assert parse(text) is not None
