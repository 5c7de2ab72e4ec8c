"""Dictionary files as people bring them, and other languages."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boggle_vision as bv
from boggle_vision.base import limits
from boggle_vision.game.dictionary.language import LANGUAGES

from ..support import AFFIXES, ROOT, STEMS, needs, refused


@pytest.mark.parametrize(
    "data",
    [
        b"cat\ndog\n",
        b"DOG\rCAT\r",
        b"Dog\nCat\n",
        "CAT\r\n\r\nDOG\r\n".encode("utf-16"),
        b"# My words, 2 of them\nCAT a feline [n -S]\nDOG\tto follow, as a dog {v}\n",
        b"Our words:\n1. cat\n2. dog\n",
        b'"cat","a pet"\n"dog","another"\n',
        b"word,meaning\ncat,a pet\ndog,one that barks\n",
        b"cat - a small animal that purrs and\n    drinks milk\ndog - one that barks\n",
        b"cat: a pet\nhot dog: a sausage\ndog: one that barks\n",
        b"sep=;\ncat;a pet\ndog;one that barks\n",
        b"cat 1200\ndog 900\n",
        b"cat,noun,3\ndog,noun,3\n",
        b"cat, dog",
        b"cat\ndog\ncat's\nhot-dog\n",
        b'[\n  "cat",\n  "dog"\n]\n',
    ],
)
def test_dictionaries_as_people_save_them(tmp_path, data):
    (tmp_path / "words").write_bytes(data)
    assert list(bv.Lexicon.load(tmp_path / "words").words) == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "rest, stop, tern,\nquest, prose, tops",
        "rest;stop;tern\nquest;prose;tops",
        "rest\tstop\ttern\nquest\tprose\ttops",
        "prose quest rest\nstop tern tops",
        "prose, quest\nrest, stop\ntern, tops",
        "rest\nstop, tern, quest\nprose\ntops",
        "rest stop tern quest prose tops",
        "rest/stop\ntern/quest/prose\ntops",
    ],
)
def test_several_words_a_line_all_count(text):
    lexicon = bv.Lexicon.parse(text)
    assert (" ".join(lexicon.words), lexicon.warnings) == ("prose quest rest stop tern tops", ())


@pytest.mark.parametrize(
    ("text", "words", "guess"),
    [
        ("cat\ndog(s)\nhot dog\npen/s", "cat dog dogs pen pens", "phrases, and left out"),
        ("pain bread\nchat cat", "chat pain", "a word and its definition"),
        ("rest stop tern\nquest pen top", "pen quest rest stop tern top", "several words"),
    ],
)
def test_a_shape_that_is_not_plain_is_named(text, words, guess):
    lexicon = bv.Lexicon.parse(text)
    assert " ".join(lexicon.words) == words and guess in lexicon.warnings[0]


def test_a_phrase_in_a_plain_list_is_no_word():
    words = [word for word in bv.Lexicon.builtin().words if word.startswith("cat")]
    lexicon = bv.Lexicon.parse("\n".join([*words, "ad hoc", "a.m."]))
    assert list(lexicon.words) == words


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("empty-dictionary", "123\n"),
        ("needs-affixes", STEMS),
        pytest.param("needs-affixes", "3900\n" + "Ana\n" * 3000 + "casa/S\n" * 900, id="late"),
        ("not-a-dictionary", "player,word,verdict\nSam,rest,valid\n"),
        ("not-a-dictionary", "rank,player,points\n1,Sam,14\n2,Mara,9\n"),
        ("not-a-dictionary", "".join(f"Sam,{word},valid\n" for word in ("rest", "top", "pen"))),
        ("not-a-dictionary", "meaning,word\na pause,rest\na sea bird,tern\n"),
        ("not-a-dictionary", "a pause,rest\na sea bird,tern\nit barks,dog\n"),
        ("not-a-dictionary", '"un oiseau";"merle"\n"la saison";"été"\n"il aboie";"chien"'),
        pytest.param("not-a-dictionary", (ROOT / "LICENSE").read_text("utf-8"), id="prose"),
        ("not-a-dictionary", "<html>\n<body>\n<p>Not found</p>\nsorry\n</body>\n</html>"),
    ],
)
def test_what_is_no_dictionary_is_refused(code, text):
    with refused(code):
        bv.Lexicon.parse(text)


@pytest.mark.parametrize("path", [".", "/"])
def test_a_folder_with_no_name_is_refused_like_any_other(path):
    with refused("cannot-read"):
        bv.Lexicon.load(path)


def test_capitals_mark_names_except_in_german():
    text = "Nero\nNASA\nMarch\nmarch\nrest\nstop\ntop\n"
    rulings = [bv.Lexicon.parse(text).ruling(word) for word in ("nero", "nasa", "march")]
    assert rulings == ["proper-noun", "abbreviation", "valid"]
    assert "nero" in bv.Lexicon.parse(text, language="de")
    assert "nero" in bv.Lexicon.parse(f"{text}groß")
    assert "nero" not in bv.solve("NERO/XXXX/XXXX/XXXX", lexicon=bv.Lexicon.parse(text)).words


def test_its_own_definitions_are_shown_and_english_ones_only_for_english():
    own = bv.Lexicon.parse("pain: aliment fait de farine\nchat\n", language="fr")
    assert bv.define("PAIN", lexicon=own).definition == "aliment fait de farine"
    assert bv.define("chat", lexicon=own).senses == bv.define("chat", language="fr").senses
    unnamed = bv.Lexicon.parse("pain\nchien\nmaison\nfromage\noiseau\n")
    assert bv.define("pain", lexicon=unnamed).definition is None
    english = bv.Lexicon.parse("pain\ndog\nhouse\ntaes\n")
    assert bv.define("pain", lexicon=english).senses == bv.define("pain").senses
    assert "your dictionary" in bv.define("taes", lexicon=english).reason


@pytest.mark.parametrize(
    ("language", "word", "played"),
    [
        ("fr", "cœurs", "coeurs"),
        ("fr", "Été", "ete"),
        ("de", "Größe", "groesse"),
        ("es", "añejó", "añejo"),
        ("it", "città", "citta"),
        ("nl", "ĳsjes", "ijsjes"),
        ("nl", "reëel", "reeel"),
        (None, "pää", "pää"),
    ],
)
def test_how_spellings_are_played(language, word, played):
    lexicon = bv.Lexicon.parse(word, language=language)
    snake = [*played.ljust(8, "x")]
    board = bv.Board.of([*snake[:4], *snake[:3:-1], *"xxxxxxxx"])
    solution = bv.solve(board, lexicon=lexicon)
    assert (list(solution.words), list(solution.by_key)) == (
        [word.lower().replace("ĳ", "ij")],
        [played],
    )
    assert solution.path(word) == solution.path(played) != ()
    scored = bv.score(board, {"Sam": [word], "Dev": [played]}, lexicon=lexicon)
    assert [player.words[0].verdict for player in scored.players] == ["shared", "shared"]


def test_bar_is_not_baer_and_an_accented_die_serves_for_its_letter():
    german = bv.Lexicon.parse("Bär\n", language="de")
    assert bv.check("BARX/XXXX/XXXX/XXXX", "bär", lexicon=german).verdict == "not-on-board"
    assert bv.check("BARX/XXXX/XXXX/XXXX", "bar", lexicon=german).verdict == "not-a-word"
    on_its_die = bv.check("BÄRX/XXXX/XXXX/XXXX", "BA\u0308R", lexicon=german)
    assert (on_its_die.verdict, len(on_its_die.path)) == ("valid", 3)
    spanish = bv.Lexicon.parse("año\n", language="es")
    assert bv.check("ANOX/XXXX/XXXX/XXXX", "año", lexicon=spanish).verdict == "not-on-board"


def test_accents_with_no_language_get_a_hint():
    assert "language" in bv.Lexicon.parse("été\nrire\n").warnings[0]
    assert bv.Lexicon.parse("été\nrire\n", language="fr").warnings == ()
    with refused("bad-language"):
        bv.Lexicon.parse("été", language="french")


def test_a_typed_q_is_the_languages_own_die():
    french = bv.Lexicon.parse("coq\nque\n", language="fr")
    assert sorted(bv.solve("COQU/XXXE/XXXX/XXXX", lexicon=french).words) == ["coq", "que"]
    assert bv.Board.parse("q" * 16, language="it").faces[0] == "Qu"


@given(
    st.lists(st.sampled_from(["Q", "Qu", "U", "Ä", "E"]), min_size=16, max_size=16),
    st.sampled_from(list(LANGUAGES)),
)
def test_a_board_can_be_typed_back_in_any_language(faces, language):
    board = bv.Board.of(faces)
    assert bv.Board.parse(str(board), language=language) == board


def test_english_judgements_are_not_passed_on_german_words():
    german = bv.Lexicon.parse("dick\nich\n", language="de")
    solution = bv.solve("DICK/XXHX/XXXX/XXXX", rules=bv.Rules(everyday=True), lexicon=german)
    assert (sorted(solution.words), solution.offensive) == (["dick", "ich"], ())


@pytest.mark.parametrize("given_file", ["words.dic", "words.aff"])
def test_hunspell_gives_its_forms(tmp_path, given_file):
    (tmp_path / "words.dic").write_text(STEMS, "latin-1")
    (tmp_path / "words.aff").write_text(AFFIXES, "latin-1")
    lexicon = bv.Lexicon.load(tmp_path / given_file, language="en")
    assert " ".join(lexicon.words) == "cafe cafes ponies pony port ports report reports tops"
    assert lexicon.ruling("petes") == "proper-noun"


def test_a_hunspell_pair_that_is_broken_or_too_large(tmp_path, monkeypatch):
    (tmp_path / "words.dic").write_text(STEMS, "latin-1")
    for text in ("", "SFX S Y many\n", "SET NO-SUCH-CODE\n", "SFX Z Y 1\nSFX Z 0 s .\n"):
        (tmp_path / "words.aff").write_text(text)
        with refused("bad-hunspell"):
            bv.Lexicon.load(tmp_path / "words.dic")
    (tmp_path / "words.aff").write_text(AFFIXES, "latin-1")
    monkeypatch.setattr(limits, "DICTIONARY_WORDS", 5)
    with refused("too-large"):
        bv.Lexicon.load(tmp_path / "words.dic")


@pytest.mark.parametrize(
    ("language", "file", "words", "others"),
    [
        ("fr", "dict/french", "ete été coeur chantais", "summer"),
        ("de", "dict/ngerman", "baer Straße haeuser Maus", "hauser abc"),
        ("es", "dict/spanish", "año cancion", "nino"),
        ("es", "hunspell/es_ES.dic", "niños cantabamos casas", "ninos madrid"),
        ("it", "dict/italian", "citta perché", "city"),
        ("nl", "dict/dutch", "huizen ijs ideeen", "amsterdam"),
    ],
)
def test_debians_word_lists(language, file, words, others):
    path = Path("/usr/share", file)
    needs(path.exists(), f"Debian's {file}")
    lexicon = bv.Lexicon.load(path, language=language)
    assert [word for word in f"{words} {others}".split() if word in lexicon] == words.split()
    assert lexicon.warnings == () and lexicon.knows_rarity


def test_a_table_with_its_words_second_is_refused_in_any_language():
    for header in ("définition;mot", "Bedeutung,Wort", "betekenis,woord"):
        with refused("not-a-dictionary"):
            bv.Lexicon.parse(f"{header}\nla saison chaude,été\nun organe,cœur\n")
