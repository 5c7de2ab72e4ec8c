"""Lists that are written down the page: one list, or names with their words."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...base.text import join_names, same_name
from ..wordlist import split_words
from . import chat, labels, unmarked
from .draft import Draft, quoted
from .evidence import Evidence, case_of
from .sections import Section, sections_of

_WORD_AND_POINTS = re.compile(r"[^\W\d_]+ \d+")


def read_lines(lines: list[str], draft: Draft) -> None:
    plain, is_a_chat = chat.plain_lines(lines, draft)
    top, *headed = _by_player(sections_of(plain), draft)
    top.lines = _without_titles(top.lines, draft, above_names=len(headed) > 1)
    if len(headed) > 1 and not top.words and _is_a_title(headed[0], headed[1:]):
        draft.skip(headed.pop(0).heading)
    owner = draft.evidence.clues.owner
    names = {section.name.casefold() for section in headed}
    if top.words and names - {owner.casefold()} and not draft.evidence.clues.is_one_list:
        draft.doubt(
            f"{quoted(top.words[0])} stands above the first name, {quoted(headed[0].name)}.",
            "Put its player's name above it, as 'Sam:', or put // before a line that is no list's.",
        )
    if not is_a_chat:  # there a player may send several messages, of several lines
        _check_for_a_missing_colon(headed, draft)
    if len(names) < 2:
        _read_under_one_heading(top, headed, draft)
        return
    if not is_a_chat:
        _check_apart(headed, draft)
    if top.words:
        draft.add(None, top.lines)
    for section in headed:
        draft.add(section.name, _without_scores(section.lines, names, draft))


def _read_under_one_heading(top: Section, headed: Sequence[Section], draft: Draft) -> None:
    """It is a title, unless it names a player."""
    lines = [line for one in (top, *headed) for line in one.lines]
    if headed and draft.evidence.is_another_player(headed[0].name):
        draft.add_to_another(headed[0].name, lines)
        return
    for section in headed:
        draft.skip("" if draft.evidence.is_owner(section.name) else section.heading)
    unmarked.read_unmarked(lines, draft)


def _by_player(sections: list[Section], draft: Draft) -> list[Section]:
    """A section whose heading is no name goes on the one above."""
    kept, grouped = sections[:1], []
    in_lower_case = [one for one in sections[1:] if one.name.islower() and not _is_a_label(one)]
    for section in sections[1:]:
        draft.note_round(section.heading)
        if draft.evidence.is_player(section.name):
            kept.append(section)
        elif _has_a_stray_colon(section, kept, in_lower_case, draft):
            kept[-1].lines += [f"{section.heading} {section.lines[0]}", *section.lines[1:]]
        elif labels.is_field(section.name) or labels.is_an_aside(section.heading):
            is_a_block = labels.is_an_aside(section.heading) and not section.is_inline
            end = len(section.lines) if is_a_block else 1
            draft.skip(" ".join((f"{section.heading}:", *section.lines[:end])))
            kept[-1].lines += section.lines[end:]
        elif _is_a_label(section):
            draft.skip(section.heading)
            kept[-1].lines += section.lines
            grouped += [(len(kept) - 1, section)] if section.words else []
        else:
            kept.append(section)
    _check_last_group(grouped, kept[1:], draft)
    return kept


def _check_last_group(
    grouped: Sequence[tuple[int, Section]], players: Sequence[Section], draft: Draft
) -> None:
    """Where only the last of several players has a label, as "Shared:", it may be everybody's."""
    if len(players) > 1 and grouped and grouped[0][0] == len(players):
        heading = grouped[0][1].heading
        if not labels.round_number(heading):
            cause = f"The words after {quoted(heading)} may or may not be {players[-1].name}'s."
            draft.doubt(cause, "Move them to their player's line, or put // before them.")


