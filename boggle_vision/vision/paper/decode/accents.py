"""Put the accents back on a word that was read as bare letters, where its language has them."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..words.ctc import letter_frames
from ..words.marks import Above, above_letters
from ..words.recognise import ACCENTED, bare
from ..words.see import WrittenWord
from ..words.views import View, Views
from .prior import Prior

# In nats. The recogniser gives a few hundredths to a real accent that it is slow to see, and as
# much to one that is only usual in such a word, so what stands over the letter must say which.
RELUCTANCE: dict[Above, float] = {"mark": 6.5, "unclear": 3.0, "nothing": 0.0}
OVERLOOKED = -3.3  # what no sign at all says, since a hasty mark may leave none
CLEAR = 1.0  # the ink must favour a letter by so much, or no board can make it sure
PLAIN, BEYOND_PLAIN = 3.0, 0.5  # past this, further evidence counts for so much
ANOTHER_MARK = 0.2  # two dots are often written as a bar, and a tilde as an acute
SURE = 0.9
LESS_USUAL = 0.3  # each further spelling of one word, beside that before it
ESZETT_RELUCTANCE, AT_MOST = 8.0, 0.9  # a written ß mostly reads as a B
_NOT_A_MARKED_LETTER = "ßæœø"
_BARE = np.array([bare(letter) for letter in ACCENTED])
_IS_A_MARK = np.array([letter not in _NOT_A_MARKED_LETTER for letter in ACCENTED])


class Accented(NamedTuple):
    spellings: list[str]  # likeliest first, no two of which are played alike
    is_sure: bool


def with_odd_letters(word: WrittenWord, prior: Prior) -> WrittenWord:
    """The recogniser's ß counts as another script, until a language makes it a kind of s."""
    for letter in sorted(prior.accented.intersection(_NOT_A_MARKED_LETTER)):
        word = _with_odd_letter(word, letter)
    return word


def accented(text: str, word: WrittenWord, prior: Prior) -> Accented:
    """How the word is spelled, if its bare letters are `text`."""
    known = prior.spellings_of(text)
    if not (prior.accented and re.fullmatch("[a-z]+", text)):
        return Accented(known[:1] or [text], True)
    signs, key = _signs_of_accents(text, word, prior.accented), prior.lexicon.key
    seen = "".join(max(one, key=one.__getitem__) for one in signs)

    def weight(spelling: str) -> float:
        fit = sum(one.get(a, OVERLOOKED) for one, a in zip(signs, spelling, strict=True))
        return float(np.exp(fit)) * prior.readiness(key(spelling))

    # Of spellings that are played alike, as É and E are in French, the dictionary's is shown.
    by_key: dict[str, str] = {}
    fitting = sorted(known, key=lambda one: -weight(one) * LESS_USUAL ** known.index(one))
    for spelling in (*fitting, seen, text):
        by_key.setdefault(key(spelling), spelling)
    spellings = sorted(by_key.values(), key=weight, reverse=True)
    if key(seen) in prior.lexicon:  # the board may doubt a word that is written, but not replace it
        spellings.sort(key=lambda one: key(one) != key(seen))
    best = spellings[0]

    def shows(letter: str, sign: dict[str, float]) -> bool:
        rival = max((odds for a, odds in sign.items() if key(a) != key(letter)), default=-np.inf)
        return sign.get(letter, OVERLOOKED) > rival + CLEAR

    is_likely = weight(best) > SURE * sum(map(weight, spellings))
    return Accented(spellings, is_likely and all(map(shows, best, signs)))


def _signs_of_accents(
    text: str, word: WrittenWord, letters: frozenset[str]
) -> list[dict[str, float]]:
    """For each letter, the log odds of each of its forms against the bare one."""
    looks = []
    for view in word.views.in_line, word.views.alone:
        if frames := letter_frames(view.letters, text):
            marked = view.accents[frames] * (np.array([*text])[:, None] == _BARE).astype(float)
            either = view.letters[frames, [ord(a) - ord("a") for a in text]]
            # A letter that hardly shows is taken to be bare.
            unmarked = (either - marked.sum(axis=1)).clip(min=0)[:, None] + 1e-2
            marks = marked[:, _IS_A_MARK]
            marked[:, _IS_A_MARK] += ANOTHER_MARK * (marks.sum(axis=1, keepdims=True) - marks)
            looks.append(np.log((marked + 1e-7) / unmarked))
    odds = np.mean(looks or [np.full((len(text), len(ACCENTED)), -np.inf)], axis=0)
    allowed = np.array([[RELUCTANCE[one]] for one in above_letters(word, text)])
    odds += np.where(_IS_A_MARK, allowed, RELUCTANCE["unclear"])
    odds = np.minimum(odds, PLAIN + BEYOND_PLAIN * (odds - PLAIN)).clip(min=OVERLOOKED)
    columns = {one: at for at, one in enumerate(ACCENTED) if one in letters}
    return [
        {a: 0.0} | {one: row[at] for one, at in columns.items() if _BARE[at] == a}
        for a, row in zip(text, odds.tolist(), strict=True)
    ]


def _with_odd_letter(word: WrittenWord, letter: str) -> WrittenWord:
    column, (in_line, alone, second) = ACCENTED.index(letter), word.views
    seen = {view: view.accents[:, column].astype(np.float32) for view in word.views}
    if letter == "ß":
        for view in {in_line, alone}:
            like_it, hint = view.letters[:, 1], seen[view] * np.exp(ESZETT_RELUCTANCE)
            seen[view] = np.maximum(seen[view], AT_MOST * like_it * hint / (hint + like_it))
        # The word network knows no ß, and its frames are not the recogniser's.
        seen[second] = second.letters[:, 1] * max(seen[in_line].max(), seen[alone].max()) / 2
    if max(one.max(initial=0) for one in seen.values()) < 0.01:
        return word

    def mended(view: View) -> View:
        letters, accents = view.letters * (1 - seen[view][:, None]), view.accents.copy()
        letters[:, ord(bare(letter)) - ord("a")] += seen[view]
        accents[:, column] = seen[view]
        return replace(view, letters=letters.clip(min=1e-7), accents=accents)

    views = {view: mended(view) for view in seen}
    return replace(word, views=Views(*(views[view] for view in word.views)))
