"""What English words mean, how common they are, and which ones not to suggest."""

from functools import cache

from .lexicon import data_lines, look_up

INFLECTIONS = {
    "s": "plural",
    "v": "present tense",
    "d": "past form",
    "g": "-ing form",
    "r": "comparative",
    "t": "superlative",
}
RARE = 3


def definition(key: str) -> str | None:
    """A short meaning. An inflected form names its base, and gives the meaning of that."""
    entry = look_up("definitions", key)
    if entry is None or "\t" not in entry:
        return entry
    form, base, *own_meaning = entry.split("\t")
    meaning = own_meaning[0] if own_meaning else look_up("definitions", base)
    pointer = f"{INFLECTIONS[form]} of {base.upper()}"
    return f"{pointer}: {meaning}" if meaning else pointer


def rarity(key: str) -> int:
    """0 for the commonest words, up to `RARE` for those that few people know."""
    return int(look_up("commonness", key) or RARE)


def is_offensive(key: str) -> bool:
    return key in _offensive()


@cache
def _offensive() -> frozenset[str]:
    return frozenset(data_lines("offensive"))
