"""Who is asking, and what each may do. Every operation names one of these permits."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from hmac import compare_digest
from typing import TypeAlias

from ..base.errors import NoLinkError, NotAllowedError
from ..base.wording import say
from ..records.lists import BY_CODE, ListSummary, Role, Word
from .referee import Referee

STALE_SECONDS = 6 * 3600  # an open round that nobody has touched for this long was abandoned


@dataclass(frozen=True)
class Caller:
    """The host, a seated player, or a guest who holds only the joining link, and watches."""

    is_host: bool = False
    game_id: str | None = None  # the one game that a player's or a guest's link opens
    seat_id: str | None = None
    by_name: str | None = None  # marks the phone that took the seat by its name, as anyone can

    @property
    def role(self) -> Role:
        return "host" if self.is_host else "player"

    @property
    def holder(self) -> str:
        """Which of a seat's holders this is. The host is none."""
        return "" if self.is_host else self.by_name or BY_CODE


@dataclass(frozen=True)
class Seen:
    """Whose entries on one list somebody may see."""

    roles: tuple[Role, ...]
    holder: str = ""  # among players' entries; blank for anyone's

    def is_holder(self, holder: str) -> bool:
        return not self.holder or holder in ("", self.holder)

    def entry(self, role: Role | None, holder: str) -> bool:
        return role in self.roles and self.is_holder(holder)

    def word(self, word: Word) -> bool:
        return self.entry(word.entered_by, word.holder)

    def all_of(self, one: ListSummary) -> bool:
        return set(one.roles) <= set(self.roles) and all(map(self.is_holder, one.holders))


HOST = Caller(is_host=True)

Arguments: TypeAlias = Mapping[str, object]  # an operation's, by name
Permit: TypeAlias = Callable[[Referee, Caller, Arguments], None]


def identify(referee: Referee, token: str) -> Caller:
    """`token` is the host's key, or GAME.KEY from a seat's or a joining link."""
    token = token if token.isascii() else ""
    if compare_digest(token, referee.host_key):
        return HOST
    game_id, _, key = token.partition(".")
    with referee.store.reading() as stored:
        if not stored.has_game(game_id):  # a deleted rematch's key still opens the game before it
            game_id = stored.links.game_opened_by(key) or game_id
        links = stored.links.of(game_id)
    for seat_id, link in links.items():
        if link.name_key and compare_digest(key.encode(), link.name_key.encode()):
            return Caller(game_id=game_id, seat_id=seat_id, by_name=link.name_holder)
        if compare_digest(key.encode(), link.code.encode()):
            if seat_id and not link.code_used:
                _take_off_offer(referee, game_id, seat_id)
            return Caller(game_id=game_id, seat_id=seat_id or None)
    raise NoLinkError


def _take_off_offer(referee: Referee, game_id: str, seat_id: str) -> None:
    with referee.store.writing() as stored:
        if link := stored.links.of(game_id).get(seat_id):
            stored.links.change(game_id, seat_id, replace(link, code_used=True))


def seen_by(caller: Caller, seat_id: str, closed: bool) -> Seen:
    if closed:
        return Seen(("host", "player"))
    if caller.is_host:
        return Seen(("host",))
    if caller.seat_id != seat_id:
        return Seen(())
    return Seen(("player",) if caller.by_name else ("host", "player"), caller.holder)


def anyone(_: Referee, __: Caller, ___: Arguments) -> None:
    """Whoever has a link."""


def host(_: Referee, caller: Caller, __: Arguments) -> None:
    if not caller.is_host:
        cause = say("Only the host can do that.")
        raise NotAllowedError(cause, say("Ask whoever started the game."))


def invited(_: Referee, caller: Caller, arguments: Arguments) -> None:
    if not caller.is_host and caller.game_id != arguments["game_id"]:
        raise NotAllowedError(say("Your link is for another game."), say("Scan this game's code."))


def seated(referee: Referee, caller: Caller, arguments: Arguments) -> None:
    invited(referee, caller, arguments)
    if not (caller.is_host or caller.seat_id):
        raise NotAllowedError(say("You have no seat in this game."), say("Join it first."))


def list_owner(referee: Referee, caller: Caller, arguments: Arguments) -> None:
    seated(referee, caller, arguments)
    if not caller.is_host and caller.seat_id != arguments["seat_id"]:
        cause = say("That is another player's list.")
        raise NotAllowedError(cause, say("You can change only your own."))


def between_rounds(referee: Referee, caller: Caller, _: Arguments) -> None:
    """The host at any time, and others while no round is live in any game."""
    if not caller.is_host and is_round_live(referee, caller.game_id):
        cause = say("Words cannot be checked during a round.")
        raise NotAllowedError(cause, say("Wait for the results."))


def is_round_live(referee: Referee, however_old: str | None = None) -> bool:
    """In any game that has not been abandoned, or in the game `however_old`."""
    with referee.store.reading() as stored:
        games = stored.summaries(referee.clock() - STALE_SECONDS, also=however_old)
    return any(game and game.live for game in games.values())
