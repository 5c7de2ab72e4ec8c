"""In versions 1 and 2 a family had one dictionary, by which it played every round to come."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from ..game.dictionary.dictionary_file import DictionaryFile
from ..game.dictionary.language import Code
from ..records.dictionaries import ENGLISH, LOST, OwnDictionary, built_in
from ..records.round import RoundRecord
from .old_sentences import notices_in
from .source import WholeGame


class OldDictionary:
    """With no entries, it is the built-in one. `family` is the family's record as it was."""

    def __init__(self, entries: Sequence[str], family: str | bytes) -> None:
        self.entries, self._family = entries, family

    @cached_property
    def own(self) -> OwnDictionary | None:
        language: Code | None = None
        notices = []
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            old = json.loads(self._family)
            language = built_in(old.get("language"))
            notices = notices_in(old.get("dictionary_warnings", ()))
        shape = tuple(one for one in notices if one.code != "accents")
        file = DictionaryFile(list(self.entries), shape)
        return OwnDictionary.of(file, language) if self.entries else None

    def named_in(self, whole: WholeGame) -> WholeGame:
        """The game as it would have gone on."""
        game = replace(whole.game, dictionary=self.own.id if self.own else ENGLISH)
        return WholeGame(game, (name_dictionary(played, self.own) for played in whole.rounds))


def away_from_its_family(whole: WholeGame, own: OwnDictionary | None) -> WholeGame:
    """A game that was backed up alone goes on in the language of its last scored round.

    `own` is the list that is in use where it is restored.
    """
    rounds = list(whole.rounds)
    said = next((played.dictionary for played in reversed(rounds) if played.dictionary), None)
    dictionary = own.id if own else ENGLISH
    if said and not (own and said.source == "own" and said.language == own.language):
        dictionary = said.language or ENGLISH
    for played in rounds:
        if played.dictionary:
            name_dictionary(played, own)
        else:
            played.played_with = dictionary
    return WholeGame(replace(whole.game, dictionary=dictionary), rounds)


def name_dictionary(played: RoundRecord, own: OwnDictionary | None) -> RoundRecord:
    said = played.dictionary
    if said and said.source == "own":
        played.played_with = own.id if own and own.language == said.language else LOST
    else:
        played.played_with = own.id if own and not said else ENGLISH
    return played
