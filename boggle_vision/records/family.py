"""What a family chooses for a game, and keeps for the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from ..base.errors import BoggleError
from ..base.text import clean_name, same_name
from ..base.wording import say
from ..game.points import PointsTable
from ..game.rules import EDITIONS, Handicap, Rules
from .dictionaries import ENGLISH
from .fields import ID, LENGTH, MOMENT, SECONDS, Record


@dataclass(kw_only=True)
class HouseRules(Record):
    """What is left unset comes from the edition."""

    size: Literal[4, 5, 6] = 4  # the edition; where a round's board differs, that decides
    seconds: int | None = field(default=None, metadata=SECONDS)
    min_length: int | None = field(default=None, metadata=LENGTH)
    points: str | None = None
    shared_words_score: bool = False
    bracket_endings: bool = True
    everyday: bool = False

    def __post_init__(self) -> None:
        if self.points is not None:
            self.points = str(PointsTable.parse(self.points))

    @property
    def round_seconds(self) -> int:
        return self.seconds or EDITIONS[self.size].seconds

    def as_rules(self) -> Rules:
        return Rules(
            min_length=self.min_length,
            points=PointsTable.parse(self.points) if self.points else None,
            shared_words_score=self.shared_words_score,
            bracket_endings=self.bracket_endings,
            everyday=self.everyday,
        )


@dataclass(kw_only=True)
class Player(Record):
    name: str
    min_length: int | None = field(default=None, metadata=LENGTH)
    keeps_shared: bool = False

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)

    @property
    def handicap(self) -> Handicap:
        return Handicap(min_length=self.min_length, keeps_shared=self.keeps_shared)


Named = TypeVar("Named", bound=Player)


def player_called(name: str, players: Sequence[Named]) -> Named:
    for player in players:
        if same_name(player.name, clean_name(name)):
            return player
    remedy = say("The players are {names}.", names=", ".join(player.name for player in players))
    raise BoggleError("unknown-player", say("Nobody is called {name}.", name=name), remedy)


@dataclass(frozen=True, kw_only=True)
class NameChange(Record):
    """A renaming or a merge. It is kept so that an older backup does not undo it."""

    old: str
    new: str
    at: float = field(metadata=MOMENT)

    def __post_init__(self) -> None:
        clean_name(self.new)

    def applied_to(self, name: str) -> str:
        return self.new if same_name(name, self.old) else name


@dataclass(kw_only=True)
class Family(Record):
    players: list[Player] = field(default_factory=list)
    rules: HouseRules = field(default_factory=HouseRules)
    dictionary: str | None = field(default=None, metadata=ID)  # the last that it chose
    remembered: dict[str, dict[str, bool]] = field(default_factory=dict)  # votes, by language
    name_changes: list[NameChange] = field(default_factory=list)  # oldest first

    def __post_init__(self) -> None:
        # Names that once differed by an unseen character are now one.
        self.players = list({one.name.casefold(): one for one in self.players}.values())

    @property
    def usual_dictionary(self) -> str:
        return self.dictionary or ENGLISH

    def rulings_in(self, language: str) -> dict[str, bool]:
        """To read or to change."""
        return self.remembered.setdefault(language, {})

    def player(self, name: str) -> Player:
        """The player of that name, with their handicap, or else a new one."""
        new = Player(name=name)
        return next((one for one in self.players if same_name(one.name, new.name)), new)

    def knows(self, name: str) -> bool:
        return any(same_name(one.name, name) for one in self.players)

    def rename(self, change: NameChange) -> None:
        """Where both are known, the one who has the new name stays, with their handicap."""
        if self.knows(change.new) and not same_name(change.old, change.new):
            self.players = [one for one in self.players if not same_name(one.name, change.old)]
        for player in self.players:
            player.name = change.applied_to(player.name)

    def remember(self, player: Player) -> None:
        by_name = {one.name.casefold(): one for one in self.players}
        by_name[player.name.casefold()] = Player(
            name=player.name, min_length=player.min_length, keeps_shared=player.keeps_shared
        )
        self.players = list(by_name.values())

    def welcome(self, player: Player) -> None:
        """Remember a player whom the family does not know. A known one keeps their handicap."""
        if not self.knows(player.name):
            self.remember(player)
