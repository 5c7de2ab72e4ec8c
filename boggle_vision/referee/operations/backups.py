"""Back up, and restore."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import IO, Literal, TypeAlias

from ...base.errors import BoggleError, LimitError, StorageError
from ...base.notices import Notice, notice, worded
from ...base.text import same_name
from ...records.dictionaries import OwnDictionary
from ...records.family import Family, HouseRules, NameChange
from ...records.pad import GameSummary, Tally, summarise, tally
from ...store.backup_archive import bad_backup
from ...store.backup_reader import Backup
from ...store.backup_writer import BackedUp, write_backup
from ...store.convert import BadRecordError
from ...store.failures import DAMAGED
from ...store.rescue import reading_as_it_is
from ...store.source import CurrentDatabase, WholeGame, copy_game
from ...store.transaction import Transaction
from ..access import Caller, host
from ..differences import differences
from ..operation import SentFile, operation
from ..referee import Referee

DictionaryOutcome: TypeAlias = Literal["none", "restored", "same", "kept-yours"]


@dataclass(frozen=True)
class DifferingGame:
    game: str
    rounds: list[int]  # that differ, or that only one copy has
    here: GameSummary | None  # None where it is damaged
    in_backup: GameSummary


@dataclass(frozen=True)
class Restored:
    added: int
    already_here: int
    dictionary: DictionaryOutcome
    message: str
    replaced: int
    differing: list[DifferingGame]  # among those already here, which stay as they are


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
def restore(referee: Referee, caller: Caller, upload: IO[bytes], take: str = "") -> Restored:
    """Add all of a backup, or nothing. A game that is here already stays, however it differs.

    `take` names those, set apart by commas, that are to give way to the backup's copy.
    """
    taken = set(take.split(","))
    with referee.store.reading() as stored:
        family = stored.settings.family()
        backup = Backup(upload, stored.dictionaries.own(family.dictionary))
        since = [one for one in family.name_changes if one not in backup.family().name_changes]
        here = list(filter(stored.has_game, backup.game_ids()))
        differing = list(filter(None, (_compared(stored, backup, one, since) for one in here)))
    replaced = [one.game for one in differing if one.game in taken]
    wanted = [one for one in backup.game_ids() if one not in here] + replaced
    # Scoring is the slow part, and must not hold up a game that is being played.
    tallies = {game_id: _tallies(backup.whole_game(game_id)) for game_id in wanted}
    with referee.store.writing() as stored:
        family, backed_up = stored.settings.family(), backup.family()
        is_fresh = not (stored.game_ids() or family.dictionary)
        _merge_family(family, backed_up, since)
        new = [one for one in wanted if one in replaced or not stored.has_game(one)]
        for game_id in new:
            whole = _with_present_names(backup.whole_game(game_id), since)
            in_its_place = stored.replacing_game(game_id) if game_id in replaced else nullcontext()
            with in_its_place, _refused_if_unusable():
                copy_game(backup, whole, stored, whole.game.started, tallies[game_id])
            for seat in whole.game.seats:
                family.welcome(seat)
        _merge_hands(stored, backup, {game_id: len(tallies[game_id]) for game_id in new}, since)
        lists, kept = _merge_dictionaries(stored, backup)
        if is_fresh and stored.dictionaries.has(backed_up.dictionary or ""):
            family.dictionary = backed_up.dictionary
        stored.settings.save_family(family)
    added, left = len(new) - len(replaced), [one for one in differing if one.game not in taken]
    same = len(backup.game_ids()) - len(new) - len(left)
    told = [*_games_notices(added, same, len(replaced), len(left))]
    for own in kept:
        use = "restored" if own.id == family.dictionary else "kept"
        told.append(notice(f"dictionary-{use}", count=own.words))
    outcome = _outcome(lists, kept, family)
    return Restored(added, same + len(left), outcome, " ".join(worded(told)), len(replaced), left)


def _compared(
    stored: Transaction, backup: Backup, game_id: str, since: Sequence[NameChange]
) -> DifferingGame | None:
    here, rounds = None, list[int]()
    try:
        theirs = _with_present_names(backup.whole_game(game_id), since)
        if not (found := differences(CurrentDatabase(stored).whole_game(game_id), theirs)):
            return None
        game, rounds = stored.game(game_id), found.rounds
        here = summarise(game, stored.pad(game_id), stored.feats(game))
    except StorageError as error:
        if error.code != DAMAGED:
            raise
    theirs = _with_present_names(backup.whole_game(game_id), since)
    tallies = _tallies(theirs)
    there = summarise(theirs.game, [one.line for one in tallies], [one.feats for one in tallies])
    return DifferingGame(game_id, rounds, here, there)


def _games_notices(added: int, same: int, replaced: int, left: int) -> Iterator[Notice]:
    if added or same or not (replaced or left):
        yield notice("restored", count=added, here=same)
    if replaced:
        yield notice("games-replaced", count=replaced)
    if left:
        yield notice("games-differ", count=left)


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


def _with_present_names(whole: WholeGame, changes: Sequence[NameChange]) -> WholeGame:
    """Somebody else may since have taken a name, in a later game or in this one."""
    game = whole.game
    given_up = [name for seat in game.seats for name in seat.former_names]
    for change in changes:
        if game.started <= change.at and not any(same_name(change.old, one) for one in given_up):
            game.rename(change)
    return whole


def _merge_family(family: Family, other: Family, since: Sequence[NameChange]) -> None:
    """Take in a backup's settings, wherever the family has none of its own."""
    news = [one for one in other.name_changes if one not in family.name_changes]
    news = [one for one in news if not family.knows(one.old)]  # or it is of somebody else
    family.name_changes = sorted([*family.name_changes, *news], key=lambda one: one.at)
    for change in since:
        other.rename(change)
    for player in other.players:
        family.welcome(player)
    for language, votes in other.remembered.items():
        family.remembered[language] = votes | family.rulings_in(language)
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


def _merge_dictionaries(stored: Transaction, backup: Backup) -> tuple[int, list[OwnDictionary]]:
    """Returns how many word lists it offers, and those of them that were not offered here."""
    offered, kept = 0, []
    for own, entries in backup.dictionaries():
        here = stored.dictionaries.own(own.id)
        # One that has been replaced here by a later list is as good as offered.
        is_offered = here and stored.dictionaries.own(stored.dictionaries.in_place_of(own.id))
        is_news = not (own.is_retired or is_offered)
        if is_news or not here:
            stored.dictionaries.add(own, entries)
        offered += not own.is_retired
        kept += [own] if is_news else []
    return offered, kept


def _outcome(lists: int, kept: Sequence[OwnDictionary], family: Family) -> DictionaryOutcome:
    if not kept:
        return "same" if lists else "none"
    return "restored" if any(own.id == family.dictionary for own in kept) else "kept-yours"
