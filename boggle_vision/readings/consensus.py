"""One board over many frames.

Among a hundred frames a die will be misread in one, so a face is held only after a run of them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .boards import could_show, helped, side_of, with_dice
from .scan import Reading, Scan

RUN = 3  # frames in a row
PATIENCE = 15  # frames, after which a board is given with its doubts


class Consensus:
    """It keeps the side from which the board was first seen, however the camera turns."""

    def __init__(self, first: Scan) -> None:
        self.frames = 0
        self._latest = first
        self._held: list[Reading | None] = [None] * len(first.readings)
        self._runs = [0] * len(first.readings)
        self._whole_run, self._is_whole = 0, False
        self.add(first)

    def add(self, scan: Scan) -> bool:
        """False for another board, which changes nothing."""
        if (side := side_of(self.scan.board, scan.board)) is None:
            return False
        dice = tuple(scan.readings[at] for at in side)
        for at, (die, before) in enumerate(zip(dice, self._latest.readings, strict=True)):
            run = self._runs[at] if die.face == before.face else 0
            self._runs[at] = 0 if die.is_unclear else run + 1
            if self._runs[at] >= RUN:
                self._held[at] = replace(die, doubtful=False, cause=None)
            elif (held := self._held[at]) and not could_show(die, held.face):
                self._held[at] = None
        self._whole_run = 0 if scan.tray_doubts else self._whole_run + 1
        self._is_whole = self._is_whole or self._whole_run >= RUN
        self._latest, self.frames = replace(scan, readings=dice), self.frames + 1
        return True

    @property
    def scan(self) -> Scan:
        """Outlined on the latest frame. A die that is not held is in doubt."""
        dice = [
            replace(held, outline=die.outline) if held else _doubted(die)
            for die, held in zip(self._latest.readings, self._held, strict=True)
        ]
        return with_dice(self._latest, dice, () if self._is_whole else self._latest.tray_doubts)

    def help(self, photo: Scan) -> Scan:
        """A photo of this board, from any side, with what the frames are sure of."""
        side = side_of(photo.board, self.scan.board)
        return helped(photo, [self._held[at] for at in side]) if side else photo


def settled_boards(scans: Iterable[Scan]) -> Iterator[Scan]:
    """Each new board, once it is sure or has long been in view.

    One that was given with doubts is given again when they have gone, as is one with a die turned.
    """
    standing: Consensus | None = None
    given: Scan | None = None
    rival: Consensus | None = None  # until it has settled, it may be a blur of dice in mid-shake
    for scan in scans:
        if standing and given and standing.add(scan):
            rival = None
            if _is_news(standing.scan, given):
                yield (given := standing.scan)
        else:
            if not (rival and rival.add(scan)):
                if rival and rival.frames >= RUN:
                    yield (given := rival.scan)
                    standing = rival
                rival = Consensus(scan)
            if not rival.scan.doubtful or rival.frames >= PATIENCE:
                yield (given := rival.scan)
                standing, rival = rival, None
    if rival and rival.frames >= RUN:
        yield rival.scan


def _is_news(scan: Scan, given: Scan) -> bool:
    dice = zip(scan.readings, given.readings, strict=True)
    is_changed = any(
        not (now.doubtful or was.doubtful) and now.face != was.face for now, was in dice
    )
    return is_changed or bool(given.doubtful and not scan.doubtful)


def _doubted(die: Reading) -> Reading:
    return die if die.is_unclear else replace(die, doubtful=True, cause=None)
