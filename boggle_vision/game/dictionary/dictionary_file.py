"""The entries of a dictionary file, in the shapes that people have one.

An entry is a word as the file spells it, and perhaps a tab and its definition.
"""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.notices import Notice, notice
from ...base.text import printable, strip_accents, tidy
from ...base.wording import say, unsaid

LONGEST_DEFINITION = 200
# A line's first word, after any quote, bullet or number, and the rest of it.
_LINE = re.compile(r"^[ \t\"*\u2022-]*(?:\d+[.),;\t ][ \t\"]*)?([^\W\d_]+)(?![\w'-])(.*)", re.M)
_LETTER = re.compile(r"[^\W\d_]")
_GOES_ON = re.compile(r"[ ./&+]+[^\W\d_]")  # the rest of a phrase or an abbreviation
_COMMAS, _SPACES = re.compile(r'[ "]*[,;\t][ ,;\t"]*'), re.compile(r'[\s,;"]+')
_A_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]*)*")
_AFFIX_FLAGS = re.compile(r"^[^\W\d_]+/\S", re.M)
_WRAPPED = re.compile(r"^(\w+\W+\w+ .{20,})\n[ \t]+(?=[^\W\d_])", re.M)  # a long definition
_WITH_ITS_FORMS = re.compile(r"^([^\W\d_]+)(?:((?:/[^\W\d_A-Z]+)+)|\((e?s)\)) *$", re.M)
_MARKED = re.compile(r" *[-\u2013\u2014:,;=\t(]")  # what sets a definition off from its word
_PHRASE_THEN_WORD = re.compile(r'"?[^\W\d_]+ [^\W\d_][^,;\t]*[,;\t] ?"?([^\W\d_]+)"?')
_WORD_HEADERS = {"word", "words", "headword", "mot", "wort", "palabra", "parola", "woord"}
_SCORE_HEADERS = {"player", "name", "points", "verdict", "score", "rank", "round", "total"}
_MEANING_HEADERS = {"meaning", "definition", "translation", "description", "category", "type"}
_MEANING_HEADERS |= {"définition", "sens", "bedeutung", "definición", "significado"}
_MEANING_HEADERS |= {"definizione", "significato", "definitie", "betekenis"}
_HOW_IT_LOOKS = unsaid("Give a file with one word a line, which a definition may follow.")


@dataclass(frozen=True)
class DictionaryFile:
    entries: list[str]
    notices: tuple[Notice, ...] = ()  # where its shape had to be guessed


def read_dictionary(text: str) -> DictionaryFile:
    text = _WRAPPED.sub(r"\1 ", "\n".join(tidy(text).splitlines()))
    if re.match(r"\s*\d+\s", text) and len(_AFFIX_FLAGS.findall(text)) > text.count("\n") / 10:
        cause = say(
            "This is a Hunspell dictionary, whose plurals and other forms are in its .aff file."
        )
        remedy = say("Keep the .dic and the .aff together, under one name, or choose both.")
        raise BoggleError("needs-affixes", cause, remedy)
    lines = [line.strip() for line in _WITH_ITS_FORMS.sub(_forms_apart, text).split("\n")]
    lines = [line for line in lines if line and not line.endswith(":")]
    lines = _without_header([line for line in lines if not line.startswith(("#", "//", "sep="))])
    rows: list[tuple[str, str]] = _LINE.findall("\n".join(lines))
    return _checked(_entries(lines, rows) if rows else DictionaryFile([]))


def read_hunspell(affixes: bytes, stems: bytes) -> DictionaryFile:
    """Given the .aff and the .dic."""
    from .hunspell import all_forms  # here, since few need it

    words = list(islice(all_forms(affixes, stems), limits.DICTIONARY_WORDS + 1))
    _check_count(len(words))
    return _checked(DictionaryFile([word for word in map(tidy, words) if word.isalpha()]))


def headword(entry: str) -> str:
    return entry.partition("\t")[0]


def _checked(file: DictionaryFile) -> DictionaryFile:
    _check_count(len(file.entries))
    entries = [one for one in file.entries if len(headword(one)) <= limits.WORD_LETTERS]
    if not entries:
        cause = say("The dictionary holds no words.")
        raise BoggleError("empty-dictionary", cause, say(_HOW_IT_LOOKS))
    return DictionaryFile(list(dict.fromkeys(entries)), file.notices)


def _check_count(words: int) -> None:
    if words > limits.DICTIONARY_WORDS:
        cause = say(
            "The dictionary is past the limit of {limit} words.", limit=limits.DICTIONARY_WORDS
        )
        raise LimitError(cause, say("Use a smaller word list."))


def _forms_apart(line: re.Match[str]) -> str:
    """A line for each word of cat/cats, cat/s or cat(s)."""
    word, others = line[1], (line[2] or line[3]).strip("/").split("/")
    return "\n".join([word, *(word + one if len(one) < 3 else one for one in others)])


def _without_header(lines: list[str]) -> list[str]:
    cells = [cell.strip('"').lower() for cell in _COMMAS.split(lines[0][:500])] if lines else []
    is_a_table = 1 < len(cells) < 20 and len(lines) > 1
    if is_a_table and cells[0] in _SCORE_HEADERS and {*cells[1:]} & (_SCORE_HEADERS | {"word"}):
        raise _no_dictionary(say("It is a table of players and their words or scores."))
    is_headed_so = is_a_table and {*cells[1:]} & _WORD_HEADERS and cells[0] in _MEANING_HEADERS
    if is_headed_so or _ends_in_its_words(lines[:200]):
        raise _no_dictionary(say("Its words are not in the first column."))
    return lines[1:] if is_a_table and cells[0] in _WORD_HEADERS else lines


