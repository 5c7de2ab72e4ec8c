"""The screens' sentences are all in their catalogue, and all of those are used."""

import re

from .support import ROOT

SCRIPTS = ROOT / "boggle_vision" / "ui" / "js"
# check.js must run in a browser that can load no module, and workers show nothing.
SOURCES = {
    path.relative_to(SCRIPTS).as_posix(): re.sub(
        r"/\*.*?\*/|(?<!:)//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.S
    )
    for path in SCRIPTS.rglob("*.js")
    if path.parent.name != "workers" and path.name != "check.js"
}
CATALOGUE = "".join(text for name, text in SOURCES.items() if name.startswith("sentences/"))
SCREENS = {name: text for name, text in SOURCES.items() if not name.startswith("sentences/")}


def test_no_screen_holds_a_sentence():
    between_tags = r"<[a-z][^<>]*>\s*([A-Z][a-z]+[^<>$`]*)[<$]"
    quoted = r"""(?<!Error\()(?<!Exception\()["`]([A-Z][a-z]+ [a-z]+[^"`]*)["`]"""
    spoken = r'(?:aria-label|alt|placeholder|title)="([^"$]+)"'
    found = [
        (name, sentence)
        for name, text in SCREENS.items()
        for pattern in (between_tags, quoted, spoken)
        for sentence in re.findall(pattern, text)
    ]
    assert found == []


def test_no_sentence_is_left_over():
    code, unused = "".join(SCREENS.values()), []
    for part, entries in re.findall(r"export const (\w+) =\s*\(\{(.*?)\n\}\);", CATALOGUE, re.S):
        is_looked_up = f"say.{part}[" in code
        keys = re.findall(r"^  (\w+):", entries, re.M)
        users = "".join(text for text in SCREENS.values() if f"say.{part}" in text)
        unused += [
            f"{part}.{key}" for key in keys if not (is_looked_up or re.search(rf"\b{key}\b", users))
        ]
    assert "playAgain" in CATALOGUE and unused == []


def test_no_sentence_holds_a_command_or_a_variables_name():
    assert re.findall(r"boggle-vision [a-z]+ --|\s--\w+|`|\b[A-Z]+_[A-Z_]+\b", CATALOGUE) == []
