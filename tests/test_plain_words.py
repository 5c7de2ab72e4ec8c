"""What can reach a screen holds no command, option or variable. Those go in a `hint`."""

import ast
import re

import pytest

from boggle_vision.base.notices import NoticeError, notice
from boggle_vision.base.sentences import HINTS, SENTENCES
from boggle_vision.cli.terminal import report, warn

from .support import ROOT

PACKAGE = ROOT / "boggle_vision"
NOT_FOR_SCREENS = (
    "api/",
    "cli/",
    "evaluation/",
    "native/models.py",  # the screens have their own words for missing models
    "native/printed.py",
    "native/round_files.py",
    "native/tesseract.py",
    "referee/unsaved/",
    "web/server.py",
)
FOR_A_TERMINAL = re.compile(
    r"`|(?<!\S)--[a-z]|\(-[a-z]|ulimit|boggle-vision (game|models|serve|score|read|teach)\b"
    r"|\w=[A-Za-z]|[A-Za-z]_[A-Za-z]|\b[Uu]nder The "
)
SQL_OR_HTML = re.compile(r"</\w|SELECT|UPDATE|DELETE|INSERT|PRAGMA|CREATE|ALTER|WHERE")


def sentences_in(node):
    """Texts that are worded for people, but for docstrings, hints and what programmers are told."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.keyword(arg="hint" | "metadata"):
            return
        case ast.Assign(targets=[ast.Name(id=name)]) if "hint" in name.lower():
            return
        case ast.Call(func=ast.Name(id="TypeError" | "ValueError" | "wrong_type" | "check_type")):
            return
        case ast.Constant(value=str(text)):
            text = re.sub(r"\{[^}]*\}", "", text)
            if re.search(r"[a-z]{2} [a-z]{2,} |^[A-Z][a-z]+ ", text) and not SQL_OR_HTML.search(
                text
            ):
                yield text
    for child in ast.iter_child_nodes(node):
        yield from sentences_in(child)


def jargon_in(source):
    return [text for text in sentences_in(ast.parse(source)) if FOR_A_TERMINAL.search(text)]


def test_no_sentence_for_a_screen_speaks_of_the_terminal():
    files = {file.relative_to(PACKAGE).as_posix(): file for file in PACKAGE.rglob("*.py")}
    found = {
        name: jargon
        for name, file in files.items()
        if not name.startswith(NOT_FOR_SCREENS) and (jargon := jargon_in(file.read_text("utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    "remedy",
    [
        "Say so with `game complete`.",
        "Choose another --data-dir.",
        "Set BOGGLE_VISION_DATA.",
        "Give one list as Sam=FILE.",
        "The min_length is too small.",
        "Set it under The tray.",
    ],
)
def test_such_a_sentence_would_be_caught_unless_it_is_a_hint(remedy):
    assert jargon_in(f"raise BoggleError(code, cause, {remedy!r})") == [remedy]
    assert jargon_in(f"raise BoggleError(code, cause, remedy, hint={remedy!r})") == []


def test_the_terminal_adds_the_hint_of_an_error_or_a_notice(capsys):
    error = NoticeError(notice("no-tray"))
    assert "corners" in str(error) and "--" not in f"{error} {error.notice}"
    report(error, as_json=False)
    report(error, as_json=True)
    warn(error.notice)
    assert "".join(capsys.readouterr()).count("--corners") == 3
    assert HINTS.keys() <= SENTENCES.keys()
