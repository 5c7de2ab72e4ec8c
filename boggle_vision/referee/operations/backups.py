"""Back up, and restore."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import IO, Literal, TypeAlias

from ...base.errors import BoggleError, LimitError, StorageError
from ...base.notices import notice, worded
from ...base.text import same_name
from ...game.dictionary.dictionary_file import DictionaryFile
from ...game.dictionary.language import Code
from ...game.standings import PadRow
from ...records.family import Family, HouseRules, NameChange
from ...records.game import Game
from ...records.pad import Tally, tally
from ...store.backup_archive import bad_backup
from ...store.backup_reader import Backup
from ...store.backup_writer import BackedUp, write_backup
from ...store.convert import BadRecordError
from ...store.rescue import reading_as_it_is
from ...store.source import CurrentDatabase, WholeGame, copy_game
from ...store.transaction import Transaction
from ..access import Caller, host
from ..operation import SentFile, operation
from ..referee import Referee

DictionaryOutcome: TypeAlias = Literal["none", "restored", "same", "kept-yours"]


@dataclass(frozen=True)
class Restored:
    added: int
    already_here: int
    dictionary: DictionaryOutcome
    message: str
    with_more_rounds: int  # of those already here, the games that the backup has more of


@operation(host, "GET /backup", "application/zip")
def back_up(referee: Referee, caller: Caller, out: IO[bytes], game: str = "") -> SentFile:
    """One game, or everything."""
    with referee.store.reading() as stored:
        done = write_backup(out, CurrentDatabase(stored), game or None)
    return SentFile(f"boggle-{date.fromtimestamp(referee.clock())}.zip", list(worded(done.notices)))


def back_up_folder(folder: Path, out: IO[bytes], game_id: str | None, scratch: Path) -> BackedUp:
    """The same, for whoever holds the data folder, even when no referee could open it."""
    with reading_as_it_is(folder, scratch) as source:
        return write_backup(out, source, game_id)


@operation(host, "POST /backup")
def restore(referee: Referee, caller: Caller, upload: IO[bytes]) -> Restored:
    """Add all of a backup, or nothing. What is here already is never overwritten."""
    backup = Backup(upload)
    with referee.store.reading() as stored:
        here = {one: stored.pad(one) for one in backup.game_ids() if stored.has_game(one)}
    missing = [game_id for game_id in backup.game_ids() if game_id not in here]
    behind = sum(_has_gone_on(backup.whole_game(game_id), pad) for game_id, pad in here.items())
    # Scoring is the slow part, and must not hold up a game that is being played.
    tallies = {game_id: _tallies(backup.whole_game(game_id)) for game_id in missing}
    with referee.store.writing() as stored:
        family, backed_up = stored.settings.family(), backup.family()
        since = [one for one in family.name_changes if one not in backed_up.name_changes]
        _merge_family(family, backed_up, since)
        new = [game_id for game_id in missing if not stored.has_game(game_id)]
        for game_id in new:
            whole = backup.whole_game(game_id)
            _bring_names_up_to_date(whole.game, since)
            with _refused_if_unusable():
                copy_game(backup, whole, stored, whole.game.started, tallies[game_id])
            for seat in whole.game.seats:
                family.welcome(seat)
        stored.settings.save_family(family)
        _merge_hands(stored, backup, {game_id: len(tallies[game_id]) for game_id in new}, since)
        outcome = _merge_dictionary(stored, backup.dictionary(), backup.family().language)
    already_here = len(backup.game_ids()) - len(new)
    told = [
        notice("restored", count=len(new), here=already_here),
        notice(f"dictionary-{outcome}", count=len(backup.dictionary())),
        *([notice("more-rounds", count=behind)] if behind else []),
    ]
    return Restored(len(new), already_here, outcome, " ".join(worded(told)), behind)


def _has_gone_on(backed_up: WholeGame, pad_here: Sequence[PadRow]) -> bool:
    """As when a game was moved to another device, played there, and is now brought back."""
    scored_here = sum(line.points is not None for line in pad_here)
    return sum(bool(played.closed) for played in backed_up.rounds) > scored_here


def _tallies(whole: WholeGame) -> list[Tally]:
    with _refused_if_unusable():
        return [tally(whole.game, played) for played in whole.rounds]


@contextmanager
def _refused_if_unusable() -> Iterator[None]:
    """A round may be well formed, and still be past a limit or impossible to score."""
    try:
        yield
    except (LimitError, StorageError):
        raise
    except (BadRecordError, BoggleError):
        raise bad_backup() from None


def _bring_names_up_to_date(game: Game, changes: Sequence[NameChange]) -> None:
    """Somebody else may since have taken a name, in a later game or in this one."""
    given_up = [name for seat in game.seats for name in seat.former_names]
    for change in changes:
        if game.started <= change.at and not any(same_name(change.old, one) for one in given_up):
            game.rename(change)


def _merge_family(family: Family, other: Family, since: Sequence[NameChange]) -> None:
    """Take in a backup's settings, wherever the family has none of its own."""
    news = [one for one in other.name_changes if one not in family.name_changes]
    news = [one for one in news if not family.knows(one.old)]  # or it is of somebody else
    family.name_changes = sorted([*family.name_changes, *news], key=lambda one: one.at)
    for change in since:
        other.rename(change)
    for player in other.players:
        family.welcome(player)
    family.rulings = other.rulings | family.rulings
    if family.rules == HouseRules():
        family.rules = other.rules


def _merge_hands(
    stored: Transaction, backup: Backup, new_rounds: Mapping[str, int], since: Sequence[NameChange]
) -> None:
    """Lessons, and what the games that have just been added taught."""
    for writing in backup.all_writings():
        _, game_id, number = writing.origin
        is_due = game_id is None or 0 < (number or 0) <= new_rounds.get(game_id, 0)
        if is_due and not stored.hands.writer_of(writing.origin):
            writer = writing.player
            for change in since:
                writer = change.applied_to(writer) if writing.made <= change.at else writer
            stored.hands.put(replace(writing, player=writer))


def _merge_dictionary(
    stored: Transaction, words: list[str], language: Code | None
) -> DictionaryOutcome:
    if not words:
        return "none"
    if own := stored.settings.dictionary():
        return "same" if set(own) == set(words) else "kept-yours"
    stored.settings.save_dictionary(DictionaryFile(words), language)
    return "restored"
