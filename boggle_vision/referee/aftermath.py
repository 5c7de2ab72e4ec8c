"""What follows a change to a stored round's pages. It is slow, so no transaction waits for it."""

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from ..base.errors import BoggleError
from ..store.hands import Origin, Writing
from .round import paper, settling

if TYPE_CHECKING:
    from .referee import Referee


def reconsider(referee: "Referee", game_id: str, number: int, photos: Collection[str]) -> None:
    """Decide those pages' doubts again, with all that is now known."""
    read = []
    for page in settling.to_reconsider(referee.read_round(game_id, number), photos):
        with suppress(BoggleError):  # without the models or the photo, the doubts stay
            read.append((page, referee.page(game_id, page.photo).read(page.clues).words))
    if not read:
        return
    with referee.changing_round(game_id, number) as edit:
        for (seat, photo, clues), words in read:
            now = paper.clues_for(edit.play, seat, photo)
            if (now.board, now.answers) == (clues.board, clues.answers):
                paper.take_decisions(edit.play.list_of(seat), seat, photo, words)


def learn_hands(referee: "Referee", game_id: str, number: int, photos: Collection[str]) -> None:
    """Keep what those pages now show of their writers' hands, in place of what they showed."""
    play = referee.read_round(game_id, number)
    taught = {photo: settling.vouched_for(play, photo) for photo in photos}
    specimens = {}
    for photo, vouched in taught.items():
        with suppress(BoggleError):
            specimens[photo] = referee.page(game_id, photo).specimens(vouched[1]) if vouched else []
    with referee.changing_round(game_id, number) as edit:
        hands, closed_at = edit.stored.hands, edit.play.record.closed_at or 0
        members = {player.name.casefold() for player in edit.stored.settings.family().players}
        for photo, vouched in taught.items():
            if settling.vouched_for(edit.play, photo) != vouched:
                continue  # whoever changed it meanwhile does this too
            hands.drop(origin := Origin(photo, game_id, number))
            seat = vouched[0] if vouched and vouched[0].name.casefold() in members else None
            if seat and not hands.was_forgotten_since(game_id, seat.id, closed_at):
                hands.put(Writing(seat.name, origin, closed_at, specimens.get(photo, ())))
