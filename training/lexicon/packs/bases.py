"""The word that a form is said to be a form of. No base is better than a false one."""

from collections.abc import Collection

from .definitions import articles_for
from .entries import Entries
from .usage import lemmas, zipf

FAR_COMMONER = 1.2  # on the Zipf scale. EST is 0.9 above ÊTRE
KNOWN_TO_SIMPLEMMA = 3.0  # it has the forms that are as common as that
SUPPLETIVE = 5.2  # only verbs as common as that have forms that are quite unlike them


def base_of(word: str, entries: Entries, defined: Collection[str]) -> str | None:
    code, headwords = entries.recipe.code, entries.headwords[word]
    known = lemmas(code)
    if code == "de":  # EIER is of EI before EIERN, and KLEINER is not of KLEINE
        found = {*headwords, known.get(word.capitalize(), word).lower()} - {word}
        found &= entries.headwords.keys()
        others = [one for one in found if found & set(entries.headwords[one]) <= {one}] or [*found]
    elif known.get(word, word) != word and known[word] in headwords:
        others = [known[word]]
    elif code == "it" and word not in known and zipf(word, code) > KNOWN_TO_SIMPLEMMA:
        others = []  # its Hunspell takes any rule that gives the spelling, so BICI is of BERE
    else:
        others = [one for one in headwords if one != word and one in entries.headwords]
    likely = sorted(one for one in others if _is_likely(word, one, entries))
    base = max(likely, key=lambda one: zipf(one, code) + (one in defined) / 2, default=None)
    return base if base in defined or word not in headwords else None


def _is_likely(word: str, base: str, entries: Entries) -> bool:
    code, articles = entries.recipe.code, articles_for(entries.recipe)
    lead = zipf(word, code) - zipf(base, code)
    if lead >= FAR_COMMONER and zipf(word, code) > 2.5:
        return False
    is_a_verb = code == "es" or any(one.tag == "v" for one in articles.get(base, ()))
    if is_a_verb and zipf(base, code) >= SUPPLETIVE:
        return True
    is_by_rule = (word, base) not in entries.guessed
    if word in articles:  # it is a word in its own right, as PIZZA is
        return lead < 0 and (is_by_rule or word.startswith(base[:-1]))
    # German and Dutch change a stem's vowel, and put ge- before it.
    is_alike = word[:2] == base[:2] or code in ("de", "nl")
    return is_by_rule or is_alike
