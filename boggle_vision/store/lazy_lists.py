"""A stored round's lists, of which a request parses only those that it asks for."""

from collections.abc import Callable, Iterator, MutableMapping

from ..records.lists import PlayerList


class LazyLists(MutableMapping[str, PlayerList]):
    def __init__(self, texts: dict[str, bytes], parse: Callable[[bytes], PlayerList]) -> None:
        self._texts, self._parse = texts, parse
        self.touched: dict[str, PlayerList] = {}  # the only ones that can have changed

    def __getitem__(self, seat_id: str) -> PlayerList:
        if seat_id not in self.touched:
            self.touched[seat_id] = self._parse(self._texts[seat_id])
        return self.touched[seat_id]

    def __setitem__(self, seat_id: str, one: PlayerList) -> None:
        self._texts.setdefault(seat_id, b"")
        self.touched[seat_id] = one

    def __delitem__(self, seat_id: str) -> None:
        del self._texts[seat_id]
        self.touched.pop(seat_id, None)

    def __contains__(self, seat_id: object) -> bool:
        return seat_id in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
