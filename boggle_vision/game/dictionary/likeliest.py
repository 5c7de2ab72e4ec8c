"""Which language a word list seems to be in. It needs no pack, and only orders a question."""

from collections.abc import Sequence

from .dictionary_file import headword
from .language import LANGUAGES, Code

SAMPLE = 2000
# Endings that are frequent in one language, and seldom met in the other five.
_ENDINGS: dict[Code, str] = {
    "en": "ing ings ed ly ness ful ship less ght ck ow ay ty th sh",
    "fr": "ez ait aient ais ons ée ées és é eux eur eurs euse que ques eau aux oir ère tte",
    "de": "ung ungen keit heit lich isch chen em stes ster tet test tz ß ße",
    "es": "ción ciones dad mos ado ados ada adas ía ías ían áis éis aba aban ar os ón ño ña",
    "it": "zione zioni tà are ato ati ava avano iamo ò ì ssi tto tta tti llo cia ggio ni li ri",
    "nl": "heid heden lijk lijke je jes ingen aar aan aat oor oom oek uis ijk ijd ijn ij ën ven"
    " aam aand eert eerde eerden",
}


def likeliest_languages(entries: Sequence[str]) -> list[Code]:
    """Every language, the likeliest first. `entries` are a `DictionaryFile`'s."""
    words = [headword(entry).lower() for entry in entries[:: len(entries) // SAMPLE + 1]]
    accents = [{letter for letter in word if not letter.isascii()} for word in words]

    def evidence(code: Code) -> int:
        endings, letters = tuple(_ENDINGS[code].split()), set(LANGUAGES[code].accented)
        typical = sum(word.endswith(endings) for word in words)
        return typical - 2 * sum(not letters.issuperset(some) for some in accents)

    # Of two languages that both have the accents, the one with fewer explains them better.
    return sorted(LANGUAGES, key=lambda code: (-evidence(code), len(LANGUAGES[code].accented)))
