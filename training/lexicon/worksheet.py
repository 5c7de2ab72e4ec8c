"""Print the senses that words could show, with the labels that leading-senses.tsv uses.

python -m training.lexicon.worksheet WORD...
"""

import sys

import click

from .meanings import Meanings
from .wordnet import WordNet
from .words import commonness, playable_words


def main(words: list[str]) -> None:
    wordnet = WordNet()
    meanings = Meanings(wordnet, commonness(playable_words(wordnet), wordnet))
    for word in words:
        click.echo(word)
        for label, (sense, *_) in meanings.candidates(word).items():
            click.echo(f"  {label} {sense.text}")


if __name__ == "__main__":
    main(sys.argv[1:])
