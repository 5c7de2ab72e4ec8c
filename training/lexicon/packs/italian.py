"""Italian joins pronouns to its verbs, which makes three million forms that are not playable."""

import copy
import re
from functools import cache
from typing import Any

from .usage import lemmas

_PRONOUNS = r"(?:[mtcvs]e|glie|[mtcv]i)?(?:[mtcvs]i|l[aeio]|ne|gli)$"
_JOINING_FLAGS, _VERB_FLAGS = "DEIKLMbchjlmv", "ABCPVZftzÀ"
_HOSTS = r"(?:[aeiou]r|ndo|nt[ei]|va|mo|te)"


def without_pronouns(aff: Any) -> Any:
    """The same flags make plain forms too, so it is the rules that are taken out."""
    # A joining rule that adds nothing only clips the verb, as mangiar for mangiare.
    barred = dict.fromkeys(_JOINING_FLAGS, f"^$|{_PRONOUNS}")
    barred |= dict.fromkeys(_VERB_FLAGS, _HOSTS + _PRONOUNS)
    plain = copy.copy(aff)
    plain.SFX = aff.SFX | {
        flag: [rule for rule in aff.SFX[flag] if not re.search(pattern, rule.add)]
        for flag, pattern in barred.items()
    }
    plain.SFX["È"] = plain.SFX["f"]  # sedere and its kind ask for rules under the wrong flag
    return plain


def is_no_verb(word: str) -> bool:
    """Hunspell saves an entry by taking GENERALE for genera with le, and MORTE for mor with te."""
    lemma = lemmas("it").get(word, word if word in _headwords() else "")
    return bool(lemma) and not (
        lemma != word and lemma.endswith(("are", "ere", "ire", "rre", "rsi"))
    )


def has_a_pronoun(stem: str) -> bool:
    """Of an entry with no forms, such as dammelo and ravvedendosi."""
    found = re.fullmatch(rf"(.*[ae]ndo|.*[aei]r|(?:d[ai]|fa|sta|va)[mtcln])({_PRONOUNS})", stem)
    if not found or stem.endswith("rsi") or is_no_verb(stem):
        return False
    host = found[1]
    return host + "e" in _headwords() if host.endswith("r") else host[-1] in ("o", found[2][0])


@cache
def _headwords() -> frozenset[str]:
    return frozenset(lemmas("it").values())
