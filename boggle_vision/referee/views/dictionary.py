"""A dictionary, as it is offered and named. None of its words is needed for that."""

from dataclasses import dataclass

from ...base.notices import worded
from ...base.wording import say
from ...game.dictionary.lexicon import Lexicon
from ...game.dictionary.pack import is_installed
from ...records.dictionaries import NO_LANGUAGE, built_in
from ...store.transaction import Transaction


@dataclass(frozen=True)
class DictionaryView:
    id: str
    language: str  # its BCP 47 code, which is `und` for a word list in none that is known
    name: str | None  # None for a language's own, which goes by the language's name
    is_here: bool = True  # or else its pack must be fetched first, or it is a list that is lost
    knows_rarity: bool = True  # so that "everyday words only" applies
    words: int | None = None  # of a word list
    is_as_written: bool = False  # a word list that was given no language
    warnings: tuple[str, ...] = ()


def dictionary_view(stored: Transaction, dictionary: str) -> DictionaryView:
    if language := built_in(dictionary):
        return DictionaryView(dictionary, language, None, is_installed(language))
    unnamed = say("Your own dictionary")
    if (own := stored.dictionaries.own(dictionary)) is None:
        return DictionaryView(dictionary, NO_LANGUAGE, unnamed, is_here=False, knows_rarity=False)
    return DictionaryView(
        id=dictionary,
        language=own.tag,
        name=own.name or unnamed,
        knows_rarity=own.tag != NO_LANGUAGE
        and Lexicon((), language=built_in(own.tag)).knows_rarity,
        words=own.words,
        is_as_written=own.language is None,
        warnings=worded(own.notices),
    )
