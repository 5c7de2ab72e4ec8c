"""Senses and irregular forms from WordNet, as Debian's `wordnet-base` installs it."""

import math
import re
import textwrap
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
LONGEST_DEFINITION = 130
# By the name of their files: the part of speech, its letter, and its numbers in sense keys.
_PARTS = {
    "noun": ("noun", "n", "1"),
    "verb": ("verb", "v", "2"),
    "adj": ("adjective", "a", "35"),
    "adv": ("adverb", "r", "4"),
}
# Pointers to the synsets that name a usage.
_INSULT_OR_OBSCENITY = (";u 06717170", ";u 06718862", ";u 07124340")
_SLANG_OR_ARCHAIC = (";u 07075172", ";u 07157273", ";u 07073447")
_CONCRETE = {"05", "06", "08", "13", "17", "20", "27"}  # animals, artifacts, the body, food...
_PEOPLE = "18"
_SUBJECT = re.compile(r"\((?!used|usually|often|followed|plural)[\w ]{3,24}\) (?=\w)")
_ABOUT_THE_SENSE = re.compile(r"^(literal meanings|primarily \w+ sense); ")
_LABELLED_RUDE = re.compile(
    r"ethnic slur|\b(offensive|obscene|vulgar|disparaging|derogatory) (term|name|word|slang)"
)
_SEXUAL = re.compile(
    r"\b(sexual(ly)?|sex (with|organ)|having sex|prostitut|promiscu|penis|vagina|genital|masturbat"
    r"|homosexual|erotic|adulter[eoy]|copulat|intercourse|orgasm|lewd|lasciv|lecher|seduc|pimp"
    r"|pinch in the)"
)
_INSULTING = re.compile(
    r"\b(stupid|ugly|fat|obese|unattractive|despicable|foolish|silly|very large|unpleasant|dull"
    r"|contemptible|effeminate|worthless|ignorant|clumsy|coarse|spiteful|subnormal|insane|slovenly"
    r"|disreputable|obnoxious|untidy|greedy|incompetent|eccentric|attractive|seductive)\b"
)


@dataclass(frozen=True)
class Sense:
    label: str  # n2 is WordNet's second noun sense
    part: str
    text: str
    weight: float  # how likely a child's dictionary is to give it first
    is_rude: bool = False  # insulting or sexual
    is_slur: bool = False  # WordNet itself calls it offensive


class WordNet:
    def __init__(self) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)  # base and part
        self._uses: Counter[tuple[str, str, int]] = Counter()  # in a tagged corpus
        letters = {digit: letter for _, letter, digits in _PARTS.values() for digit in digits}
        for key, number, count in map(str.split, _lines("cntlist.rev")):
            word, rest = key.split("%")
            self._uses[word, letters[rest[0]], int(number)] += int(count)
        for name in _PARTS:
            self._read(name)

    def _read(self, name: str) -> None:
        part, letter, _ = _PARTS[name]
        synsets = {line[:8]: line for line in _lines(f"data.{name}")}
        for word, _, count, *rest in map(str.split, _lines(f"index.{name}")):
            for number, offset in enumerate(rest[-int(count) :], 1):
                head, gloss = synsets[offset].split(" | ", 1)
                if f" {word} " in head or f" {word}(" in head:  # in lower case, so not a name
                    weight = _weight(word, head, number, self._uses[word, letter, number])
                    self.senses[word].append(_sense(f"{letter}{number}", part, weight, head, gloss))
        for word, *bases in map(str.split, _lines(f"{name}.exc")):
            self.irregular[word] += [(base, part) for base in bases if base != word]


def _weight(word: str, head: str, number: int, uses: int) -> float:
    """WordNet's own order is that of a corpus of adult prose, or else arbitrary."""
    _, topic, _, _, usual_word, *_ = head.split()
    return (
        math.log2(1 + uses)
        - 0.4 * (number - 1)
        + 1.0 * (topic in _CONCRETE)
        - 0.5 * (topic == _PEOPLE and not word.endswith(("er", "or", "ist", "man")))
        + 1.5 * (usual_word.partition("(")[0] == word)
        - 1.0 * (";c " in head)  # a term of some trade
        - 2.0 * any(usage in head for usage in _SLANG_OR_ARCHAIC)
    )


def _sense(label: str, part: str, weight: float, head: str, gloss: str) -> Sense:
    meaning = re.sub(r"[ ;:,]*(e\.g\.[ ,:]*)?$", "", gloss.split('"')[0])  # without its examples
    is_slur = bool(_LABELLED_RUDE.search(meaning)) or any(u in head for u in _INSULT_OR_OBSCENITY)
    insults = head.split()[1] == _PEOPLE and _INSULTING.search(meaning)
    is_rude = bool(is_slur or insults or _SEXUAL.search(meaning))
    return Sense(label, part, _shorten(meaning), weight, is_rude, is_slur)


def _shorten(meaning: str) -> str:
    """As many of its clauses as fit. Of the asides, only a subject stays, such as (chess)."""
    subject = _SUBJECT.match(meaning)
    bare = re.sub(r"\s*\([^)]*\)", "", meaning).strip(" ;:") or meaning.strip(" ;:()")
    bare = _ABOUT_THE_SENSE.sub("", bare).replace("`", "'").replace("_", " ")
    text, *clauses = (one.strip() for one in bare.split(";"))
    text = f"{subject[0]}{text}" if subject else text
    for clause in filter(None, clauses):
        if len(f"{text}; {clause}") > LONGEST_DEFINITION:
            break
        text = f"{text}; {clause}"
    return textwrap.shorten(text, LONGEST_DEFINITION, placeholder="...")


def _lines(name: str) -> list[str]:
    if not FOLDER.exists():
        raise SystemExit("WordNet is missing: install Debian's wordnet-base package.")
    text = (FOLDER / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith(" ")]
