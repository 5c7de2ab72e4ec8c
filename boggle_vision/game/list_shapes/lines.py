"""Lists that are written down the page: one list, or names with their words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ... import limits
from ...errors import LimitError
from ..text import same_name
from ..wordlist import split_words
from . import chat, labels, unmarked
from .draft import Draft, quoted
from .evidence import Evidence, case_of

_COLON = re.compile(r"([^:]{1,100}):(?![\d/]\S*\d|//)(.*)")
_DECORATED = re.compile(
    r"#{1,6} +(.{1,100})|(?:\*\*|__|\[|[=-]{2,} ?)([^\W\d_a-z][\w' .-]{0,60}?)[] *_=-]+"
)
_NEXT_HEADING = re.compile(
    r"(?<=[ ,;.])(?=(?:[^\W\d_a-z]\w{0,30}|\d+[ -]letters?(?: words)?):[ *]*[^\W\d_])"
)


@dataclass
class _Section:
    heading: str  # as it was written, or blank above the first
    lines: list[str] = field(default_factory=list)
    is_inline: bool = False  # its words start on the heading's line

    @cached_property
    def name(self) -> str:
        return labels.name_in(self.heading)

    @property
    def words(self) -> list[str]:
        return split_words("\n".join(self.lines))


def read_lines(lines: list[str], draft: Draft) -> None:
    plain = chat.plain_lines(lines, draft)
    top, *headed = _by_player(_sections(plain), draft)
    top.lines = _without_titles(top.lines, draft, above_names=len(headed) > 1)
    if len(headed) > 1 and not top.words and _is_a_title(headed[0], headed[1:]):
        draft.skip(headed.pop(0).heading)
    owner = draft.evidence.clues.owner
    names = {section.name.casefold() for section in headed}
    if top.words and names - {owner.casefold()} and not draft.evidence.clues.is_one_list:
        draft.doubt(
            f"{quoted(top.words[0])} stands above the first name, {quoted(headed[0].name)}.",
            "Put a line such as 'Sam:' above it, or take out the colon if that is no name.",
        )
    if len(names) < 2:  # one heading is a title
        for section in headed:
            draft.skip("" if same_name(section.name, owner) else section.heading)
        unmarked.read_unmarked([line for one in (top, *headed) for line in one.lines], draft)
        return
    if plain == lines:  # in a chat, a player may send several messages
        _check_apart(headed, draft)
    if top.words:
        draft.add(None, top.lines)
    for section in headed:
        draft.add(section.name, _without_scores(section.lines, names, draft))


def _sections(lines: Sequence[str]) -> list[_Section]:
    sections = [_Section("")]
    decorated = [None if ":" in line else _DECORATED.fullmatch(line) for line in lines]
    # Where no plain line follows, the decoration is the list's own: bullets, or bold words.
    last_plain = max((at for at, line in enumerate(lines) if line and not decorated[at]), default=0)
    for at, (line, heading) in enumerate(zip(lines, decorated, strict=True)):
        if heading and at < last_plain:
            sections.append(_Section(heading[1] or heading[2], [""]))
        elif found := _headings_in(line):
            sections += (_Section(name, [rest], labels.has_letters(rest)) for name, rest in found)
        else:
            sections[-1].lines.append(line)
    return sections


def _headings_in(line: str) -> list[tuple[str, str]]:
    """Each with the words after it."""
    colon = _COLON.fullmatch(line)
    if colon is None:
        return [(line[:-1], "")] if line.endswith(":") else []
    before, after = colon.groups()
    if labels.heads_names(before) and len(after.split()) in (1, 2, 3):
        return [(before, ""), (after.strip(), "")]
    if _is_a_word_and_its_points(before, after):
        return []
    words, *others = _NEXT_HEADING.split(after)
    return [(before, words), *(other.partition(":")[::2] for other in others)]


def _is_a_word_and_its_points(before: str, after: str) -> bool:
    return bool(re.fullmatch(r"\W*\d{1,3}\W*(?:p\w+\W*)?", after)) or (
        len(before) < 4 and not labels.has_letters(before) and bool(after.strip())
    )


def _by_player(sections: list[_Section], draft: Draft) -> list[_Section]:
    """A section whose heading is no name goes on the one above."""
    if len(sections) > limits.LIST_WORDS:
        raise LimitError("The file", f"{limits.PLAYERS} players", "Give one round.")
    kept = sections[:1]
    in_lower_case = [one for one in sections[1:] if one.name.islower() and not _is_a_label(one)]
    for section in sections[1:]:
        draft.note_round(section.heading)
        if draft.evidence.is_player(section.name):
            kept.append(section)
        elif _has_a_stray_colon(section, kept, in_lower_case, draft):
            kept[-1].lines += [f"{section.heading} {section.lines[0]}", *section.lines[1:]]
        elif labels.is_field(section.name):
            draft.skip(f"{section.heading}: {section.lines[0]}")
            kept[-1].lines += section.lines[1:]
        elif _is_a_label(section):
            draft.skip(section.heading)
            kept[-1].lines += section.lines
        else:
            kept.append(section)
    return kept


def _is_a_label(section: _Section) -> bool:
    name = section.name
    if len(name) == 1 and name.isalpha():  # a player's initial, or the words' own
        return bool(section.words) and all(same_name(word[0], name) for word in section.words)
    is_a_phone_number = len(re.findall(r"\d", name)) > 6 and name.startswith("+")
    return labels.heads_names(name) or (labels.is_label(name) and not is_a_phone_number)


def _has_a_stray_colon(
    section: _Section, above: Sequence[_Section], in_lower_case: Sequence[_Section], draft: Draft
) -> bool:
    """Whether the heading is only words of the list. `above` are the top and the names so far."""
    evidence, heading, words = draft.evidence, section.heading, split_words(section.heading)
    is_below_words = any(map(labels.has_letters, above[-1].lines))
    if not words or evidence.is_owner(section.name) or labels.round_number(heading):
        return False
    if labels.is_label(section.name) and not (is_below_words and evidence.reads_as_a_word(heading)):
        return False
    if len(words) > 1:
        return sum(map(evidence.reads_as_a_word, words)) >= len(words) / 2
    if is_below_words and len(above) == 1:  # in the middle of a list that has no name
        is_like_a_name = len(evidence.signs(words[0])) > 1 and not evidence.clues.is_one_list
        return not (evidence.has_a_capital(words[0]) or is_like_a_name)
    if not evidence.reads_as_a_word(words[0]):
        return False
    if len(above) > 1 and case_of(above[-1].name) != case_of(words[0]):
        return True
    names = [one for one in in_lower_case if one is not section]
    if not heading.islower() or (names and all(one.is_inline for one in (section, *names))):
        return False
    if any(one.words for one in names) and not evidence.clues.is_one_list:
        remedy = "Take out its colon, or write names as 'Sam:' and words in lower case."
        draft.doubt(f"{quoted(heading + ':')} could be a player or a word.", remedy)
    return True


def _without_titles(lines: list[str], draft: Draft, above_names: bool) -> list[str]:
    written = [at for at, line in enumerate(lines) if labels.has_letters(line)]
    for at in written:
        is_all_there_is = at == written[-1] and not above_names
        if is_all_there_is or not _is_a_title_line(lines[at], draft.evidence, above_names):
            return lines[at:]
        draft.skip(lines[at])
        draft.note_round(lines[at])
    return []


def _is_a_title_line(line: str, evidence: Evidence, above_names: bool) -> bool:
    """With no colon to mark it, it must be worded as one, and be of no use as words."""
    if labels.round_number(line) == line.lower() and evidence.has_a_capital(line):
        return True
    is_a_header = line.isalpha() and labels.heads_words(line)
    if not (is_a_header or labels.may_be_a_title(line) or (above_names and line[0].isupper())):
        return False
    words = split_words(line)
    return sum("off-board" in evidence.signs(word) for word in words) > len(words) / 2


def _is_a_title(first: _Section, others: Sequence[_Section]) -> bool:
    """A heading with no words below it, and not written as the names are."""

    def is_plain(name: str) -> bool:
        return all(part.istitle() and part.isalpha() for part in name.split()) or name.isalpha()

    return not (first.words or is_plain(first.name)) and any(is_plain(one.name) for one in others)


def _check_apart(headed: Sequence[_Section], draft: Draft) -> None:
    """Two lists under one name may be two people's, or two rounds'."""
    blocks = sorted(one.name.casefold() for one in headed if not one.is_inline and one.words)
    for first, second in pairwise(blocks):
        if first == second:
            name = next(one.name for one in headed if same_name(one.name, first))
            remedy = "Put one player's words together, or add an initial to tell two apart."
            draft.doubt(f"Two lists are headed {name}.", remedy)


def _without_scores(lines: list[str], names: set[str], draft: Draft) -> Iterator[str]:
    """As "Sam 14" below the lists."""
    for line in lines:
        words = split_words(line) if re.search(r"\d", line) else []
        if words and all(word.casefold() in names for word in words):
            draft.skip(line)
        else:
            yield line
