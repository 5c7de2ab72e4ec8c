"""Share a page's words among its names, and each name's among the headings under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from .....readings.sheet import Block, WrittenName
from .claims import NAMED, Heading
from .headings import find_headings
from .rounds import CONVINCING, Rounds, Words
from .signs import Signs
from .stacks import Line, Stacks, lines_of

FEWEST = 2  # words under a name that is in doubt, or above the first, for them to be a list
_OVER_A_BLOCK = ("aside", "key", "round", "own", "unclear", "name")


@dataclass(frozen=True)
class Part:
    """One player's share of a page. Words go by their numbers."""

    name: WrittenName | None
    words: list[int]  # with its headings
    disputed: set[int]  # those that may as well be its neighbour's


@dataclass(frozen=True)
class Structure:
    names: tuple[WrittenName, ...]
    parts: list[Part]
    headings: list[int]
    doubtful: set[int]  # words that could score, and may be part of a heading
    blocks: dict[int, Block]  # for the words that do not plainly count


def structure_of(page: Signs, players: Sequence[str]) -> Structure:
    headings = find_headings(page, players)
    in_headings = [at for one in headings for at in one.line.words]
    doubtful = {at for one in headings for at in one.doubtful}
    listed = lines_of(page.places, page.places.keys() - in_headings)
    names, parts = _parts(page, headings, listed)
    blocks: dict[int, Block] = {}
    for part in parts:
        lines = [line for line in listed if line.words[0] in part.words]
        own = [one for one in headings if one.line.words[0] in part.words]
        if parts[1:] and part.name:  # which matters only while the page is not parted
            whose = Block(part.name.text, counts=True, sure=False)
            blocks |= {at: whose for line in lines for at in line.words}
        blocks |= {at: block for words, block in _blocks(page, own, lines) for at in words}
    top = [at for at in in_headings if at not in doubtful]
    return Structure(names, parts, top, doubtful, blocks)


def _parts(
    page: Signs, headings: Sequence[Heading], listed: Sequence[Line]
) -> tuple[tuple[WrittenName, ...], list[Part]]:
    """A name with no words under it is a signature, or part of a title or of a tally."""
    stacks = Stacks([*listed, *(one.line for one in headings)], page.pitch)
    named = {one.line: one.name for one in headings if one.name}
    under = stacks.under(named, are_titles=True)

    def count(head: Line | None) -> int:
        return sum(len(line.words) for line in listed if under[line].head == head)

    heads = [head for head, name in named.items() if count(head) >= (1 if name.sure else FEWEST)]
    at_top = [head for head in named if head.row < len(NAMED)]
    under = stacks.under(heads, are_titles=True)
    is_nameless_first = not at_top and count(None) > FEWEST
    first = None if is_nameless_first else next(iter(heads), None)
    parts: dict[str | None, Part] = {}
    for line in stacks.lines:
        head = under[line].head or first
        name = named[head] if head else None
        part = parts.setdefault(name.text if name else None, Part(name, [], set()))
        part.words.extend(line.words)
        part.disputed.update(() if under[line].is_plain else line.words)
    names = [named[head] for head in named if head in at_top or head in heads]
    signed = [replace(name, sure=False) for name in named.values() if name.players]
    distinct = {name.text: name for name in reversed(names or signed[:1])}
    return tuple(reversed(distinct.values())), list(parts.values())


def _blocks(
    page: Signs, headings: Sequence[Heading], listed: Sequence[Line]
) -> Iterator[tuple[Words, Block]]:
    first_name = next((one for one in headings if one.name), None)
    heads = {one.line: one for one in headings if one.kind in _OVER_A_BLOCK and one != first_name}
    under = Stacks([*listed, *heads], page.pitch).under(heads)
    sections: dict[Heading | None, list[Line]] = {}
    for line in listed:
        head = under[line].head
        heading = heads[head] if head and heads[head].kind != "own" else None
        sections.setdefault(heading, []).append(line)
    played = [one for one in sections if one is None or one.kind != "aside"]
    rounds, of_rounds = Rounds(page), []
    for heading, lines in sections.items():
        words = [at for line in lines for at in line.words]
        if heading is None or heading.kind in ("round", "name"):
            of_rounds.append(words)
        elif heading.kind == "unclear" and played != [heading]:
            counts = rounds.total(words) < CONVINCING
            yield [*heading.doubtful, *words], Block(heading.text, counts, sure=False)
        elif played != [heading]:  # over the only list, it is a title
            for line in lines:
                is_plain = under[line].is_plain and not _is_crowded(page, heading, lines)
                yield line.words, Block(heading.text, counts=False, sure=is_plain)
            continue
        if played == [heading] or heading is None:
            stacks = Stacks(lines, page.pitch).stacks()
            yield from rounds.unheaded([[at for one in s for at in one.words] for s in stacks])
    if len(of_rounds) > 1:
        yield from rounds.headed(of_rounds)


def _is_crowded(page: Signs, heading: Heading, lines: Sequence[Line]) -> bool:
    """Words on its own line, with no colon, may be a column that runs past it."""
    return lines[0].row == heading.line.row and not page.has_colon(heading.line.words[-1])
