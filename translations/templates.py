"""Gather the English sentences into gettext's templates."""

import json
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from boggle_vision.base.sentences import REMEDIES, SENTENCES

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "boggle_vision"
_KEYWORDS = ("", "say", "say_counted:1,2", "unsaid", "key:1c,2,2t", "key:1c,2,3,3t")


def run(*command: str | Path, given: str = "") -> bytes:
    """Its complaints go to the terminal."""
    return subprocess.run(
        command, cwd=ROOT, input=given.encode(), stdout=subprocess.PIPE, check=True
    ).stdout


def screens_sentences() -> dict[str, list[str]]:
    """By "part.key": one sentence, or its singular and plural."""
    index = (PACKAGE / "ui/js/sentences/index.js").as_uri()
    script = f"import({json.dumps(index)}).then((all) => console.log(JSON.stringify(all)))"
    parts = json.loads(run("node", "--no-warnings", "--eval", script))
    return {
        f"{part}.{key}": _forms(entry)
        for part, entries in parts.items()
        for key, entry in entries.items()
    }


def screens() -> bytes:
    """Each has its key for a context, since one English word may need several translations."""
    return _extracted([], {}, screens_sentences())


def referee() -> bytes:
    sources = (path.relative_to(ROOT) for path in sorted(PACKAGE.rglob("*.py")))
    notices = {f"The notice {code}": _forms(entry) for code, entry in SENTENCES.items()}
    notices |= {f"What to do about the notice {code}": [text] for code, text in REMEDIES.items()}
    # The terminal speaks English, and its `say` only prints.
    return _extracted((path for path in sources if path.parts[1] != "cli"), notices, {})


def _forms(entry: str | Sequence[str]) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry)


def _extracted(
    sources: Iterable[Path], described: Mapping[str, list[str]], keyed: Mapping[str, list[str]]
) -> bytes:
    """The catalogues reach xgettext as the calls that they stand for."""

    def call(name: str, *texts: str) -> str:
        return f"{name}({', '.join(json.dumps(text, ensure_ascii=False) for text in texts)})"

    calls = [call("key", key, *forms) for key, forms in keyed.items()]
    for what, forms in described.items():
        calls += f"# TRANSLATORS: {what}", call("say_counted" if forms[1:] else "say", *forms)
    return run(
        "xgettext",
        *("--language=Python", "--from-code=UTF-8", "--add-comments=TRANSLATORS:"),
        *(f"--keyword={keyword}" if keyword else "--keyword" for keyword in _KEYWORDS),
        "--output=-",
        *sources,
        "-",
        given="\n".join(calls),
    )