def _check_for_a_missing_colon(headed: Sequence[Section], draft: Draft) -> None:
    """A line that stands where a name would, and starts with what looks like one."""
    evidence, names = draft.evidence, {one.name.casefold() for one in headed}
    pairs = [pair for one in headed for pair in pairwise((one.heading, *one.lines[1:]))]
    run_on = (evidence.is_playable(line.split()[0]) for _, line in pairs if line)
    have_a_line_each = sum(one.is_inline for one in headed) > 1 and not any(run_on)
    for above, line in pairs:
        first, *more = line.replace(";", " ; ").split() or [""]
        if not (first.isalpha() and first.casefold() not in names):
            continue
        if not (evidence.is_player(first) or first.istitle()) or evidence.is_playable(first):
            continue
        signs = evidence.signs(first)
        starts_a_list = (not more and (not above or "capital" in signs)) or more[:1] == [";"]
        starts_a_line = have_a_line_each and "unlisted" in signs
        if (starts_a_list or starts_a_line) and len(signs) > 1 and "off-board" in signs:
            remedy = f"Write '{first}:' for a player, or '{first.lower()}' for a word."
            draft.doubt(f"{quoted(first)} could be a player or a word.", remedy)
            return


def _is_a_label(section: Section) -> bool:
    name = section.name
    if len(name) == 1 and name.isalpha():  # a player's initial, or the words' own
        return bool(section.words) and all(same_name(word[0], name) for word in section.words)
    is_a_phone_number = len(re.findall(r"\d", name)) > 6 and name.startswith("+")
    if is_a_phone_number or not (labels.has_letters(name) or name.isascii()):  # or an emoji
        return False
    return labels.heads_names(name) or labels.is_label(name)


def _has_a_stray_colon(
    section: Section, above: Sequence[Section], in_lower_case: Sequence[Section], draft: Draft
) -> bool:
    """Whether the heading is only words of the list. `above` are the top and the names so far."""
    evidence, heading, words = draft.evidence, section.heading, split_words(section.heading)
    is_below_words = any(map(labels.has_letters, above[-1].lines))
    if not words or evidence.is_owner(section.name) or labels.round_number(heading):
        return False
    if labels.is_label(section.name) and not (is_below_words and evidence.reads_as_a_word(heading)):
        return False
    if len(words) > 1:
        are_words = sum(map(evidence.reads_as_a_word, words)) >= len(words) / 2
        return are_words and not labels.is_an_aside(heading)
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
    have_points = len(written) > 1 and all(_WORD_AND_POINTS.fullmatch(lines[at]) for at in written)
    for at in written:
        is_a_word = have_points and not draft.evidence.has_a_capital(lines[at])  # as "game 1"
        is_all_there_is = at == written[-1] and not above_names
        if (
            is_a_word
            or is_all_there_is
            or not _is_a_title_line(lines[at], draft.evidence, above_names)
        ):
            return lines[at:]
        draft.skip(lines[at])
        draft.note_round(lines[at])
    return []


def _is_a_title_line(line: str, evidence: Evidence, above_names: bool) -> bool:
    """With no colon to mark it, it must be worded as one, and be of no use as words."""
    if labels.round_number(line) == line.lower() and evidence.has_a_capital(line):
        return True
    if evidence.is_part_of_the_board(line):
        return True
    is_a_header = line.isalpha() and labels.heads_words(line)
    if not (is_a_header or labels.may_be_a_title(line) or (above_names and line[0].isupper())):
        return False
    if evidence.clues.board is None and not evidence.clues.is_one_list:
        is_worded_so = labels.is_label(line) or "boggle" in line.lower()
        return is_worded_so and evidence.has_a_capital(line)
    words = split_words(line)
    return sum("off-board" in evidence.signs(word) for word in words) > len(words) / 2


def _is_a_title(first: Section, others: Sequence[Section]) -> bool:
    """A heading with no words below it, and not written as the names are."""

    def is_plain(name: str) -> bool:
        return all(part.istitle() and part.isalpha() for part in name.split()) or name.isalpha()

    return not (first.words or is_plain(first.name)) and any(is_plain(one.name) for one in others)


def _check_apart(headed: Sequence[Section], draft: Draft) -> None:
    """Two lists under one name may be two people's, or two rounds'."""
    if all(draft.evidence.reads_as_a_word(one.name) and one.name.islower() for one in headed):
        names = join_names(quoted(one.name) for one in headed[:3])
        draft.doubt(f"{names} could be players or words.")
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
