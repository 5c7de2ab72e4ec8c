"""What a ruling says of an English word: its senses, and how well known it is."""

import re
import subprocess
import sys

import pytest

import boggle_vision as bv
from boggle_vision.base.files import DATA
from boggle_vision.game.dictionary.pack import ENGLISH

from ..support import BOARD

EVERYDAY = bv.Rules(everyday=True)
RARE_BOARD = "TAES/XXXX/XXXX/XXXX"


@pytest.mark.parametrize(
    ("word", "pattern"),
    [
        ("whale", "mammal"),
        ("kite", "string"),
        ("plum", "fruit"),
        ("pawn", "chess"),
        ("TARTS", "^plural of TART: .*pie"),
        ("portents", "^plural of PORTENT: a sign"),
        ("mice", "^plural of MOUSE"),
        ("leaves", "^plural of LEAF"),
        ("news", "^information"),
        ("his", "belonging"),
        ("owner", "owns"),
        ("the", "article"),
        ("orc", "monster"),
    ],
)
def test_the_meaning_that_a_child_knows_leads(word, pattern):
    verdict = bv.define(word)
    assert re.search(pattern, verdict.definition)
    assert verdict.definition == verdict.senses[0].text and len(verdict.senses) <= 3


def test_senses_have_their_parts_of_speech():
    assert {sense.part for sense in bv.define("bear").senses} == {"noun", "verb"}


@pytest.mark.parametrize("word", ["tart", "tarts", "whale", "hoe", "cow", "pig", "screw", "tramp"])
def test_a_rude_sense_is_not_shown_where_there_is_another(word):
    shown = " ".join(sense.text for sense in bv.define(word).senses)
    assert shown and not re.search("sex|prostit|promisc|unpleasant|large person", shown)


def test_every_everyday_word_has_a_meaning():
    everyday = [word for word in ENGLISH.words if not bv.Lexicon.builtin().is_rare(word)]
    assert len(everyday) > 70_000
    assert [word for word in everyday if not ENGLISH.senses(word)] == []


@pytest.mark.parametrize(
    ("word", "usual"),
    [("stealed", "STOLE"), ("catched", "CAUGHT"), ("wifes", "WIVES"), ("oxes", "OXEN")],
)
def test_a_childs_form_is_rare_and_names_the_usual_one(word, usual):
    verdict = bv.define(word)
    assert verdict.rare and re.match(f"not the usual form: .* is {usual}", verdict.definition)


def test_a_childs_form_that_is_refused_or_is_also_a_verb():
    assert bv.define("goed").reason.endswith(
        "the past form of GO is WENT, or after HAVE it is GONE."
    )
    assert "WOMEN" in bv.define("womans").definition
    first, second = bv.define("knifes").senses
    assert "KNIVES" in first.text and second.text.startswith("present tense of KNIFE")
    for word in ("dreamed", "seed", "leaned"):
        assert not any("usual" in sense.text for sense in bv.define(word).senses)


def test_a_rare_word_counts_and_says_what_vouches_for_it():
    games, large, known = (bv.define(word) for word in ("taes", "stoa", "tern"))
    assert [(one.verdict, one.rare) for one in (games, large)] == [("valid", True)] * 2
    assert "word games" in games.reason and "big dictionaries" in large.reason
    assert not known.rare


def test_everyday_words_only_unless_the_table_allows_one():
    refused = bv.check(RARE_BOARD, "taes", rules=EVERYDAY)
    assert (refused.verdict, refused.points, bool(refused.senses)) == ("rare", 0, True)
    voted = bv.Rules(everyday=True, allow="taes")
    assert bv.check(RARE_BOARD, "taes", rules=voted).points == 1
    assert "taes" in bv.solve(RARE_BOARD, rules=voted).words
    listed = bv.Lexicon.builtin().amended(allow=["taes"])
    assert bv.score(RARE_BOARD, {"Sam": "taes tae"}, rules=EVERYDAY, lexicon=listed).points == {
        "Sam": 1
    }


def test_the_solver_finds_just_what_the_house_rule_lets_count():
    counting = [w for w in bv.solve(BOARD).words if bv.check(BOARD, w, rules=EVERYDAY).points]
    assert list(bv.solve(BOARD, rules=EVERYDAY).words) == counting
    assert 100 < len(counting) < len(bv.solve(BOARD).words)


def test_a_rare_word_that_two_wrote_is_refused_before_it_is_shared():
    scored = bv.score(RARE_BOARD, {"Sam": "taes", "Dev": "taes"}, rules=EVERYDAY)
    assert [player.words[0].verdict for player in scored.players] == ["rare", "rare"]


def test_meanings_are_unpacked_only_when_they_are_asked_for():
    program = (
        "import boggle_vision as bv; from boggle_vision.game.dictionary import pack\n"
        "m = pack.ENGLISH.glossary.shard\n"
        f"word = bv.score({BOARD!r}, dict(Sam='rest')).players[0].words[0]\n"
        "print(m.cache_info().misses); word.definition; print(m.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"0", b"1"]


def test_the_data_stays_small():
    assert sum(file.stat().st_size for file in DATA.iterdir()) < 8_000_000
