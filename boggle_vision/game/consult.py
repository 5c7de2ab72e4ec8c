"""What the table and the dictionary say of a word, whatever the board."""

from collections.abc import Mapping

from .dictionary import glossary
from .dictionary.commonness import Commonness
from .dictionary.lexicon import Lexicon, ruling_by_spelling
from .verdict import REASONS, Kind, Verdict


def consult(key: str, votes: Mapping[str, bool], lexicon: Lexicon, everyday: bool) -> Verdict:
    """`votes` say whether the table allowed each word that it voted on."""
    is_voted_on = key in votes and not ruling_by_spelling(key)
    kind: Kind = lexicon.ruling(key)
    rare = kind == "valid" and not is_voted_on and lexicon.is_rare(key)
    if is_voted_on:
        kind = "valid" if votes[key] else "denied"
        reason = f"The table {'allowed' if votes[key] else 'denied'} it."
    elif rare and everyday:
        kind, reason = "rare", f"{_what_vouches_for(key, lexicon)} {REASONS['rare']}"
    elif rare:
        reason = _what_vouches_for(key, lexicon)
    elif kind == "not-a-word" and lexicon.is_builtin and (usual := glossary.usual_form(key)):
        reason = f"It is not in the dictionary: {usual}."
    else:
        reason = REASONS[kind]
    return Verdict(
        word=key,
        verdict=kind,
        reason=reason,
        overruled=is_voted_on,
        rare=rare,
        own_senses=lexicon.own_senses(key),
    )


def _what_vouches_for(key: str, lexicon: Lexicon) -> str:
    if not lexicon.is_builtin:
        return "It is a rare word, but it is in your dictionary."
    if glossary.commonness(key) == Commonness.WORD_GAMES:
        return "It is a rare word: only the long lists made for word games vouch for it."
    return "It is a rare word, found in large dictionaries."
