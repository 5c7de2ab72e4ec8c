"""Photos of a table, made up from printed pages and the sample tray."""

import io

from PIL import Image, ImageDraw, ImageFont

from ..support import LISTS, SAMPLES, picture, saved

TABLE = SAMPLES / "table.jpg"
EARLIER = ["milk", "chalk", "whale", "laugh", "climb", "chick", "flame"]
_GROUND = (62, 44, 32)
_TRAY_BOX = (1780, 1340, 2680, 2200)  # in the sample
_TRAY_CORNERS = [(1882, 1492), (2484, 1436), (2568, 2038), (1954, 2104)]
_O_DIE = (2296, 1816)


def page(name, words=None, earlier=(), size=54):
    """`earlier` is a column from another round."""
    sheet = Image.new("RGB", (800, 1100), (244, 242, 234))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(size)
    if name:
        pen.text((400, 70), name, "navy", font, anchor="ma")
        left, _, right, bottom = pen.textbbox((400, 70), name, font, anchor="ma")
        pen.line((left, bottom + size / 5, right, bottom + size / 5), "navy", max(size // 14, 1))
    columns = [column for column in (earlier, LISTS[name] if words is None else words) if column]
    for across, column in enumerate(columns):
        for down, word in enumerate(column):
            pen.text((90 + 360 * across, 230 + 1.75 * size * down), word, "navy", font)
    return sheet


def tray(turn=0, glare=False):
    """With `glare`, the O cannot be made out."""
    whole = picture(TABLE)
    if glare:
        x, y = _O_DIE
        ImageDraw.Draw(whole).ellipse((x - 40, y - 38, x + 40, y + 38), (240, 236, 228))
    mask = Image.new("1", whole.size)
    ImageDraw.Draw(mask).polygon(_TRAY_CORNERS, 1)
    alone = Image.composite(whole, Image.new("RGB", whole.size, _GROUND), mask)
    return alone.crop(_TRAY_BOX).rotate(turn, expand=True)


def table_of(*things, shift=0):
    """In rows of three. Another `shift` makes another photo of the same table."""
    across, down = min(len(things), 3), (len(things) + 2) // 3
    ground = Image.new("RGB", (1000 * across + 200, 1250 * down + 200), _GROUND)
    for at, thing in enumerate(things):
        ground.paste(thing, (170 + 1000 * (at % 3) + shift, 170 + 1250 * (at // 3) + shift))
    return saved(ground, quality=92)


def cut_short(name, count, shift=0):
    """A photo of that player's page, whose frame ends just below the first `count` words."""
    whole = Image.open(io.BytesIO(table_of(page(name), shift=shift)))
    return saved(whole.crop((0, 0, whole.width, round(371 + shift + 1.75 * 54 * count))))


def scribbled(name, word):
    """That player's page, with one more word under a scribble that hides some of it."""
    sheet = page(name, [*LISTS[name], word])
    top = 230 + 1.75 * 54 * len(LISTS[name])
    zigzag = [(80 if step % 2 else 255, top + 24 + 8 * step) for step in range(4)]
    ImageDraw.Draw(sheet).line(zigzag, "navy", 6)
    return sheet


def crossed_out(name, *struck):
    sheet = page(name)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(54)
    for word in struck:
        level = 266 + 1.75 * 54 * LISTS[name].index(word)
        pen.line((80, level + 3, 100 + pen.textlength(word, font), level - 3), "navy", 4)
    return sheet


def too_far(name):
    return page(name, LISTS[name] * 4, size=15).reduce(3)
