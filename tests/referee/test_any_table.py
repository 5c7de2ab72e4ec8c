"""The host snaps, sorts and corrects at random."""

import random
from collections import Counter
from dataclasses import asdict

from hypothesis import settings

from boggle_vision.referee.operations import pages

from ..scripted import page, table_of, tray
from ..support import LISTS, refused
from .night import Night

NAMES = ("Sam", "Dev", "Mara")


class Host:
    def __init__(self, night, photos, seed):
        self.night, self.photos, self.chance = night, photos, random.Random(seed)
        self.reached = Counter()
        night.start(NAMES)

    def step(self):
        was_closed = self.night.view().round.closed
        steps = [self.snap, self.snap, self.give, self.give, self.remove, self.type, self.reopen]
        self.chance.choice(steps)()
        with self.night.referee.store.reading() as stored:
            played = stored.round("g", 1)
        assert not (played.closed and played.evidence.waiting) or was_closed
        self.reached.update(found.aside for found in played.evidence.pages)
        self.reached["closed"] += played.closed
        self.check_each_sheet_is_whole_and_in_one_place(played)
        self.check_the_photos(played)

    def found(self):
        table = self.night.view().round.table
        return [one for photo in table.photos for one in photo.pages] if table else []

    def snap(self):
        self.night.snap_table(self.chance.choice(self.photos))

    def give(self):
        if found := self.found():
            self.night.give(self.chance.choice(found), self.chance.choice([*NAMES, None]))

    def remove(self):
        if found := self.found():
            name, photo = self.chance.choice(NAMES), self.chance.choice(found).photo
            self.night.on_list(pages.remove_page, name, photo, by_host=True)

    def type(self):
        self.night.save("Mara", "sort", hand_in=True)

    def reopen(self):
        self.night.close(False)

    def check_each_sheet_is_whole_and_in_one_place(self, played):
        listed = [word for one in played.lists.values() for word in one.words if word.page]
        placed = [found for found in played.evidence.pages if found.aside is None]
        assert {word.page for word in listed} == {found.photo for found in placed}
        for found in placed:
            assert [word.text for word in listed if word.page == found.photo] in LISTS.values()

    def check_the_photos(self, played):
        assert len(self.night.photo_files()) == len(played.photos)
        seen = str(asdict(self.night.view(name="Dev")))
        for one in () if played.closed else played.evidence.photos:
            assert one.photo not in seen
            with refused("not-found"):
                self.night.photo(one.photo, "Dev")


def test_any_sorting_of_the_table(tmp_path):
    unnamed = page(None, LISTS["Dev"])
    photos = [
        table_of(tray(), page("Sam")),
        table_of(unnamed, page("Mara")),
        table_of(page("Sam"), unnamed, shift=23),
    ]
    reached = Counter()
    for seed in range(settings().max_examples // 20):
        with Night(tmp_path / str(seed)) as night:
            print("seed", seed)
            host = Host(night, photos, seed)
            for _ in range(25):
                host.step()
            reached += host.reached
    assert {None, "unclaimed", "has-list", "repeat", "not-a-list", "closed"} <= set(+reached)
