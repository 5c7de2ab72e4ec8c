"""No sentence is missing or stale in any language, and each can be filled in."""

import ast
import re
import shutil
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import pytest

from boggle_vision.base.notices import notice
from boggle_vision.base.wording import say, speaking
from boggle_vision.game.board import Board
from boggle_vision.game.dictionary.lexicon import Lexicon
from boggle_vision.game.round import check_word
from boggle_vision.game.rules import Rules
from translations import templates
from translations.catalogues import CODES, TEMPLATES, compiled, merged, po_file

from .support import BOARD, needs

REMEDY = "Run `python -m translations`, translate what it counts, and run it again."
each_file = pytest.mark.parametrize(
    ("domain", "code"), [(domain, code) for domain in TEMPLATES for code in CODES]
)


@pytest.fixture(autouse=True)
def tools():
    needs(shutil.which("msgmerge") and shutil.which("node"), "gettext, with Node.js,")


@cache
def template(domain):
    return TEMPLATES[domain]()


def entries(po):
    """Each English sentence, less its context, with each of its translations."""
    mo = templates.run("msgfmt", "-o", "-", "-", given=po.decode())
    for key, text in GNUTranslations(BytesIO(mo))._catalog.items():
        if english := (key[0] if isinstance(key, tuple) else key).rpartition("\x04")[2]:
            yield english, text


def gaps(po):
    shown = (("--untranslated",), ("--only-fuzzy",))
    return b"".join(templates.run("msgattrib", *which, given=po.decode()) for which in shown)


@each_file
def test_no_sentence_is_missing_or_stale(domain, code):
    up_to_date = merged(domain, code, template(domain))
    assert gaps(up_to_date).decode() == "", REMEDY
    assert sorted(entries(up_to_date)) == sorted(entries(po_file(domain, code).read_bytes())), (
        REMEDY
    )


def test_a_changed_sentence_is_noticed():
    changed = template("referee").replace(b"It is in the dictionary.", b"It is in our dictionary.")
    assert b"It is in our dictionary." in gaps(merged("referee", "de", changed))


@pytest.mark.parametrize("code", CODES)
def test_what_ships_was_compiled_from_the_po_files(code):
    assert [path.name for path, data in compiled(code).items() if path.read_bytes() != data] == []


@each_file
def test_a_translation_has_the_fields_of_its_sentence_and_no_english_possessive(domain, code):
    def fields(text):
        return set(re.findall(r"\{(\w+(?::caps|:quoted)?)", text)) - {"count"}

    pairs = list(entries(po_file(domain, code).read_bytes()))
    plurals = dict(
        re.findall(r'msgid "(.*)"\nmsgid_plural "(.*)"', po_file(domain, code).read_text("utf-8"))
    )
    wrong = [
        text
        for english, text in pairs
        if fields(text) not in (fields(english), fields(plurals.get(english, english)))
        or re.search(r"[{}]", re.sub(r"\{\w+(:caps|:quoted)?\}", "", text))
    ]
    assert len(pairs) > 400 and wrong == []


def test_every_sentence_in_the_source_reaches_the_template():
    """xgettext does not look inside an f-string, and cannot know a sentence that is one."""
    up_to_date = merged("referee", "de", template("referee")).decode()
    filled = templates.run("msgen", "-", given=up_to_date.replace("#, fuzzy", "#,"))
    known = {english for english, _ in entries(filled)}
    sources = (path for path in templates.PACKAGE.rglob("*.py") if "cli" not in path.parts)
    calls = (node for path in sources for node in ast.walk(ast.parse(path.read_bytes())))
    said = [
        call.args[0]
        for call in calls
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("say", "say_counted", "unsaid")
        and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert (
        said and [ast.unparse(one) for one in said if getattr(one, "value", "") not in known] == []
    )


def test_a_verdict_is_worded_for_whoever_asks_and_for_nobody_after():
    def reason():
        return check_word(Board.parse(BOARD), "zest", Rules(), Lexicon.builtin()).reason

    with speaking("de-CH,de;q=0.9,en;q=0.8"):
        german = reason()
    assert "Z" in german and german != reason() == "There is no Z on the board."


@pytest.mark.parametrize("asked", ["", "fi", "../de", "*", "\x00\x00"])
def test_any_other_language_gets_english(asked):
    with speaking(asked):
        assert say("It is in the dictionary.") == "It is in the dictionary."


def test_each_language_counts_in_its_own_way():
    def shape(code, count):
        with speaking(code):
            return re.sub(r"\d", "", str(notice("pages-waiting", count=count)))

    assert shape("fr", 0) == shape("fr", 1) != shape("fr", 2)
    assert shape("de", 0) == shape("de", 2) != shape("de", 1)
