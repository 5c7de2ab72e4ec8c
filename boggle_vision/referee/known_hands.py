"""The hands that a family's stored specimens show. Each is learnt when it is first wanted."""

from collections.abc import Collection
from contextlib import suppress

from ..base.errors import StorageError
from ..readings.pictures import Handwriting, PictureReader
from ..store.database import Store


class KnownHands:
    def __init__(self, store: Store, reader: PictureReader) -> None:
        self._store, self._reader = store, reader
        self._learnt: dict[str, tuple[list[int], Handwriting]] = {}

    def of(self, name: str, but_for: Collection[str] = ()) -> Handwriting | None:
        """Leaving out what those photos gave, since a page must not confirm its own readings."""
        with self._store.reading() as stored:
            numbers = stored.hands.numbers(name, but_for)
            if (known := self._learnt.get(name)) and known[0] == numbers:
                return known[1]
            kept = {number: stored.hands.specimen(number) for number in numbers}
        self._learnt.pop(name, None)
        if not (sound := {number: one for number, one in kept.items() if one.is_sound}):
            return None
        handwriting, specimens = self._reader.learn_hand(list(sound.values()))
        self._learnt[name] = numbers, handwriting
        if specimens != list(sound.values()):
            with suppress(StorageError), self._store.writing() as stored:  # it only saves time
                stored.hands.renew(sound, specimens)
        return handwriting
