"""The language packs, as they are committed."""

import shutil
import sys
import tomllib
from pathlib import Path

import pytest

import boggle_vision as bv
from boggle_vision.game.dictionary import pack
from boggle_vision.game.dictionary.language import LANGUAGES
from boggle_vision.game.dictionary.likeliest import likeliest_languages
from boggle_vision.game.solver import best_missed

from ..support import ROOT, refused

CODES = [code for code in LANGUAGES if code != "en"]
# Where a pack and the labels differ. docs/dictionary.md gives the counts.
DISAGREEMENTS = {
    "fr": "house",
    "de": "Standart",
    "es": "dime andé haiga rompido",
    "it": "CGIL",
    "nl": "pannekoek horse",
}
FRENCH_BOARD = "SERI/XXTE/XXEX/XXXX"


def folder_of(code):
    return ROOT / "languages" / code / f"boggle_vision_{code}"


@pytest.mark.parametrize("code", CODES)
def test_disputed_words(code):
    lines = (Path(__file__).parent / "disputed" / f"{code}.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    lexicon = bv.Lexicon.builtin(code)
    wrong = [word for word, rulings, _ in rows if lexicon.ruling(word) not in rulings.split()]
    assert len(rows) > 55 and wrong == DISAGREEMENTS[code].split()


@pytest.mark.parametrize("code", CODES)
def test_a_pack_is_sorted_and_its_spellings_play_as_their_keys(code):
    lexicon = bv.Lexicon.builtin(code)
    assert (lexicon.is_builtin, lexicon.language, lexicon.knows_rarity) == (True, code, True)
    assert len(lexicon.words) > 300_000 and lexicon.words == sorted(set(lexicon.words))
    for key in lexicon.words[::97]:
        assert {lexicon.key(one) for one in lexicon.spellings.get(key, [key])} == {key}


@pytest.mark.parametrize("code", CODES)
def test_a_pack_is_small_and_has_its_notices(code):
    files = [file for file in folder_of(code).iterdir() if file.is_file()]
    assert sum(file.stat().st_size for file in files) < 3_500_000
    notice = (folder_of(code) / "NOTICE.txt").read_text("utf-8")
    assert all(
        source in notice for source in ("hunspell-", "FreeDict", "SUBTLEX", "model-labelled")
    )


def test_the_main_wheel_holds_no_pack_and_each_is_an_extra():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"] == ["boggle_vision"]
    assert sorted(project["project"]["optional-dependencies"]) == sorted([*CODES, "languages"])


@pytest.mark.parametrize(
    ("code", "everyday", "rare"),
    [
        ("fr", "chats hiboux cailloux sautais dessinions mangeassent lionnes", "laraire ulve"),
        ("de", "Igeln Hasen Mäusen hüpftest maltet kleinerem Kreiden", "Liek Oxer"),
        ("es", "ranas lápices saltábamos dibujéis tortugas reses", "bolaga piujar"),
        ("it", "rane matite saltavate disegnammo siedo parla perle mi", "eforo tenrec"),
        ("nl", "kikkers eendje tekende springt potloden", "cunet olim"),
    ],
)
def test_the_forms_of_everyday_words_are_everyday(code, everyday, rare):
    rules = bv.Rules(everyday=True)
    for words, verdict in ((everyday, "valid"), (rare, "rare")):
        verdicts = {w: bv.define(w, rules=rules, language=code).verdict for w in words.split()}
        assert verdicts == dict.fromkeys(words.split(), verdict)


@pytest.mark.parametrize(
    ("code", "crude", "innocent"),
    [
        ("fr", "merde putes enculés salauds", "chianti salopette bordelais pissenlit folle"),
        ("de", "Scheiße Huren ficken Titten", "Staatsexamen Gasexplosion dick nackt Rosette"),
        ("es", "mierda putas coño follaban", "año cono martillo sexenio asno"),
        ("it", "merda cazzi puttane stronzo", "cazzuola inculcare pesce regina tirare"),
        ("nl", "kut hoeren neuken klootzak", "hoera geïllustreerd pot asbak schatje"),
        ("fr", "zob gode fiotte burnes", "bande déconnecter miche baiser"),
        ("de", "Blowjob verarschen Kanacke", "Tischlampe Tapisserie Broschuren Wildsau"),
        ("es", "chocho ojete pija boludo putita", "pijama caguama mariquita"),
        ("it", "scopare sgualdrina terrone", "scopa scopo cachi cachemire"),
        ("nl", "pijpen trut aars piemel", "pijp laars kaars"),
    ],
)
def test_crude_words_score_and_are_marked_but_not_their_neighbours(code, crude, innocent):
    verdicts = [bv.define(word, language=code) for word in f"{crude} {innocent}".split()]
    assert {one.verdict for one in verdicts} == {"valid"}
    assert [one.word for one in verdicts if one.offensive] == crude.split()


@pytest.mark.parametrize(
    ("code", "word", "meaning"),
    [
        ("fr", "ete", "Saison chaude"),
        ("fr", "chevaux", "form of CHEVAL: "),
        ("de", "gingst", "form of GEHEN: "),
        ("es", "comimos", "form of COMER: en inglés: eat"),
        ("it", "cani", "form of CANE: animale"),
        ("nl", "huizen", "form of HUIS: een gebouw"),
    ],
)
def test_a_word_has_its_meaning_or_its_bases(code, word, meaning):
    assert any(one.text.startswith(meaning) for one in bv.define(word, language=code).senses)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fr", "faon tipi bêler ânon geai moufles"),
        ("de", "Uhu Huf Napf Iglu Kitz Näschen Liedlein"),
        ("es", "gatito osito abuelita abuelitos niñita ratoncito cochecito pececito florecita"),
        ("es", "oca iglú yoyó peonza koala kiwi"),
        ("it", "iglù tivù cucù gattino orsetto magliettina nitrire"),
        ("nl", "iglo vlo miauwen omaatje autootje"),
    ],
)
def test_a_childs_words_are_everyday(code, words):
    rules = bv.Rules(everyday=True)
    verdicts = {w: bv.define(w, rules=rules, language=code).verdict for w in words.split()}
    assert verdicts == dict.fromkeys(words.split(), "valid")


