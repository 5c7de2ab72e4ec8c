"""Database version 2 and backup format 2, which kept sentences, and pages where they were put."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from ..base.errors import BoggleError, StorageError
from ..readings.outline import WHOLE
from ..readings.sheet import EARLIER
from ..records.dictionaries import ENGLISH, OwnDictionary
from ..records.evidence import NOBODY, Page, Placement, TablePhoto, Tray
from ..records.family import Family
from ..records.round import RoundRecord
from .convert import BadRecordError, Value, from_json
from .failures import damaged_game, explained
from .old_dictionary import OldDictionary, name_dictionary
from .old_sentences import notices_in, with_warnings
from .source import CurrentDatabase, WholeGame
from .transaction import Transaction


class SecondTransaction(Transaction):
    def _round_from(self, game_id: str, text: bytes | None, lists: dict[str, bytes]) -> RoundRecord:
        try:
            return upgrade_round(text, lists)
        except BadRecordError:
            raise damaged_game(game_id, self.path) from None


class SecondDatabase(CurrentDatabase):
    def family(self) -> Family:
        return upgrade_family(self._setting("family") or "{}", self.old, bool(self.game_ids()))

    def dictionary_ids(self) -> list[str]:
        self._setting("dictionary")  # so that damage to it is told
        return [self.old.own.id] if self.old.own else []

    def dictionary(self, dictionary: str) -> tuple[OwnDictionary, list[str]]:
        assert self.old.own, "it has no other"
        return self.old.own, list(self.old.entries)

    def whole_game(self, game_id: str) -> WholeGame:
        return self.old.named_in(super().whole_game(game_id))

    def writers(self) -> list[str]:
        return []

    @cached_property
    def old(self) -> OldDictionary:
        """Damage to the settings holds up no game."""
        texts = {"dictionary": "", "family": ""}
        for name in texts:
            with suppress(StorageError), explained(self._stored.path):
                texts[name] = self._setting(name)
        return OldDictionary(texts["dictionary"].splitlines(), texts["family"])

    def _setting(self, name: str) -> str:
        query = "SELECT value FROM settings WHERE name = ?"
        return str((self._stored.connection.execute(query, (name,)).fetchone() or [""])[0])


def rewrite_records(old: SecondTransaction) -> None:
    """No score is worked out again. What is damaged stays as it is, and holds up nothing else."""
    run, own = old.connection.execute, SecondDatabase(old).old.own
    for game_id, number in run("SELECT game, number FROM rounds").fetchall():
        try:
            played = old.round(game_id, number)
        except BoggleError:
            continue
        old.write_round(game_id, number, name_dictionary(played, own))
    if own:
        query = "UPDATE games SET record = json_set(record, '$.dictionary', ?)"
        run(f"{query} WHERE json_valid(record)", (own.id,))


def rewrite_settings(stored: Transaction) -> None:
    """Of version 1 or 2, once its games have been rewritten."""
    before = SecondDatabase(stored)
    if own := before.old.own:
        stored.dictionaries.add(own, before.old.entries)
        stored.connection.execute("DELETE FROM settings WHERE name LIKE 'dictionary%'")
    with suppress(StorageError), explained(stored.path):
        stored.settings.save_family(before.family())


def upgrade_family(text: str | bytes, dictionary: OldDictionary, has_games: bool) -> Family:
    """Its votes are remembered for the language that it plays in."""
    with _well_formed(Family):
        old, own = json.loads(text), dictionary.own
        for name in ("dictionary_warnings", "dictionary_words", "language"):
            old.pop(name, None)
        if rulings := old.pop("rulings", None):
            old["remembered"] = {own.tag if own else ENGLISH: rulings}
        old["dictionary"] = own.id if own else ENGLISH if has_games else None
        return _parsed(Family, old)


def upgrade_round(text: bytes | None, lists: Mapping[str, bytes] | None = None) -> RoundRecord:
    """A database has the lists apart from their round."""
    with _well_formed(RoundRecord):
        old = json.loads(text or "", object_hook=with_block)
        if lists is not None:
            old["lists"] = {
                seat: json.loads(one, object_hook=with_block) for seat, one in lists.items()
            }
        table, warnings = old.pop("table", {}), old.get("scan", {}).pop("warnings", ())
        pages = {seat: one.pop("pages", ()) for seat, one in old.get("lists", {}).items()}
        for one in old.get("lists", {}).values():
            one.pop("typed_live", None)
            one.pop("version", None)
        played = _parsed(RoundRecord, old)
        played.scan = played.scan and with_warnings(played.scan, warnings)
        add_evidence(played, pages, table)
    return played


def with_block(old: dict[str, Any]) -> dict[str, Any]:
    """A word of an earlier round's, as one of a block that stays as it was last ruled."""
    if "text" in old and old.pop("earlier", False) is True:
        told = not old.get("left_out")
        old["block"] = {"heading": EARLIER, "counts": False, "sure": False, "told": told}
    return old


