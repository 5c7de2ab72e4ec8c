"""Every form of every word in a Hunspell dictionary, without its compounds."""

import io
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple

from spylls.hunspell.readers import read_aff, read_dic
from spylls.hunspell.readers.file_reader import BaseReader

from ...base.errors import BoggleError
from ...base.wording import say


class Form(NamedTuple):
    text: str
    flags: frozenset[str]  # of the stem, or of the last affix that was added to it


def read(affixes: bytes, stems: bytes) -> tuple[Any, list[Any]]:
    """Given the .aff and the .dic: its rules and its stems, as spylls has them."""
    try:
        aff, context = read_aff(_Lines(affixes, "cp1252"))
        words = read_dic(_Lines(stems, context.encoding), aff=aff, context=context).words
    except Exception as error:  # the reader has no errors of its own
        raise _bad(say("It could not be read.")) from error
    return aff, words


def all_forms(affixes: bytes, stems: bytes) -> Iterator[str]:
    """A form may come twice."""
    aff, words = read(affixes, stems)
    flagged = [word for word in words if word.flags]
    ruled = sum(any(flag in aff.SFX or flag in aff.PFX for flag in one.flags) for one in flagged)
    if ruled <= len(flagged) / 2 and (flagged or not aff.SFX):
        raise _bad(say("Its .aff file has no rules for most of its words."))
    rules = Rules(aff)
    forbidden = {word.stem for word in words if aff.FORBIDDENWORD in word.flags}
    for word in words:
        if word.stem.isalpha() and not {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} & word.flags:
            forms = rules.forms(Form(word.stem, frozenset(word.flags)))
            yield from (form for form in forms if form not in forbidden)


class Rules:
    def __init__(self, aff: Any) -> None:
        self._aff = aff
        self._unfinished = {aff.NEEDAFFIX, aff.CIRCUMFIX}
        self._suffixes = cache(lambda flags: self._playable(aff.SFX, flags))
        self._prefixes = cache(lambda flags: self._playable(aff.PFX, flags))

    def forms(self, stem: Form) -> Iterator[str]:
        if self._unfinished.isdisjoint(stem.flags):
            yield stem.text
        yield from self._prefixed(stem, stem.flags, has_suffix=False)
        for form, may_cross in self._suffixed(stem):
            for longer, _ in ((form, may_cross), *self._suffixed(form)):  # two suffixes at most
                if self._unfinished.isdisjoint(longer.flags):
                    yield longer.text
                if may_cross:
                    yield from self._prefixed(longer, stem.flags | form.flags, has_suffix=True)

    def _suffixed(self, form: Form) -> Iterator[tuple[Form, bool]]:
        for rule in self._suffixes(form.flags):
            if form.text.endswith(rule.strip) and rule.cond_regexp.search(form.text):
                text = form.text.removesuffix(rule.strip) + rule.add
                yield Form(text, frozenset(rule.flags)), rule.crossproduct

    def _prefixed(self, form: Form, flags: frozenset[str], has_suffix: bool) -> Iterator[str]:
        circumfix = self._aff.CIRCUMFIX
        for rule in self._prefixes(flags):
            goes_with_it = (circumfix in rule.flags) == (circumfix in form.flags)
            fits = form.text.startswith(rule.strip) and rule.cond_regexp.search(form.text)
            if fits and goes_with_it and (rule.crossproduct or not has_suffix):
                longer = Form(rule.add + form.text.removeprefix(rule.strip), frozenset(rule.flags))
                if has_suffix or self._aff.NEEDAFFIX not in rule.flags:
                    yield longer.text
                if not has_suffix:
                    yield from (one.text for one, _ in self._suffixed(longer))

    def _playable(self, table: dict[str, list[Any]], flags: Collection[str]) -> list[Any]:
        """Not the rules that add an apostrophe or a hyphen, or serve only within a compound."""
        barred = {self._aff.ONLYINCOMPOUND, self._aff.FORBIDDENWORD}
        rules = (rule for flag in flags for rule in table.get(flag, ()))
        return [r for r in rules if not (re.search(r"[\W\d]", r.add) or barred & set(r.flags))]


class _Lines(BaseReader):  # type: ignore[misc]
    """A file in memory. An .aff names its encoding part of the way through."""

    def __init__(self, data: bytes, encoding: str) -> None:
        self._data = data.removeprefix(b"\xef\xbb\xbf")
        super().__init__(self._decoded(encoding))

    def reset_encoding(self, encoding: str) -> None:
        self.reset_io(self._decoded(encoding))

    def _decoded(self, encoding: str) -> io.StringIO:
        return io.StringIO(self._data.decode(encoding, "surrogateescape"), newline=None)


def _bad(why: str) -> BoggleError:
    cause = say("This Hunspell dictionary cannot be used. {why}", why=why)
    return BoggleError("bad-hunspell", cause, say("Give a .dic with the .aff that came with it."))
