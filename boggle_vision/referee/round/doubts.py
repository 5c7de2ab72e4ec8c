"""Which doubts are worth a person's time: those that change somebody's score."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ...base.notices import Notice, notice
from ...game.board import Board, Cell
from ...game.dictionary.lexicon import Lexicon
from ...game.paths import find_path
from ...game.round import Round, score_round, spelled_out
from ...game.rules import Rules
from ...game.wordlist import Entry, WordList
from ...readings.scan import Reading, Scan


@dataclass(frozen=True)
class Doubt:
    """An unsure reading, or a word that its writer crossed out and somebody else wrote."""

    player: int
    entry: int
    at_stake: int  # the most points that the answer can move
    also_on: tuple[str, ...]  # for a struck word: the other lists that it stands on
    shared_as: str | None = None  # and which of its readings that is


@dataclass(frozen=True)
class Hint:
    """Several refused words would fit if one die were its runner-up, or what it was read as."""

    cell: Cell
    read_as: str
    face: str
    words: tuple[str, ...]

    @property
    def notice(self) -> Notice:
        row, column = (at + 1 for at in self.cell)
        words, read = [word.upper() for word in self.words], self.read_as
        return notice("die-hint", words=words, read=read, row=row, column=column, face=self.face)


def doubts_that_matter(
    board: Board, lists: Sequence[WordList], rules: Rules, lexicon: Lexicon
) -> list[Doubt]:
    places: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for player, one in enumerate(lists):
        for at, _, word in spelled_out(one.entries, rules):
            places[lexicon.key(word)].add((player, at))

    def others_with(text: str, player: int) -> tuple[str, ...]:
        keys = (lexicon.key(word) for _, _, word in spelled_out([Entry(text)], rules))
        written = sorted(place for key in keys for place in places[key])
        others = (p for p, e in written if p != player and lists[p].entries[e].is_played)
        return tuple(dict.fromkeys(lists[p].name for p in others))

    def doubt(player: int, at: int, entry: Entry) -> Doubt:
        options = [Entry(text) for text in (entry.text, *entry.readings)]
        options.append(Entry(entry.text, struck=True))
        # Only entries with one of these spellings bear on the answer, so only those are scored.
        keys = {lexicon.key(word) for _, _, word in spelled_out(options, rules)}
        involved = sorted({(player, at)}.union(*(places[key] for key in keys)))

        def points(choice: Entry) -> list[int]:
            few: dict[int, list[Entry]] = defaultdict(list)
            for p, e in involved:
                few[p].append(choice if (p, e) == (player, at) else lists[p].entries[e])
            short = [WordList(lists[p].name, tuple(entries)) for p, entries in few.items()]
            return list(score_round(board, short, rules, lexicon).points.values())

        now = points(entry)
        moved = {
            one: sum(abs(a - b) for a, b in zip(now, points(one), strict=True)) for one in options
        }
        # A word that two others have is crossed off whatever this one says.
        shared = [one for one in moved if moved[one] and others_with(one.text, player)]
        if entry.struck and shared:
            at_stake = max(moved[one] for one in (moved if entry.strike_unsure else shared))
            return Doubt(player, at, at_stake, others_with(shared[0].text, player), shared[0].text)
        # The hidden letters may make a word of one that is none.
        return Doubt(player, at, max(*moved.values(), int(entry.is_fragment)), ())

    doubts = (
        (entry, doubt(player, at, entry))
        for player, one in enumerate(lists)
        for at, entry in enumerate(one.entries)
        if (entry.struck or not entry.sure) and not entry.left_out
    )
    # What a plainly crossed-out word says matters only where another list may have it.
    return [
        asked
        for entry, asked in doubts
        if asked.at_stake and (asked.also_on or entry.strike_unsure or not entry.struck)
    ]


def board_hints(
    scan: Scan, scored: Round, lexicon: Lexicon, settled: Collection[int] = ()
) -> list[Hint]:
    """The players saw the real dice, so their words are evidence about a misread one."""
    verdicts = [word for player in scored.players for word in player.words if word.sure]
    words = {lexicon.key(word.word): word for word in verdicts if word.word in lexicon}
    refused = [key for key, word in words.items() if word.verdict == "not-on-board"]
    board = scored.board
    hints = []
    for at, reading in enumerate(scan.readings if len(refused) > 1 else ()):
        cell = divmod(at, board.size)
        through = [key for key, word in words.items() if cell in word.path]
        for face in () if at in settled else _other_faces(reading):
            other = lexicon.dice(board.with_face(cell, face))
            gained = [key for key in refused if lexicon.key(face) in key and find_path(other, key)]
            if len(gained) > 1 and len(gained) > sum(not find_path(other, key) for key in through):
                hints.append(Hint(cell, reading.face, face, tuple(gained)))
    return sorted(hints, key=lambda hint: -len(hint.words))[:2]


def _other_faces(die: Reading) -> list[str]:
    """A person who overruled the reader may have slipped. One who agreed with it has not."""
    is_overruled = die.read_as and die.read_as[0][0] != die.face
    return [
        face for face, _ in (die.read_as if is_overruled else die.runners_up) if face != die.face
    ]