def add_evidence(played: RoundRecord, pages: Mapping[str, Any], table: Mapping[str, Any]) -> None:
    """Such that the sorter gives the board and the lists that the round has."""
    evidence, source = played.evidence, None
    for one in table.get("photos", ()):
        photo = _parsed(TablePhoto, {"photo": one["photo"], "is_unread": "pages_problem" in one})
        photo.tray_problem = next(iter(notices_in([one.get("tray_problem", "")])), None)
        evidence.photos.append(photo)
        source = photo.photo if one.get("tray_photo", "") == played.photo else source
    if board := played.board:
        tray = Tray(board=board, scan=played.scan, photo=played.photo, table_photo=source)
        tray.is_chosen, tray.told = True, [] if played.scan else list(range(len(board.faces)))
        evidence.trays.append(tray)
    in_use = {one["page"]["photo"]: one for one in table.get("pages", ()) if "aside" not in one}
    for seat, one in played.lists.items():
        for old in pages.get(seat, ()):
            page = _page(old, in_use.pop(old["photo"], {}), len(evidence.pages))
            page.words = [word for word in one.words if word.page == page.photo]
            page.told, page.placed = seat, Placement(sheet=page.id, owner=seat)
            one.photos[page.photo] = page.entered_by
            evidence.pages.append(page)
    for found in table.get("pages", ()):
        if "aside" in found:
            evidence.pages.append(_set_aside(found))
    order = {found["id"]: at for at, found in enumerate(table.get("pages", ()))}
    evidence.pages.sort(key=lambda page: order.get(page.id, len(order)))
    for page in evidence.pages:
        if played.closed:  # its winner stands
            page.complete_for = list(dict.fromkeys(filter(None, [*played.lists, page.guess])))
        elif page.placed and page.owner and (page.unseen or page.too_small):
            page.placed = replace(page.placed, gaps=page.unseen, may_hide_from=(page.owner,))


def _set_aside(found: Mapping[str, Any]) -> Page:
    page, aside = _page(found["page"], found, 0), found["aside"]
    guess = next(iter(found.get("likely", ())), None)
    page.placed = _parsed(Placement, {"sheet": page.id, "aside": aside, "guess": guess})
    # A spare was never merged with its sheet, and doing so now could change an old score.
    page.told = NOBODY if aside in ("repeat", "replaced", "not-a-list") else None
    return page


def _page(old: Mapping[str, Any], found: Mapping[str, Any], number: int) -> Page:
    kept = {key: found[key] for key in ("id", "table_photo", "outline", "words") if key in found}
    defaults = {"id": f"page-{number}", "entered_by": "player", "is_headed": True}
    fields = {**defaults, **old, **kept}
    unseen = [{"outline": WHOLE, "cause": "frame"}] if fields.pop("cut_off", False) else []
    return _parsed(Page, {**fields, "unseen": unseen})


def _parsed(kind: type[Value], value: object) -> Value:
    return from_json(kind, json.dumps(value))


@contextmanager
def _well_formed(kind: type) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, BoggleError):
        raise BadRecordError(kind) from None
