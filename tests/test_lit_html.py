"""The screens' copy of lit-html is the package that package.json pins, unchanged."""

import json

from .support import ROOT, needs

OURS, THEIRS = ROOT / "boggle_vision" / "ui" / "lit-html", ROOT / "node_modules" / "lit-html"


def test_each_file_is_as_npm_has_it():
    needs(THEIRS.exists(), "lit-html, which `make lint` fetches,")
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["lit-html"]
    assert json.loads((THEIRS / "package.json").read_bytes())["version"] == pinned
    names = [file.relative_to(OURS) for file in OURS.rglob("*") if file.is_file()]
    assert {"LICENSE", "lit-html.js"} <= set(map(str, names))
    assert [one for one in names if (OURS / one).read_bytes() != (THEIRS / one).read_bytes()] == []
