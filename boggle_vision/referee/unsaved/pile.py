"""The pages that came with no owner, numbered in the order found."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import PurePath
from typing import Any, Literal

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.text import counted, same_name
from ...game.json_types import listed
from ...readings.sheet import TablePage
from ...records.evidence import NOBODY, SPARE, Page
from ...records.family import player_called
from ..pages import changes, reading
from ..pages.placing import sort_round
from ..pages.shots import Shot
from .round import UnsavedRound


@dataclass(frozen=True)
class Pile:
    unsaved: UnsavedRound
    has_roster: bool = True  # without one, whoever is named on a page plays

    def add_trays(self, shots: Iterable[Shot]) -> None:
        """They come first, since the pages are read with the board."""
        play = self.unsaved.play
        for shot in shots:
            if not play.record.evidence.photo(shot.id):
                is_the_board = shot.tray is self.unsaved.tray
                changes.add_shot(play, replace(shot, tray=None) if is_the_board else shot)
                self.unsaved.shots.append(shot)

    def add_pages(self) -> None:
        unsaved, play = self.unsaved, self.unsaved.play
        clues, board = reading.clues_for(play), reading.board_text(play)
        unsaved.shots = [shot.parted(clues) for shot in unsaved.shots]
        for shot in unsaved.shots:
            for at, picture in enumerate(shot.pages):
                read = picture.read(clues)
                page = changes.add_found_page(play.record.evidence, shot, at, read, board)
                page.writers = (PurePath(shot.file or "").stem, *page.writers)
                unsaved.pictures[page.photo], unsaved.readings[page.id] = picture, read
        self._sort()

    @property
    def found(self) -> list[Page]:
        return self.unsaved.play.record.evidence.on_the_table

    @property
    def pages(self) -> tuple[TablePage, ...]:
        return tuple(self._described(number, page) for number, page in enumerate(self.found, 1))

    @property
    def unsure(self) -> tuple[TablePage, ...]:
        """The pages whose words would go to an owner that nobody has confirmed, or to none."""
        pairs = zip(self.pages, self.found, strict=True)
        return tuple(one for one, page in pairs if page.words and not (one.sure or one.ignored))

    @property
    def without_page(self) -> tuple[str, ...]:
        served = {page.owner for page in self.pages} | {seat.name for seat in self.unsaved.given}
        return tuple(seat.name for seat in self.unsaved.play.seats if seat.name not in served)

    def to_dict(self) -> dict[str, Any]:
        pages = [
            {name: value for name, value in vars(page).items() if name not in ("words", "picture")}
            | {"unseen": [*map(asdict, page.unseen)]}
            for page in self.pages
        ]
        return {"pages": listed(pages), "without_page": list(self.without_page)}

    def tell(self, number: int, name: str | None) -> None:
        """A person says whose a page is, or with None that it is no list."""
        found, play = self.found, self.unsaved.play
        if not 1 <= number <= len(found):
            remedy = f"The pages are numbered from 1, and there are {len(found)}."
            raise BoggleError("bad-page", f"There is no page {number}.", remedy)
        owner = NOBODY
        if name is not None:
            seat = player_called(name, play.seats) if self.has_roster else self.unsaved.seat(name)
            owner = seat.id
        changes.tell_owner(play.record.evidence, found[number - 1], owner)
        self._sort()

    def take_guesses(self) -> None:
        """With nobody left to ask. A page of nobody's gets a seat, so that no word is lost."""
        play, found = self.unsaved.play, self.found
        ownerless = [page for page in self.unsure if page.owner is None]
        if ownerless and len(play.seats) + len(ownerless) > limits.PLAYERS:
            table = f"With {counted(len(ownerless), 'page')} of no known owner, the table"
            cause = f"{table} is past the limit of {limits.PLAYERS} players."
            raise LimitError(cause, "Say whose the pages are.")
        for page in found:
            if page.aside in ("unclaimed", "has-list", "too-small"):
                page.told = page.guess
        for one in ownerless:
            found[one.number - 1].told = self.unsaved.seat(f"Page {one.number}").id
        sort_round(play)

    def _sort(self) -> None:
        play = self.unsaved.play
        sort_round(play)
        if not self.has_roster:
            seats = [self.unsaved.seat(name) for name in self._names()] + self.unsaved.given
            play.seats = list({seat.id: seat for seat in seats}.values())
            for idle in play.record.lists.keys() - {seat.id for seat in seats}:
                del play.record.lists[idle]
            sort_round(play)

    def _names(self) -> Iterator[str]:
        play = self.unsaved.play
        names = {seat.id: seat.name for seat in play.seats}
        for best in (page for page in self.found if page.id == page.sheet):
            sheet = play.record.evidence.of_one_sheet(best)
            written = [page.name for page in sheet] + [name.text for name in best.names]
            name = next(filter(None, written), None) if best.words or best.name else None
            if told := next((page.told for page in sheet if page.told), None):
                yield names[told]
            elif name and best.told is None and not best.is_taken_for_print:
                yield name[: limits.NAME_CHARACTERS]

    def _described(self, number: int, page: Page) -> TablePage:
        unsaved, evidence = self.unsaved, self.unsaved.play.record.evidence
        shot = next(shot for shot in unsaved.shots if shot.id == page.table_photo)
        names = {seat.id: seat.name for seat in unsaved.play.seats}
        best, owner = evidence.page(page.sheet) or page, names.get(page.owner or page.guess or "")
        ignored: Literal["repeat", "not-a-list"] | None = "repeat" if page.aside in SPARE else None
        # What the phones ask of a page with a clear name is here taken as meant, with a warning.
        is_named = bool(owner and best.name and same_name(best.name, owner))
        lost = page.unseen if ignored else evidence.gaps_of_sheet(page)
        described = TablePage(
            number=number,
            file=shot.file,
            page=shot.place,
            outline=page.outline or (),
            name=page.names[0].text if page.names else None,
            owner=owner,
            sure=bool(page.owner) or is_named or best.aside in ("has-list", *SPARE),
            too_small=page.too_small,
            cut_off=any(place.cause == "frame" for place in lost),
            unseen=page.gaps,
            ignored=ignored,
            words=unsaved.readings[page.id].words,
            picture=unsaved.pictures[page.photo].kept.jpeg,
        )
        if best.aside == "not-a-list":
            return replace(described, owner=None, sure=True, ignored="not-a-list")
        return described
