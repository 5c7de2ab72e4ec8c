"""A game's dictionary, by its id. A word list is read from the store when it is first wanted."""

from ..base.errors import NotFoundError
from ..base.wording import say
from ..game.dictionary.dictionary_file import DictionaryFile
from ..game.dictionary.lexicon import Lexicon, own_lexicon
from ..records.dictionaries import built_in
from ..records.round import RoundRecord
from ..store.transaction import Transaction


class KnownDictionaries:
    def __init__(self) -> None:
        self._latest: tuple[str, Lexicon] | None = None

    def named(self, stored: Transaction, dictionary: str) -> Lexicon:
        """Raises `no-language` for a language whose pack is not here."""
        if language := built_in(dictionary):
            return Lexicon.builtin(language)
        if (own := stored.dictionaries.own(dictionary)) is None:
            raise no_dictionary()
        if (latest := self._latest) is None or latest[0] != dictionary:
            file = DictionaryFile(stored.dictionaries.entries(dictionary))
            latest = self._latest = dictionary, own_lexicon(file, own.language)
        return latest[1]

    def of_round(self, stored: Transaction, played: RoundRecord) -> Lexicon:
        """Where its word list is lost, what the round kept of it."""
        try:
            return self.named(stored, played.played_with)
        except NotFoundError:
            if played.dictionary is None:
                raise
            return played.dictionary.as_lexicon()


def no_dictionary() -> NotFoundError:
    hint = "Here, `boggle-vision game dictionaries` lists them."
    cause = say("That word list is not on this device.")
    return NotFoundError(cause, say("Choose another dictionary."), hint=hint)
