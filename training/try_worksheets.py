"""Read rendered photos of the product's worksheet, filled in with handwriting fonts."""

from collections import Counter
from functools import partial
from random import Random

import click

import boggle_vision as bv
from boggle_vision.game.solver import best_missed
from tests.worksheets import filled_in, photographed

from . import fonts

PUPILS = ("Mara", "Sam", "Dev", "Kim")


@click.command()
@click.option("--count", default=42, help="Boards, of each size in turn.")
def main(count: int) -> None:
    tally = Counter[str]()
    for seed in range(count):
        chance, board = Random(seed), bv.shake(4 + seed % 3, seed=seed)
        findable = best_missed(bv.solve(board), set(), 80, bv.Lexicon.builtin())
        name, words = chance.choice(PUPILS), chance.sample(findable, chance.randint(4, 20))
        font = partial(fonts.load, chance.choice(fonts.hand_fonts()))
        table = bv.read_table(photographed(filled_in(board, name, words, font), seed), PUPILS)
        read = [word for page in table.pages for word in page.words if not word.heading]
        strays = [word for word in read if word.text not in words]
        tally["boards right"] += table.board == board
        tally["boards flagged"] += bool(table.scan and table.scan.doubtful)
        tally["owners right"] += [page.owner for page in table.pages] == [name]
        tally["owners asked"] += bool(table.unsure)
        tally["lists in doubt"] += any(page.unseen for page in table.pages)
        tally["words"] += len(words)
        tally["words right"] += len({word.text for word in read} & set(words))
        tally["other words"] += len(strays)
        tally["other words, sure"] += sum(word.sure for word in strays)
        if misread := set(words) ^ {word.text for word in read}:
            click.echo(f"{seed}: {sorted(misread & set(words))} as {sorted(misread - set(words))}")
    click.echo(", ".join(f"{what} {number}" for what, number in tally.items()))


if __name__ == "__main__":
    main()
