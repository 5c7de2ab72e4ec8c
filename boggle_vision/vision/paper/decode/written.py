"""How a dictionary's words may be written, and which of them some bare letters may be."""

from bisect import bisect_left
from functools import lru_cache

from ....game.dictionary.lexicon import Lexicon
from ..words.recognise import bare

_IN_TWO = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})


def forms_of(key: str, lexicon: Lexicon) -> list[str]:
    """The usual first: füße, füsse as capitals have it, and fuesse as the dice do."""
    as_played = str.maketrans(dict(lexicon.played_in.played_as))
    usual = lexicon.spellings.get(key, ())
    others = (one.translate(table) for table in (_IN_TWO, as_played) for one in usual)
    forms = dict.fromkeys([*usual, *(one for one in others if lexicon.key(one) == key)])
    return list(forms) or [key]


def words_written(text: str, lexicon: Lexicon) -> list[str]:
    """With these bare letters. The keys are walked, since an index of all would take seconds."""
    keys, played = [text], _played_as(lexicon)
    if not played.keys().isdisjoint(text):
        keys = [""]
        for letter in text:
            longer = (key + more for key in keys for more in played.get(letter, (letter,)))
            keys = [key for key in longer if text.startswith(key) or _starts_a_word(key, lexicon)]
    forms = (one for key in keys if key in lexicon for one in forms_of(key, lexicon))
    return [one for one in forms if bare(one) == text]


@lru_cache(maxsize=2)
def accented_letters(lexicon: Lexicon) -> frozenset[str]:
    """Its language's, or where that is not given, those that its words have."""
    if lexicon.language:
        return frozenset(lexicon.played_in.accented)
    return frozenset(letter for letter in "".join(lexicon.spellings) if not letter.isascii())


@lru_cache(maxsize=2)
def _played_as(lexicon: Lexicon) -> dict[str, list[str]]:
    """For each bare letter that an accent can make another, all that it may be in a key."""
    played: dict[str, list[str]] = {}
    for letter in sorted(accented_letters(lexicon)):
        if lexicon.key(letter) != bare(letter):
            played.setdefault(bare(letter), [bare(letter)]).append(lexicon.key(letter))
    return played


def _starts_a_word(start: str, lexicon: Lexicon) -> bool:
    at = bisect_left(lexicon.words, start)
    return at < len(lexicon.words) and lexicon.words[at].startswith(start)
