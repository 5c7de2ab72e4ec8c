"""Choose the senses that each word shows."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import chain, zip_longest

from boggle_vision.game.dictionary.commonness import Commonness

from . import labels
from .forms import COMPARATIVE, PAST, PLURAL, Form, irregular_form, regular_forms, spellings
from .wordnet import Sense, WordNet

SHOWN = 3
_WRITTEN_WEIGHT = 20.0  # a gloss is written because it is the meaning that people know
_UNCOUNTED_WEIGHT = 2.0  # of a base that has only glosses, beside the other readings of its form
_DERIVED = 1.5  # how much more a word's own sense must weigh, to come before its base's
_RESPELLINGS = (
    (r"is(e|ation|er|able)$", r"iz\1"),
    (r"yse$", "yze"),
    (r"(?<=\w\w)our", "or"),
    (r"(?<=[bt])re$", "er"),
    (r"(?<=\w)[ao]e(?=\w\w)", "e"),
    (r"ll(er|or|ous|ist)$", r"l\1"),
)
_ENGLISH_PLURAL = re.compile(r"(ves|men|dren|xen|[lm]ice|feet|eeth|eese)$")


class Meanings:
    def __init__(self, wordnet: WordNet, words: Mapping[str, Commonness]) -> None:
        self._words = words
        self._leading = labels.leading_senses()
        self._own = _own_senses(wordnet, words)
        self._forms: dict[str, list[Form]] = defaultdict(list)
        self._usual: dict[Form, list[str]] = defaultdict(list)
        self.misformed: dict[str, Form] = {}  # regular, where the usual form is not: STEALED
        self._find_irregular_forms(wordnet)
        self._find_regular_forms()

    def shown(self, word: str) -> list[Sense]:
        senses = self._chosen(word) if word in self._leading else self.ranked(word)
        polite = [sense for sense in senses if not sense.is_rude] or senses[:1]
        if word in self.misformed:
            polite = self._with_usual_form(word, polite)
        return list({sense.text: sense for sense in polite}.values())[:SHOWN]

    def bases(self, word: str) -> list[str]:
        return list(dict.fromkeys(form.base for form in self._forms.get(word, ())))

    def usual_form(self, word: str) -> str:
        form = self.misformed[word]
        past_first = sorted(self._usual[form], key=lambda one: (_is_participle(one), one))
        first, *others = map(str.upper, past_first)
        is_participle = form.name == PAST and others and _is_participle(others[-1].lower())
        usual = f"{first}, or after HAVE it is {others[-1]}" if is_participle else first
        return f"the {form.name} of {form.base.upper()} is {usual}"

    def candidates(self, word: str) -> dict[str, list[Sense]]:
        """By label: each sense of its own, and as `=base` the senses of a word that it inflects."""
        own = {sense.label: [sense] for sense in self._own.get(word, ())}
        return own | {f"={base}": self._inherited(word, base) for base in self.bases(word)}

    def ranked(self, word: str) -> list[Sense]:
        def weight(group: list[Sense]) -> float:
            is_form = group[0].label.startswith("=")
            return group[0].weight + _DERIVED * is_form - 100 * group[0].is_rude

        candidates = self.candidates(word)
        if self._words[word] < Commonness.RARE:  # LOSES is not the plural of LOS
            rare = {f"={base}" for base in self.bases(word) if self._words[base] >= Commonness.RARE}
            candidates = {k: v for k, v in candidates.items() if k not in rare} or candidates
        return _in_turn(sorted(candidates.values(), key=weight, reverse=True))

    def _with_usual_form(self, word: str, senses: list[Sense]) -> list[Sense]:
        form, known = self.misformed[word], self._words[word]
        note = Sense("", form.part, f"not the usual form: {self.usual_form(word)}", 0)
        is_another_word = senses and f" of {form.base.upper()}:" not in senses[0].text  # SINGED
        if is_another_word and known < Commonness.RARE:
            return [*senses[: SHOWN - 1], note]
        return [note, *senses]

    def _chosen(self, word: str) -> list[Sense]:
        """A label is trusted over the rules that guess at rudeness."""
        candidates = self.candidates(word)
        groups = [candidates[label] for label in self._leading[word]]
        return _in_turn([[replace(first, is_rude=False), *rest] for first, *rest in groups])

    def _inherited(self, word: str, base: str) -> list[Sense]:
        names = {form.part: form.name for form in self._forms[word] if form.base == base}
        own = {sense.label: sense for sense in self._own[base] if sense.part in names}
        chosen = [own[one] for one in self._leading.get(base, ()) if one in own]
        by_rule = sorted(own.values(), key=lambda sense: (sense.is_rude, -sense.weight))
        senses = [replace(sense, is_rude=False) for sense in chosen] or by_rule
        counted = (one.weight for one in by_rule if not one.label.startswith("g"))
        weight = next(counted, _UNCOUNTED_WEIGHT) - self._words[base] / 2
        pointers = {part: f"{name} of {base.upper()}" for part, name in names.items()}
        return [
            replace(one, label=f"={base}", weight=weight, text=f"{pointers[one.part]}: {one.text}")
            for one in senses
        ]

    def _has(self, form: Form) -> bool:
        return any(sense.part == form.part for sense in self._own.get(form.base, ()))

    def _find_irregular_forms(self, wordnet: WordNet) -> None:
        listed = labels.amendments("forms")
        for word, bases in wordnet.irregular.items():
            for form in (irregular_form(word, base, part) for base, part in bases):
                if word in self._words and self._has(form):
                    self._forms[word].append(form)
                    if self._words[word] < Commonness.RARE and _has_no_regular_form(word, form):
                        self._usual[form].append(word)
        for noun in (word for word in self._own if word.endswith("woman")):  # WordNet has only MEN
            self._usual[Form(noun, "noun", PLURAL)].append(f"{noun[:-2]}en")
        for word, part, name in (
            *((word, "verb", PAST) for word in listed["unchanged-past"]),
            *((word, "noun", PLURAL) for word in listed["unchanged-plural"]),
        ):
            self._usual[Form(word, part, name)].insert(0, word)

    def _find_regular_forms(self) -> None:
        also_usual = set(labels.amendments("forms")["also-usual"])
        for base in self._own:
            for word, form in regular_forms(base) if len(base) > 1 else ():
                if not self._has(form):
                    continue
                if word not in self._usual.get(form, [word]) and word not in also_usual:
                    self.misformed[word] = form
                    self._forms[word] = [one for one in self._forms[word] if one != form]
                elif self._is_plausible(word, form) and form not in self._forms[word]:
                    self._forms[word].append(form)

    def _is_plausible(self, word: str, form: Form) -> bool:
        """An OWNER is not more OWN, for nobody is the OWNEST."""
        if word not in self._words or form.name != COMPARATIVE:
            return word in self._words
        rarest = max(self._words[word], Commonness.KNOWN)
        return any(self._words.get(one, 9) <= rarest for one in spellings(form.base, "est"))


def _own_senses(wordnet: WordNet, words: Collection[str]) -> dict[str, list[Sense]]:
    joined = {re.sub("[-_]", "", entry): senses for entry, senses in wordnet.senses.items()}
    own = {word: list(wordnet.senses[word]) for word in words if word in wordnet.senses}
    for word, written in labels.glosses().items():
        glosses = [
            Sense(f"g{number}", part, text, _WRITTEN_WEIGHT - number / 10)
            for number, (part, text) in enumerate(written, 1)
        ]
        own[word] = glosses + own.get(word, [])
    for word in words:
        if word not in own and len(word) > 5:  # a shorter one may be another word altogether
            found = (own.get(other) or joined.get(other) for other in _respelled(word))
            if senses := next(filter(None, found), None):
                own[word] = senses
    return own


def _respelled(word: str) -> Iterator[str]:
    yield word
    for pattern, replacement in _RESPELLINGS:
        yield re.sub(pattern, replacement, word)


def _has_no_regular_form(word: str, form: Form) -> bool:
    """WordNet counts ROBBED as irregular, and CACTI, which CACTUSES stands beside."""
    if form.name == PLURAL:
        return bool(_ENGLISH_PLURAL.search(word)) and word not in spellings(form.base, "s")
    if form.name == PAST:
        return not word.endswith("ed") or len(word) <= len(form.base)
    return word in ("better", "best", "worse", "worst")


def _is_participle(word: str) -> bool:
    return bool(re.search(r"(en|ne|[wr]n|u[nm][gk]?)$", word))


def _in_turn(groups: list[list[Sense]]) -> list[Sense]:
    """The first of each, then the second of each."""
    return [sense for sense in chain.from_iterable(zip_longest(*groups)) if sense]
