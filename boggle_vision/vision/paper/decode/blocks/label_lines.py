"""Which lines are labels: a heading over a block, a title, or a field such as a total."""

from collections.abc import Sequence

from ...words.recognise import bare
from .claims import NAMED, TITLE_WORDS, Claims
from .stacks import Line
from .wording import Known

MARKED, UNMARKED = 0.01, 1e-4  # how often a line is any one known heading


class LabelLines:
    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        self.page, self.prior, self.texts = claims.page, claims.page.prior, claims.texts
        self.phrases = claims.page.phrases

    def known(self, line: Line) -> None:
        page, words = self.page, self.claims.free(self.page.onward(line))
        is_cued = bool(page.marking(words[:1])) or self.claims.is_set_off(line)
        is_cued |= page.is_numbered(words[:1]) or page.is_numbered(words[:1], before=True)
        is_listed = (
            page.could_score(words[0]) and self.texts[words[0]] not in self.phrases.first_words
        )
        if is_listed and not is_cued:
            return
        if not (
            known := self.phrases.heading(words, page.beliefs, MARKED if is_cued else UNMARKED)
        ):
            return
        signs, text = self._signs_of(known, line), known.phrase.capitalize()
        if signs > 1 and (known.is_clear or not any(map(page.could_score, known.words))):
            has_value = (
                known.kind in ("field", "date")
                and bare(known.phrase) not in self.phrases.name_labels
            )
            value = self.claims.beside(known.words, line) if has_value else []
            self.claims.add(
                known.kind, [*known.words, *value], text, doubtful=self.claims.scoring(value)
            )
        elif signs and known.kind in ("aside", "key"):
            self.claims.add("unclear", known.words, text, doubtful=self.claims.scoring(known.words))

    def title_or_unclear(self, line: Line) -> None:
        page, words = self.page, self.claims.free(line.words)
        label = next((words[: n + 1] for n, at in enumerate(words) if page.has_colon(at)), [])
        if not label and words[0] == line.words[0]:
            is_underlined = all(page.marking([at]) > 1 for at in words[:1] + words[-1:])
            if page.is_tight(line, page.above[line]) and all(map(page.could_score, words)):
                is_underlined = False  # a find that its writer is proud of
            above = page.above[line]
            ends_a_list = above and self.claims.free(above.words) and page.follows_a_gap(line)
            is_off = ends_a_list and all(map(self._is_no_attempt, words))
            label = words if is_underlined or is_off else []
        if label and len(label) <= TITLE_WORDS:
            text = " ".join(self.texts[at] for at in label).capitalize()
            is_phrase = label[1:] and page.has_colon(label[-1]) and not page.runs_on
            self.claims.add(
                "unclear", label, text, doubtful=[] if is_phrase else self.claims.scoring(label)
            )
        elif self._is_in_the_title(line) and len(words) <= TITLE_WORDS:
            unknown = [at for at in words if not self.phrases.has(self.texts[at])]
            self.claims.add("title", words, "", doubtful=self.claims.scoring(unknown))

    def _signs_of(self, known: Known, line: Line) -> int:
        """How many things say that it is a heading and no find. Two settle it."""
        page, words, kind = self.page, known.words, known.kind
        could_score = all(map(page.could_score, words))
        is_numbered = (kind in ("round", "field", "date") and page.is_numbered(words)) or (
            kind in ("title", "field", "date") and page.is_numbered(words, before=True)
        )
        is_phrase = " " in known.phrase and not (could_score and self._may_be_finds(words, line))
        signs = page.marking(words) + 2 * (is_numbered or is_phrase)
        if kind in ("round", "date") and not signs:
            return 0
        if kind in ("aside", "key") and not could_score:
            signs += 1 + self.prior.is_far_off(known.phrase)
        is_first = not page.is_tight(line, page.above[line])
        is_alone = is_first and not page.is_tight(line, page.below[line])
        is_off = not could_score and (is_first or page.below[line] is None)
        return signs + page.follows_a_gap(line) + is_alone + (is_off or is_alone)

    def _may_be_finds(self, words: Sequence[int], line: Line) -> bool:
        return self.page.runs_on or words[-1] not in line.words

    def _is_in_the_title(self, line: Line) -> bool:
        """Above the first name, or level with it and in no column."""
        row = min((one.line.row for one in self.claims.names), default=len(NAMED))
        above = [at for one in self.page.lines if one.row < row for at in one.words]
        if row >= len(NAMED) or len(above) > TITLE_WORDS:
            return False
        is_label = line.row == row + 1 and not any(map(self.page.could_score, line.words))
        is_label = is_label and all(self.phrases.has(self.texts[at]) for at in line.words)
        return line.row < row or is_label or (line.row == row and self.page.is_apart(line))

    def _is_no_attempt(self, at: int) -> bool:
        text, is_clear = self.texts[at], self.page.beliefs[at].chances[0] > 0.9
        return bool(is_clear) and self.prior.is_everyday(text) and self.prior.is_far_off(text)
