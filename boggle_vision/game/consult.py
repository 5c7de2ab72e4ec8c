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
        reason = f"The players agreed that it {'counts' if votes[key] else 'does not count'}."
    elif rare and everyday:
        kind, reason = "rare", REASONS["rare"]
    elif rare:
        reason = _where_it_is_listed(key, lexicon)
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
        offensive=lexicon.is_offensive(key),
        own_senses=lexicon.own_senses(key),
    )


def _where_it_is_listed(key: str, lexicon: Lexicon) -> str:
    if not lexicon.is_builtin:
        return "Hardly anyone knows it, but it is in your dictionary."
    if glossary.commonness(key) == Commonness.WORD_GAMES:
        return "Hardly anyone knows it. It is only in long lists made for word games."
    return "Hardly anyone knows it, but it is in big dictionaries."