@pytest.mark.parametrize(
    ("code", "words"), [("de", "Katzchen bischen"), ("es", "cabezita"), ("nl", "denkje")]
)
def test_a_misspelling_is_not_taken_for_a_diminutive(code, words):
    assert {bv.define(word, language=code).verdict for word in words.split()} == {"not-a-word"}


@pytest.mark.parametrize(
    ("code", "names", "words"),
    [
        ("fr", "Jacques Londres Molière", "pierre jean limoges"),
        ("de", "Anna Hans Maria Rom Irene Johannes China", "Wolf Löwen Metzger Jasmin andre"),
        ("es", "Juan Pedro María García Perú", "marco rosa bruno"),
        ("it", "Paolo Luigi Libia", "otto rossi capri"),
        ("nl", "Hans Thomas Cuba", "luis nobel"),
    ],
)
def test_a_name_is_refused_unless_it_is_an_ordinary_word_too(code, names, words):
    rulings = {word: bv.Lexicon.builtin(code).ruling(word) for word in f"{names} {words}".split()}
    expected = dict.fromkeys(names.split(), "proper-noun") | dict.fromkeys(words.split(), "valid")
    assert rulings == expected


@pytest.mark.parametrize(
    ("code", "word", "false"),
    [
        ("fr", "mes", "SON"),
        ("fr", "ses", "mouture"),
        ("fr", "gomme", "Tumeur"),
        ("fr", "baiser", "sexuel"),
        ("fr", "marchés", "escalier"),
        ("de", "Wolf", "Sternbild"),
        ("de", "seine", "Fluss"),
        ("de", "kleiner", "Mädchen"),
        ("it", "bici", "BERE"),
        ("it", "pizza", "PIZZO"),
        ("it", "papà", "pontefice"),
    ],
)
def test_no_meaning_is_better_than_a_false_one(code, word, false):
    verdict = bv.define(word, language=code)
    assert verdict.verdict == "valid" and not any(false in one.text for one in verdict.senses)


@pytest.mark.parametrize(
    ("code", "word", "meaning"),
    [
        ("fr", "gomme", "Bloc de caoutchouc"),
        ("fr", "baiser", "Donner un baiser"),
        ("fr", "est", "form of ÊTRE: "),
        ("de", "Wolf", "Beutegreifer"),
        ("de", "Eier", "form of EI: "),
        ("es", "papá", "en inglés: dad"),
        ("es", "gatito", "form of GATO: "),
        ("it", "case", "form of CASA: "),
    ],
)
def test_the_general_sense_leads(code, word, meaning):
    assert bv.define(word, language=code).definition.startswith(meaning)


