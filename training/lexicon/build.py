"""Build the English pack. Needs Debian's scowl and wordnet-base, and npm."""

from boggle_vision.game.dictionary.commonness import Commonness

from ..paths import DATA
from .labels import offensive_patterns
from .meanings import Meanings
from .offensive import fit_to_show, obscene, offensive, unreviewed
from .tables import write_meanings, write_sorted, write_words
from .wordnet import WordNet
from .words import commonness, playable_words, refusals


def main() -> None:
    wordnet = WordNet()
    sizes = playable_words(wordnet)
    known = commonness(sizes, wordnet)
    meanings = Meanings(wordnet, known)
    for word in meanings.misformed.keys() & known.keys():  # KNIFES is no word to hold up as missed
        known[word] = max(known[word], Commonness.VARIANT)
    shown = {word: meanings.shown(word) for word in known}
    worst = obscene(known, wordnet, meanings)
    hidden = offensive(shown, worst)
    shown |= {word: fit_to_show(shown[word], hidden) for word in shown.keys() - hidden}
    if caught := unreviewed(known, hidden):
        raise SystemExit(f"Put these under words or harmless in offensive.toml: {' '.join(caught)}")
    write_words(DATA, known)
    write_sorted(
        DATA, "refusals", (f"{word}\t{reason}" for word, reason in refusals(sizes).items())
    )
    write_sorted(
        DATA, "usual-forms", (f"{word}\t{meanings.usual_form(word)}" for word in meanings.misformed)
    )
    write_sorted(DATA, "offensive", hidden)
    write_sorted(DATA, "obscene", worst)
    write_sorted(DATA, "offensive-patterns", map("\t".join, offensive_patterns().items()))
    write_meanings(DATA, {word: [(s.part, s.text) for s in shown[word]] for word in shown})


if __name__ == "__main__":
    main()
