"""Get the handwriting models, and read the photos that waited for them."""

from contextlib import suppress
from dataclasses import dataclass

from ...base.errors import BoggleError, NotFoundError, NotNowError, SetupError, StorageError
from ...base.notices import notice
from ...records.evidence import Unread
from ..access import STALE_SECONDS, Caller, host
from ..operation import operation
from ..referee import Referee
from ..views.game import PaperProblem, paper_problem_for
from . import pages, table


@dataclass(frozen=True)
class Handwriting:
    problem: PaperProblem | None
    has_unread: bool  # some round, in any game, has a photo that waits


@dataclass(frozen=True)
class CaughtUp:
    notes: list[str]  # on the photos that could not be used after all


@operation(host, "GET /handwriting")
def show_handwriting(referee: Referee, caller: Caller) -> Handwriting:
    problem = paper_problem_for(caller, referee.reader.paper_problem())
    with referee.store.reading() as stored:
        return Handwriting(problem, bool(stored.photos.rounds_with_unread()))


@operation(host, "POST /handwriting")
def get_handwriting(referee: Referee, caller: Caller) -> CaughtUp:
    """Download the models unless they are here, and read every photo that has waited for them."""
    if referee.reader.paper_problem():
        referee.reader.fetch_models()
    with referee.store.writing() as stored:
        for game_id in stored.summaries(referee.clock() - STALE_SECONDS):
            stored.mark_changed(game_id, None)  # their phones may now send paper
    return CaughtUp(read_unread(referee))


def read_unread(referee: Referee) -> list[str]:
    """It downloads nothing. Returns a note on each photo that could not be used."""
    with referee.store.reading() as stored:
        rounds = stored.photos.rounds_with_unread()
    notes = []
    for game_id, number in rounds if not referee.reader.paper_problem() else ():
        for unread in _unread_in(referee, game_id, number):
            try:
                _read(referee, game_id, number, unread)
            except (SetupError, StorageError):
                raise
            except NotNowError:  # the timer runs again
                continue
            except BoggleError as error:
                notes.append(f"{notice('kept-in-vain', number=number)} {error}")
            with suppress(NotFoundError), referee.changing_round(game_id, number) as edit:
                evidence = edit.play.record.evidence
                evidence.unread = [one for one in evidence.unread if one != unread]
    return notes


def _unread_in(referee: Referee, game_id: str, number: int) -> list[Unread]:
    with suppress(NotFoundError, StorageError), referee.store.reading() as stored:
        return stored.round(game_id, number).evidence.unread
    return []  # a game that is deleted or damaged holds up no other


def _read(referee: Referee, game_id: str, number: int, unread: Unread) -> None:
    with referee.store.reading() as stored:
        copies = [stored.photos.read(game_id, photo) for photo in unread.photos]
    if unread.table_photo:
        table.read_kept(referee, game_id, number, unread.table_photo, copies)
    else:
        pages.read_kept(referee, game_id, number, unread, copies)
