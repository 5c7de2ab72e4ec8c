"""Read SCOWL's lists, as Debian's `scowl` package installs them."""

from itertools import chain
from pathlib import Path

from boggle_vision.base.text import strip_accents

FOLDER = Path("/usr/share/dict/scowl")


def entries(category: str) -> dict[str, int]:
    """Each entry, in any national spelling, with the smallest list size that has it."""
    sizes: dict[str, int] = {}
    files = sorted(FOLDER.glob(f"*-{category}.*"), key=lambda file: -int(file.suffix[1:]))
    if not files:
        raise SystemExit("SCOWL is missing: install Debian's scowl package.")
    for file in files:
        size = int(file.suffix[1:])
        if file.name.startswith(("variant_3", "australian")):  # seldom used, or slang of one land
            size = max(size, 70)
        for entry in map(strip_accents, file.read_text(encoding="utf-8").split()):
            sizes[entry] = min(size, sizes.get(entry, size))
    return sizes


def variant_spellings() -> set[str]:
    """Those that are in neither America's own lists nor Britain's."""
    files = (FOLDER.glob(f"{land}-words.*") for land in ("english", "american", "british"))
    text = "\n".join(file.read_text(encoding="utf-8") for file in chain.from_iterable(files))
    return set(entries("words")) - set(map(strip_accents, text.split()))


def is_plain(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


def lowered(sizes: dict[str, int]) -> dict[str, int]:
    """The entries as a player would write them, with no capitals."""
    by_size = sorted(sizes.items(), key=lambda item: -item[1])
    return {entry.lower(): size for entry, size in by_size if is_plain(entry)}
