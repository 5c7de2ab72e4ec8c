"""Each language's .po files, and what the product reads in their place."""

import io
import json
import re
from gettext import GNUTranslations
from pathlib import Path

from boggle_vision.base.wording import TRANSLATIONS
from boggle_vision.game.dictionary.language import LANGUAGES

from . import templates
from .templates import PACKAGE, run

CODES = [code for code in LANGUAGES if code != "en"]
TEMPLATES = {"screens": templates.screens, "referee": templates.referee}


def po_file(domain: str, code: str) -> Path:
    return Path(__file__).parent / domain / f"{code}.po"


def merged(domain: str, code: str, template: bytes) -> bytes:
    """With a blank or fuzzy entry for each new or changed sentence, and none that has gone."""
    options = ("--no-wrap", "--no-location")
    po = po_file(domain, code)
    whole = run("msgmerge", "--quiet", "--previous", *options, po, "-", given=template.decode())
    dateless = re.sub(r'(?m)^"(POT-Creation-Date|Report-Msgid-Bugs-To).*\n', "", whole.decode())
    return run("msgattrib", "--no-obsolete", *options, given=dateless)


def compiled(code: str) -> dict[Path, bytes]:
    """They are committed, since pip cannot count on gettext or Node.js."""
    screens = GNUTranslations(io.BytesIO(_mo("screens", code)))
    by_key = {
        key: [screens.npgettext(key, english[0], english[1], count) for count in (1, 2)]
        if english[1:]
        else screens.pgettext(key, english[0])
        for key, english in templates.screens_sentences().items()
    }
    as_json = json.dumps(by_key, ensure_ascii=False, indent=0) + "\n"
    return {
        TRANSLATIONS / f"{code}.mo": _mo("referee", code),
        PACKAGE / "ui" / "translations" / f"{code}.json": as_json.encode(),
    }


def _mo(domain: str, code: str) -> bytes:
    return run("msgfmt", "--no-hash", "--endianness=little", "-o", "-", po_file(domain, code))
