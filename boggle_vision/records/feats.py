"""What a player's words came to, in a round or a game. Awards and records are made of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game.dictionary.commonness import Commonness
from ..game.dictionary.lexicon import Lexicon
from ..game.verdict import Verdict
from .fields import Record

# A spelling that is merely not the standard one earns nothing.
_RARITY = {Commonness.KNOWN: 1, Commonness.RARE: 2, Commonness.WORD_GAMES: 3}


@dataclass(frozen=True, kw_only=True)
class Feats(Record):
    """An offensive word or an unsure reading counts in every number, but is never named."""

    found: int = 0  # real words, shared or not
    shared: int = 0  # of those
    most_letters: int = 0
    longest: str = ""  # of those that may be named
    rarity: int = 0  # of the rarest, where 0 is a common word's
    rarest: str = ""  # empty where none that is so rare may be named

    @property
    def true_longest(self) -> str:
        """Empty where a longer one may not be named."""
        return self.longest if len(self.longest) == self.most_letters else ""

    @classmethod
    def of(cls, words: Sequence[Verdict], lexicon: Lexicon) -> "Feats":
        real = (word for word in words if word.verdict in ("valid", "shared"))
        return cls.together([cls._of_word(word, lexicon) for word in real])

    @classmethod
    def together(cls, parts: Sequence["Feats"]) -> "Feats":
        rarity = max((one.rarity for one in parts), default=0)
        return cls(
            found=sum(one.found for one in parts),
            shared=sum(one.shared for one in parts),
            most_letters=max((one.most_letters for one in parts), default=0),
            longest=max((one.longest for one in parts), key=len, default=""),
            rarity=rarity,
            rarest=max((one.rarest for one in parts if one.rarity == rarity), key=len, default=""),
        )

    @classmethod
    def _of_word(cls, word: Verdict, lexicon: Lexicon) -> "Feats":
        key = lexicon.key(word.word)
        named = word.word if word.sure and not lexicon.is_offensive(key) else ""
        known = lexicon.commonness(key)
        rarity = 0 if known is None else _RARITY.get(known, 0)
        return cls(
            found=1,
            shared=int(bool(word.shared_with)),
            most_letters=len(word.word),
            longest=named,
            rarity=rarity,
            rarest=named if rarity else "",
        )
