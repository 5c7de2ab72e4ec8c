"""Look through pictures for the tray and the pages, keeping no picture once it is searched."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ...base.errors import BoggleError
from ...base.text import join_names
from ...game.board import Board
from ...game.dictionary.language import Code
from ...readings.boards import combined
from ...readings.pictures import PagePicture, PictureReader, TablePicture, TrayPicture
from ...readings.scan import Scan

SAME_DICE = 0.75  # of a tray's faces: a second photo of it may be turned, and misread a few


@dataclass(frozen=True)
class SeenPage:
    picture: PagePicture
    file: str | None  # None where its bytes were given
    source: int  # which file, since not every one has a name
    page: int  # which picture of that file, from 0


@dataclass
class PageSearch:
    reader: PictureReader
    on_picture: Callable[[], None] | None = None  # called as each is done
    language: Code | None = None
    tray: TrayPicture | None = None  # the first that was seen
    scan: Scan | None = None  # of that, helped by the others
    tray_problem: BoggleError | None = None
    pages: list[SeenPage] = field(default_factory=list)
    _files: int = 0
    _boards: list[tuple[str, Board]] = field(default_factory=list)
    _notes: list[str] = field(default_factory=list)

    def look_in(self, data: bytes, file: str | None = None) -> None:
        self._files += 1
        label = file or f"photo {self._files}"
        count, empty = 0, []
        for picture in self.reader.read_table(data, self.language):
            self._take(picture, file, label, count)
            count += 1
            if not (picture.pages or picture.tray):
                empty.append(str(count))
            del picture  # its pixels go before the next are decoded
            if self.on_picture:
                self.on_picture()
        if len(empty) == count:
            self._notes.append(f"No page with writing was found in {label}.")
        elif empty:
            which = f"page{'s' if len(empty) > 1 else ''} {join_names(empty)}"
            self._notes.append(f"No writing was found on {which} of {label}.")

    def whole_pages(self, data: bytes) -> Iterator[PagePicture]:
        """Those of a file that is one player's list, where there is nothing to search for."""
        for page in self.reader.read_pages(data):
            if self.on_picture:
                self.on_picture()
            yield page

    def warnings(self, board: Board) -> list[str]:
        others = dict.fromkeys(label for label, seen in self._boards if not _is_alike(seen, board))
        strays = [f"The tray in {label} is not the one that is scored." for label in others]
        return [*self._notes, *strays]

    def _take(self, picture: TablePicture, file: str | None, label: str, at: int) -> None:
        self.pages += [SeenPage(page, file, self._files, at) for page in picture.pages]
        if tray := picture.tray:
            self.tray = self.tray or tray
            self.scan = combined(self.scan, tray.scan) if self.scan else tray.scan
            self._boards.append((label, tray.scan.board))
        elif (problem := picture.tray_problem) and self.tray_problem is None:
            # A copy, since the traceback of the original holds on to the picture.
            self.tray_problem = BoggleError(problem.code, problem.cause, problem.remedy, file)


def _is_alike(first: Board, second: Board) -> bool:
    in_both = Counter(first.faces) & Counter(second.faces)
    return first.size == second.size and in_both.total() >= SAME_DICE * len(first.faces)
