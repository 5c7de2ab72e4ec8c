import re

import pytest

import boggle_vision as bv
from boggle_vision.game.dictionary.pack import ENGLISH
from boggle_vision.game.solver import best_missed


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        ("valid", "zen bro bot color colour café CHINA march selfie vape tao wifi"),
        ("proper-noun", "paris london emma netflix ikea"),
        ("abbreviation", "nasa dvd etc aka lol"),
        ("contraction", "dont didn\u2019t thats twas"),
        ("hyphenated", "x-ray"),
        ("not-a-word", "teh alot recieve versa"),
    ],
)
def test_rulings(verdict, words):
    assert {word: bv.define(word).verdict for word in words.split()} == dict.fromkeys(
        words.split(), verdict
    )


def test_amendments_reach_the_solver():
    lexicon = bv.Lexicon.builtin().amended(allow=["Tac"], deny=["cat"])
    words = bv.solve("CATX/XXXX/XXXX/XXXX", lexicon=lexicon).words
    assert "tac" in words and "cat" not in words
    assert bv.define("cat", lexicon=lexicon).verdict == "denied"


@pytest.mark.parametrize("word", ["dal", "merlot", "frisbee", "sherpa", "dino", "lycra", "barcode"])
def test_namesakes_and_newer_words_count_with_their_plurals(word):
    assert [bv.define(one).verdict for one in (word, f"{word}s")] == ["valid", "valid"]


@pytest.mark.parametrize("name", ["laura", "spain", "tarzan", "jordan"])
def test_a_name_does_not_count_in_the_plural(name):
    assert "valid" not in [bv.define(one).verdict for one in (name, f"{name}s")]


def test_offensive_words_count_but_are_never_suggested():
    board = "SHIT/XXXS/XXXX/XXXX"
    solution = bv.solve(board)
    assert bv.check(board, "shits").verdict == "valid"
    assert {"shit", "shits"} <= set(solution.offensive) <= set(solution.words)
    missed = best_missed(solution, set(), 99, bv.Lexicon.builtin())
    assert "hits" in missed and not set(missed) & set(solution.offensive)


def test_the_filter_takes_variants_and_plurals_and_spares_their_neighbours():
    slurs = "jap japs golliwog gollywogs golliwoggs darkey darkies gypped squaws"
    assert [word for word in slurs.split() if not ENGLISH.is_offensive(word)] == []
    harmless = "spices assess taco shrimp hoses spiked hoes titter japes spade niggle"
    assert list(filter(ENGLISH.is_offensive, harmless.split())) == []


def test_whatever_is_sexual_or_crude_is_offensive_in_every_form():
    crude = """sex sexes sexed sexy sexier sexiest sexily sexiness unsexy seduces nudes lusted
    erections urinated pee pees peed poo pooped butts bums damned testes semen breasts virgins fart
    lewdest orgies harlots kinkier condoms wenches pornier erotica raped turds buttocks genitalia"""
    assert [word for word in crude.split() if not ENGLISH.is_offensive(word)] == []
    innocent = """sextet sextant sexton cockpit cocktail peacock title analyst analysis canal assess
    butter button butted bump poodle peep peer speed therapist grape scrap shiitake arsenal pimple
    sawhorse whorl male female gay kidney toilet nappy breaststroke ox mate cattle cocked hello"""
    assert list(filter(ENGLISH.is_offensive, innocent.split())) == []


def test_no_innocent_word_shows_a_crude_meaning():
    crude = re.compile(r"\b(sexual|having sex|genital|penis|vagina|anus|excrement|feces|prostitut)")
    innocent = (word for word in bv.Lexicon.builtin().words if not ENGLISH.is_offensive(word))
    assert [
        word for word in innocent if any(crude.search(s.text) for s in ENGLISH.senses(word))
    ] == []


@pytest.mark.parametrize(
    ("language", "crude", "innocent"),
    [
        ("fr", "sexe merdes putain connards", "sextant conte chien pissenlit culte"),
        ("de", "sexuell scheisse arschloch gefickt", "dick marsch analyse hurtig"),
        ("es", "sexo mierda putas coño", "sexto cono año computa pollo"),
        ("it", "sesso merda cazzo puttane", "sessanta culla fico cacao"),
        ("nl", "seks neuken kut hoeren", "hoera piek zes"),
    ],
)
def test_other_languages_have_offensive_words_of_their_own(language, crude, innocent):
    lexicon = bv.Lexicon.parse("abc", language=language)
    assert list(filter(lexicon.is_offensive, f"{crude} {innocent}".split())) == crude.split()


def test_missed_words_are_everyday_ones_in_standard_spelling():
    solution = bv.solve("ALTX/XOHX/SEAT/XXXX")
    missed = best_missed(solution, set(), 999, bv.Lexicon.builtin())
    assert {"altho", "taes", "loathes"} <= set(solution.words)
    assert {"altho", "taes", "loathes"} & set(missed) == {"loathes"}


def test_recent_words_count_and_have_meanings():
    recent = "tase tased doxx doxxing rizz bae upvotes pickleball mochi"
    for word in recent.split():
        said = bv.define(word)
        assert (said.verdict, said.rare, bool(said.definition)) == ("valid", False, True), word
    assert bv.define("isekai").rare
