"""Pages that came with no owner, as from a photo of the table or a scanned stack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.text import check_names, clean_name, counted, same_name
from ...game.wordlist import Entry
from ...readings.pictures import Clues, PageReading
from ...readings.scan import TablePage
from ...records.family import Player, player_called
from .given import GivenList, Paper
from .owners import Claim, claim_pages
from .page_search import SeenPage
from .repeats import are_alike, find_repeats, page_words, repeats_list, sure_name


@dataclass(frozen=True)
class Pile:
    found: Sequence[SeenPage] = ()
    readings: Sequence[PageReading] = ()
    roster: Sequence[str] = ()  # with none, whoever is named on a page plays
    given: Sequence[GivenList] = ()  # the lists whose owners were known all along
    answers: Mapping[int, str | None] = field(default_factory=dict)  # by place; None is no list

    @classmethod
    def read(
        cls, found: Sequence[SeenPage], clues: Clues, given: Sequence[GivenList] = ()
    ) -> "Pile":
        return cls(found, [page.picture.read(clues) for page in found], clues.players, given)

    def with_owner(self, number: int, name: str | None) -> "Pile":
        """A copy in which a person has said whose a page is, or with None that it is no list."""
        if not 1 <= number <= len(self.found):
            remedy = f"The pages are numbered from 1, and there are {len(self.found)}."
            raise BoggleError("bad-page", f"There is no page {number}.", remedy)
        if name is not None and self.roster:
            name = player_called(name, [Player(name=one) for one in self.roster]).name
        owner = None if name is None else clean_name(name)
        return replace(self, answers={**self.answers, number - 1: owner})

    @cached_property
    def pages(self) -> tuple[TablePage, ...]:
        claims = self._claims()
        return tuple(self._page(at, claims) for at in range(len(self.found)))

    @property
    def unsure(self) -> tuple[TablePage, ...]:
        """The pages whose words would go to an owner that nobody has confirmed, or to none."""
        return tuple(page for page in self.pages if not page.sure and self._has_words(page))

    @property
    def players(self) -> tuple[str, ...]:
        owners = (page.owner for page in self.pages if page.owner)
        names: dict[str, str] = {}
        for name in (*self.roster, *owners, *(one.name for one in self.given)):
            names.setdefault(name.casefold(), name)
        return tuple(names.values())

    @property
    def without_page(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if not self._parts_of(name))

    @cached_property
    def repeats(self) -> dict[int, int | str]:
        """By place: the place of the page that it repeats, or the name of the given list."""
        repeats: dict[int, int | str] = {**find_repeats(self.found, self.readings)}
        for at, reading in enumerate(self.readings):
            for one in self.given:
                if any(repeats_list(reading, one.name, words) for words in one.words_by_page()):
                    repeats.setdefault(at, one.name)
        return {at: other for at, other in repeats.items() if at not in self.answers}

    def pages_of(self, name: str) -> list[TablePage]:
        counting = (page for page in self.pages if not page.ignored)
        return [page for page in counting if page.owner and same_name(page.owner, name)]

    def lists(self) -> list[GivenList]:
        """One for each player, and then one for each page of nobody's, so that no word is lost."""
        check_names((one.name for one in self.given), "Give each player's typed words once.")
        lists = [GivenList(name, self._parts_of(name)) for name in self.players]
        strays = [page for page in self.unsure if page.owner is None]
        if strays and len(lists) + len(strays) > limits.PLAYERS:
            what = f"With {counted(len(strays), 'page')} of no known owner, the table"
            raise LimitError(what, f"{limits.PLAYERS} players", "Say whose the pages are.")
        return lists + [GivenList(stray_name(page), (self._paper(page),)) for page in strays]

    def _parts_of(self, name: str) -> tuple[Sequence[Entry] | Paper, ...]:
        given = [part for one in self.given if same_name(one.name, name) for part in one.parts]
        return (*given, *map(self._paper, self.pages_of(name)))

    def _paper(self, page: TablePage) -> Paper:
        at = page.number - 1
        return Paper.of([self.found[at].picture], [self.readings[at]])

    def _has_words(self, page: TablePage) -> bool:
        return not page.ignored and bool(page_words(self.readings[page.number - 1]))

    def _page(self, at: int, claims: Mapping[int, Claim]) -> TablePage:
        found, reading = self.found[at], self.readings[at]
        original = self.repeats.get(at, at)
        while isinstance(original, int) and original in self.repeats:
            original = self.repeats[original]
        claim = claims[original] if isinstance(original, int) else Claim(original, True)
        page = TablePage(
            number=at + 1,
            file=found.file,
            page=found.page,
            outline=found.picture.outline,
            name=reading.names[0].text if reading.names else None,
            owner=claim.owner,
            sure=claim.sure,
            too_small=reading.too_small,
            cut_off=reading.cut_off,
            ignored="repeat" if at in self.repeats else None,
            words=reading.words,
            picture=found.picture.kept.jpeg,
        )
        is_no_list = at in self.answers and claim.owner is None
        return replace(page, ignored="not-a-list") if is_no_list else page

    def _claims(self) -> dict[int, Claim]:
        """For each page that is not a repeat."""
        claims = {at: Claim(owner, True) for at, owner in self.answers.items()}
        readings = {
            at: self._best_named(at)
            for at in range(len(self.found))
            if at not in claims and at not in self.repeats
        }
        for at, reading in readings.items():
            if not (sure_name(reading) or page_words(reading)):
                claims[at] = Claim(None, False)  # no score hangs on it, so nothing is guessed
            elif not reading.names and (owner := self._named_by_file(at)):
                claims[at] = Claim(owner, False)
        places = [at for at in readings if at not in claims]
        taken = [*(one.name for one in self.given), *(c.owner for c in claims.values() if c.owner)]
        served = [name for name in self.roster if any(same_name(name, one) for one in taken)]
        by_name = claim_pages([readings[at] for at in places], self.roster, served)
        claims.update(zip(places, by_name, strict=True))
        for at in places:
            if claims[at].owner is None and not sure_name(readings[at]):
                claims[at] = Claim(self._owner_of_like_page(at, claims), False, claims[at].written)
        if self.roster and {*served, *(claim.owner for claim in by_name)} >= {*self.roster}:
            for at in places:
                # Everyone has a page, so a nameless one in a stack is likely the back of the last.
                if claims[at].owner is None and self._may_be_a_back(at) and at - 1 in claims:
                    claims[at] = Claim(claims[at - 1].owner, False)
        return claims

    def _owner_of_like_page(self, at: int, claims: Mapping[int, Claim]) -> str | None:
        """It may be a second photo of that player's sheet, which only a person can tell."""
        words, here = page_words(self.readings[at]), self.found[at]
        for other, claim in claims.items():
            there = self.found[other]
            is_apart = (here.source, here.page) != (there.source, there.page)
            if claim.sure and is_apart and are_alike(words, page_words(self.readings[other])):
                return claim.owner
        return None

    def _best_named(self, at: int) -> PageReading:
        """A name that only the poorer photo of a sheet shows still says whose it is."""
        copies = [at, *(other for other, best in self.repeats.items() if best == at)]
        named = next((one for one in copies if sure_name(self.readings[one])), at)
        return replace(self.readings[at], names=self.readings[named].names)

    def _named_by_file(self, at: int) -> str | None:
        stem = PurePath(self.found[at].file or "").stem
        return next((name for name in self.roster if same_name(name, stem)), None)

    def _may_be_a_back(self, at: int) -> bool:
        page, before = self.found[at], self.found[at - 1]
        follows = at > 0 and (page.source, page.page) == (before.source, before.page + 1)
        return follows and not self.readings[at].names


def stray_name(page: TablePage) -> str:
    return f"Page {page.number}"
