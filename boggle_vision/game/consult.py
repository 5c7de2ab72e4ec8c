"""What the table and the dictionary say of a word, whatever the board."""

from collections.abc import Mapping

from ..base.wording import say
from .dictionary.commonness import Commonness
from .dictionary.lexicon import Lexicon, ruling_by_spelling
from .verdict import REASONS, Kind, Verdict


def reason_for(kind: Kind, lexicon: Lexicon) -> str:
    if kind == "contraction" and lexicon.language not in (None, "en"):  # AUTO'S is one word
        return say("It has an apostrophe in it, so it does not count.")
    return say(REASONS[kind])


def consult(key: str, votes: Mapping[str, bool], lexicon: Lexicon, everyday: bool) -> Verdict:
    """`votes` say whether the table allowed each word that it voted on."""
    is_voted_on = key in votes and not ruling_by_spelling(key)
    kind: Kind = lexicon.ruling(key)
    rare = kind == "valid" and not is_voted_on and lexicon.is_rare(key)
    pack = lexicon.pack
    if is_voted_on and votes[key]:
        kind, reason = "valid", say("The players agreed that it counts.")
    elif is_voted_on:
        kind, reason = "denied", say("The players agreed that it does not count.")
    elif rare and everyday:
        kind, reason = "rare", say(REASONS["rare"])
    elif rare:
        reason = _where_it_is_listed(key, lexicon)
    elif kind == "not-a-word" and lexicon.is_builtin and pack and (usual := pack.usual_form(key)):
        reason = say("It is not in the dictionary: {usual_form}.", usual_form=usual)
    else:
        reason = reason_for(kind, lexicon)
    return Verdict(
        word=key,
        verdict=kind,
        reason=reason,
        overruled=is_voted_on,
        rare=rare,
        offensive=lexicon.is_offensive(key),
        own_senses=lexicon.own_senses(key),
        glossary=pack.code if pack else None,
    )


def _where_it_is_listed(key: str, lexicon: Lexicon) -> str:
    if not lexicon.is_builtin:
        return say("Hardly anyone knows it, but it is in your dictionary.")
    if lexicon.commonness(key) == Commonness.WORD_GAMES:
        return say("Hardly anyone knows it. It is only in long lists made for word games.")
    return say("Hardly anyone knows it, but it is in big dictionaries.")