def test_an_italian_apostrophe_may_stand_for_an_accent():
    rulings = [bv.define(word, language="it").verdict for word in ("citta'", "PIU'", "po'", "l'ho")]
    assert rulings == ["valid", "valid", "contraction", "contraction"]
    assert bv.check("CITX/XATX/XXXX/XXXX", "citta'", language="it").points == 2


def test_a_dutch_plural_is_refused_for_its_apostrophe():
    played = bv.check("AUTX/XSOX/XXXX/XXXX", "auto's", language="nl")
    for verdict in (played, bv.define("oma's", language="nl")):
        assert verdict.reason == "It has an apostrophe in it, so it does not count."
    assert "two words" in bv.define("can't").reason


def test_solved_and_missed_words_keep_their_accents():
    french = bv.Lexicon.builtin("fr")
    solution = bv.solve(FRENCH_BOARD, language="fr")
    assert solution.words["série"] == solution.by_key["serie"] == 2
    missed = best_missed(solution, {"ete"}, 100, french)
    assert "série" in missed[:3] and not {"été", "sériée"} & set(missed)
    assert [french.spelling(key) for key in ("coeur", "mais", "zzz")] == ["cœur", "mais", "zzz"]
    assert bv.Lexicon.builtin("de").spelling("groesse") == "größe"


def test_an_accented_die_serves_in_a_pack():
    assert bv.check("BÄRX/XXXX/XXXX/XXXX", "Bär", language="de").verdict == "valid"
    assert bv.check("AÑOX/XXXX/XXXX/XXXX", "año", language="es").verdict == "valid"


def test_an_own_list_borrows_from_its_languages_pack():
    own = bv.Lexicon.parse("ETE\nULVE\nSALAUD\nZORGLUB\nMAIS\nMAÏS\n", language="fr")
    assert [own.is_rare(key) for key in ("ete", "ulve", "zorglub")] == [False, True, False]
    assert (own.spelling("ete"), own.spelling("mais")) == ("été", "mais")
    assert own.is_offensive("salaud") and "chat" not in own


def test_without_its_pack_a_list_or_a_stored_round_still_plays(no_packs):
    own = bv.Lexicon.parse("été\nmerde\n", language="fr")
    assert not own.knows_rarity and own.is_offensive("merde") and own.spelling("ete") == "été"
    stored = bv.Lexicon(["ete"], True, language="fr", rare=frozenset())
    played = bv.check(FRENCH_BOARD, "été", lexicon=stored)
    assert (played.verdict, played.senses, stored.ruling("nantes")) == ("valid", (), "not-a-word")


@pytest.mark.parametrize("zipped", [False, True])
def test_a_pack_that_comes_late_is_found(no_packs, monkeypatch, tmp_path, zipped):
    place = tmp_path / ("packs.zip" if zipped else "packs")
    monkeypatch.syspath_prepend(place)
    monkeypatch.setitem(sys.modules, "absent_pack_it", None)  # so that it is forgotten afterwards
    del sys.modules["absent_pack_it"]
    with refused("no-language"):
        bv.Lexicon.builtin("it")
    shutil.copytree(folder_of("it"), tmp_path / "packs" / "absent_pack_it")
    if zipped:
        shutil.make_archive(tmp_path / "packs", "zip", tmp_path / "packs")
    assert pack.is_installed("it") and bv.define("cani", language="it").definition


def test_a_pack_of_another_format_is_refused(monkeypatch):
    monkeypatch.setattr(pack, "_found", {"en": pack.ENGLISH})
    monkeypatch.setattr(pack, "FORMAT", pack.FORMAT + 1)
    assert not pack.is_installed("fr")
    with pytest.raises(bv.BoggleError, match="another version"):
        bv.Lexicon.builtin("fr")


def test_a_language_must_be_known_and_be_the_lexicons():
    with refused("bad-language"):
        bv.define("rest", language="french")
    with refused("bad-language"):
        bv.define("rest", lexicon=bv.Lexicon.builtin(), language="fr")
    assert bv.define("rest", lexicon=bv.Lexicon.builtin(), language="en").verdict == "valid"
    assert bv.Lexicon.builtin("en").language is None


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("step", [50, 9001])
def test_the_likeliest_language_of_a_list(code, step):
    lexicon = bv.Lexicon.builtin(code)
    ranked = likeliest_languages([lexicon.spelling(key) for key in lexicon.words[::step]])
    assert ranked[0] == code and sorted(ranked) == sorted(LANGUAGES)
