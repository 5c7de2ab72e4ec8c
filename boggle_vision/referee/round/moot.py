"""The unclear dice and the ownerless pages on which no point hangs, so that nobody is asked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ...game.board import PAIRS, neighbours
from ...game.paths import SEARCH_STEPS
from ...game.round import spelled_out
from ...game.rules import Rules
from ...game.wordlist import Entry
from ...readings.boards import is_hidden
from ...readings.scan import Reading
from ...records.evidence import Page
from ...records.lists import Word
from ...records.round import Moot
from ...records.scoring import rules_of
from .play import RoundInPlay

_Faces = frozenset[str] | None  # what one die may show; None is any face
_PAIRS = frozenset(pair.lower() for pair in PAIRS)


def find_moot(play: RoundInPlay) -> Moot:
    """Nothing is, until every list is in and read, or while the tray as a whole is in doubt."""
    played, scan = play.record, play.record.scan
    unclear = [at for at, die in enumerate(scan.readings) if die.doubtful] if scan else []
    waiting = played.evidence.waiting
    if not (played.board and (unclear or waiting) and (played.closed or play.all_lists_are_in)):
        return Moot()
    if played.evidence.sheets_left or (scan and unclear and scan.tray_doubts):
        return Moot()
    rules, near = rules_of(played, play.seats), neighbours(played.board.size)
    dice: list[_Faces] = [frozenset({play.key(face)}) for face in played.board.faces]
    clear = [frozenset[str]() if at in unclear else faces for at, faces in enumerate(dice)]
    for at, die in enumerate(scan.readings if scan else ()):
        dice[at] = _faces_of(play, die) if die.doubtful else dice[at]

    pages = [page.id for page in waiting if not _may_count(play, page, rules, dice, near)]
    if not unclear or len(pages) < len(waiting):  # the words of a page that waits are yet to come
        return Moot(pages=tuple(pages))
    moot = set(unclear)
    for word in _at_stake(play, rules):
        if moot and not any(_paths(word, clear, near)):
            for path in _paths(word, dice, near):
                if not (moot := {at for at in moot if not path >> at & 1}):
                    break
    return Moot(dice=tuple(sorted(moot)), pages=tuple(pages))


def _faces_of(play: RoundInPlay, die: Reading) -> _Faces:
    if is_hidden(die) or die.cause == "accent":
        return None
    return frozenset(map(play.key, (die.face, *(face for face, _ in die.runners_up))))


def _at_stake(play: RoundInPlay, rules: Rules) -> set[str]:
    """The words that score for somebody if they are on the board, however they turn out to read."""
    played, size = play.record, play.record.rules.size
    lists = [(seat, played.lists[seat.id].words) for seat in play.seats if seat.id in played.lists]
    sure = {seat.id: _keys(play, _certain(words), rules) for seat, words in lists}
    writers = Counter(key for keys in sure.values() for key in keys)
    found = set()
    for seat, words in (one for one in lists if one[0].id not in played.points):
        keeps_shared = rules.shared_words_score or rules.handicap(seat.name).keeps_shared
        minimum = rules.minimum(size, seat.name)
        for key in _keys(play, _readings(words), rules):
            is_crossed_off = writers[key] > (key in sure[seat.id]) and not keeps_shared
            if len(key) >= minimum and not is_crossed_off and play.is_word(key):
                found.add(key)
    return found


def _may_count(
    play: RoundInPlay,
    page: Page,
    rules: Rules,
    dice: Sequence[_Faces],
    near: Sequence[Sequence[int]],
) -> bool:
    """Whether its sheet may have a word that scores, or that crosses one off."""
    sheet, size = play.record.evidence.of_one_sheet(page), play.record.rules.size
    if any(one.unseen or one.too_small for one in sheet):
        return True
    minimum = min((rules.minimum(size, seat.name) for seat in play.seats), default=1)
    keys = _keys(play, _readings(word for one in sheet for word in one.words), rules)
    return any(
        len(key) >= minimum and play.is_word(key) and any(_paths(key, dice, near)) for key in keys
    )


def _certain(words: Iterable[Word]) -> Iterator[Entry]:
    return (word for word in words if word.is_played and word.sure and not _may_go_either_way(word))


def _readings(words: Iterable[Word]) -> Iterator[Entry]:
    for word in words:
        if word.is_played or _may_go_either_way(word):
            yield from map(Entry, (word.text, *(() if word.sure else word.readings)))


def _may_go_either_way(word: Word) -> bool:
    return word.strike_unsure or bool(word.in_block and word.in_block.is_open)


def _keys(play: RoundInPlay, entries: Iterable[Entry], rules: Rules) -> set[str]:
    return {play.key(word) for _, _, word in spelled_out(list(entries), rules)}


def _paths(word: str, dice: Sequence[_Faces], near: Sequence[Sequence[int]]) -> Iterator[int]:
    """Each set of dice that may spell it, as a bit mask. Where there are too many, all the dice."""
    stack: list[tuple[int, Sequence[int], int]] = [(0, range(len(dice)), 0)]
    for _ in range(SEARCH_STEPS):
        if not stack:
            return
        spelled, options, used = stack.pop()
        if spelled == len(word):
            yield used
            continue
        for face in {word[spelled], word[spelled : spelled + 2]}:
            for at in options:
                faces = dice[at]
                fits = (len(face) == 1 or face in _PAIRS) if faces is None else face in faces
                if fits and not used >> at & 1:
                    stack.append((spelled + len(face), near[at], used | 1 << at))
    if any(faces is None or len(faces) > 1 for faces in dice):
        yield -1