def _ends_in_its_words(lines: list[str]) -> bool:
    """Nearly every row is a phrase, and then a word that no other row has."""
    last_words = {row[1] for row in map(_PHRASE_THEN_WORD.fullmatch, lines) if row}
    return len(last_words) > max(2, 0.8 * len(lines))


def _entries(lines: list[str], rows: list[tuple[str, str]]) -> DictionaryFile:
    """`rows` are the first word and the rest, of those `lines` that start with a word."""
    longer = [(word, rest) for word, rest in rows if rest and _LETTER.search(rest)]
    if len(rows) < sum(bool(_LETTER.search(line)) for line in lines) / 2:
        raise _no_dictionary(say("Most of its lines do not start with a word."))
    if len(longer) > len(rows) / 2 and len({word for word, _ in rows}) <= len(rows) / 3:
        raise _no_dictionary(say("Its lines keep starting with the same few words."))
    if len(longer) > len(rows) / 2 and _is_prose(longer[:5000]):
        raise _no_dictionary(say("It reads as running text."))
    phrases = _phrases(rows, longer)
    rows, longer = ([row for row in some if row not in phrases] for some in (rows, longer))
    notices = []
    if len(phrases) > len(rows) / 20:
        notices.append(_guessed(min(map("".join, phrases)), "phrases"))
    if not longer:
        return DictionaryFile([word for word, _ in rows], tuple(notices))
    is_a_list, is_plain = _shape([word + rest for word, rest in longer], only_line=len(rows) == 1)
    if is_a_list:
        words = (word for first, rest in rows for word in _SPACES.split(first + rest))
        entries, guess = [word for word in words if word.isalpha()], "words"
    else:
        entries, guess = [_defined(word, rest) for word, rest in rows], "definition"
    if not is_plain:
        notices.append(_guessed("".join(longer[0]), guess))
    return DictionaryFile(entries, tuple(notices))


def _phrases(rows: list[tuple[str, str]], longer: list[tuple[str, str]]) -> set[tuple[str, str]]:
    """Lines such as "ad hoc", which does not make AD a word."""
    running_on = {(word, rest) for word, rest in longer if _GOES_ON.match(rest)}
    marked = sum(bool(_MARKED.match(rest)) for _, rest in longer)
    if len(longer) < len(rows) / 20 or marked > len(longer) / 2:
        return running_on
    if len(longer) < len(rows) / 2:
        return {(word, rest) for word, rest in running_on if len(rest.split()) == 1}
    return set()


def _guessed(line: str, guess: str) -> Notice:
    return notice(f"read-as-{guess}", line=printable(line[:40]))


def _shape(lines: list[str], only_line: bool) -> tuple[bool, bool]:
    """Whether these lines are lists of words rather than definitions, and whether that is plain."""
    rows = [_SPACES.split(line.strip(' ,;."')) for line in lines[:5000]]
    words = [word for row in rows for word in row]
    later = [word.lower() for row in rows for word in row[1:]]
    if sum(not _A_WORD.fullmatch(word) for word in words) > len(words) / 20:
        return False, True
    if only_line or (len(words) > 5 and _is_sorted(words)):
        return True, True
    if len(set(later)) < 0.9 * len(later):  # as "a", "of" and "noun" come again and again
        return False, True
    marked = [line for line in lines if _COMMAS.search(line.strip(' ,;"'))]
    if any(" " in cell for line in marked for cell in _COMMAS.split(line)):
        return False, True
    if max(map(len, rows)) == 2:
        goes_on = lines[0].endswith(",")
        return goes_on, goes_on or "\t" in lines[0]
    if marked:
        return True, True
    is_prose = any(len(word) < 3 or word == "the" for word in later)
    is_under_headwords = len(rows) > 5 and _is_sorted([row[0] for row in rows])
    return not (is_prose or is_under_headwords), False


def _is_prose(rows: list[tuple[str, str]]) -> bool:
    """Its lines are long, and start in no order with words that come up within them too."""
    firsts = [word.lower() for word, _ in rows]
    within = _SPACES.split("".join(rest for _, rest in rows).lower())
    runs_on = sum(bool(_GOES_ON.match(rest)) for _, rest in rows) > len(rows) / 2
    if len(rows) < 5 or len(within) < 6 * len(rows) or not runs_on or _is_sorted(firsts):
        return False
    return len({*firsts} & {*within}) > len({*firsts}) / 4


def _is_sorted(words: list[str]) -> bool:
    keys = [strip_accents(word.lower()) for word in words]
    return sum(first > second for first, second in pairwise(keys)) <= len(keys) / 20


def _defined(word: str, rest: str) -> str:
    text = " ".join(rest.lstrip(' \t,;:=|"-\u2013\u2014').rstrip(' \t,;"').split())
    if not _LETTER.search(text):
        return word
    if len(text) > LONGEST_DEFINITION:
        text = f"{text[: LONGEST_DEFINITION - 3]}..."
    return f"{word}\t{text if text.isprintable() else printable(text)}"


def _no_dictionary(why: str) -> BoggleError:
    cause = say("This is not a dictionary. {why}", why=why)
    return BoggleError("not-a-dictionary", cause, say(_HOW_IT_LOOKS))
