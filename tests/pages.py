"""Printed lists with a name at the top, alone, in a stack or laid on a table."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from .support import SAMPLES, picture, saved

TABLE = SAMPLES / "table.jpg"
INK = (20, 30, 90)
# No word is on two of these, so each scores in full.
WORDS = {
    "Mara": ["rest", "stop", "quest", "tern", "pose"],
    "Dev": ["sport", "ten", "rope", "net", "bet"],
    "Sam": ["store", "pen", "robe", "tops", "toe"],
}
EARLIER = ["milk", "chalk", "dig", "wax", "portents", "fizz", "lamb", "climb", "jug"]


def page(name, *columns):
    sheet = Image.new("RGB", (900, 1200), (245, 243, 236))
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(52)
    if name:
        draw.text((110, 70), name, INK, font)
        draw.line([(105, 136), (115 + draw.textlength(name, font), 136)], INK, 4)
    for at, column in enumerate(columns):
        for line, text in enumerate(column):
            draw.text((110 + 400 * at, 240 + 90 * line), text, INK, font)
    return sheet


def page_of(name):
    return page(name, WORDS[name])


def tray():
    photo = picture()
    photo.thumbnail((900, 900))
    return photo


def stack(path, *pages):
    first, *others = pages
    Path(path).write_bytes(saved(first, "PDF", save_all=True, append_images=others))
    return path


def on_a_table(*pages):
    table = Image.new("RGB", (200 + 1100 * len(pages), 1700), (62, 44, 30))
    for at, sheet in enumerate(pages):
        turned = sheet.convert("RGBA").rotate(3 - 5 * at, Image.Resampling.BICUBIC, expand=True)
        table.paste(turned, (150 + 1100 * at, 200), turned)
    return table


# In this hand every r looks like a y, which no network can know until it is shown.
FIRST_ROUND = ["rest", "rope", "store", "sport", "tern", "robe", "port", "sort"]
SECOND_ROUND = ["rose", "torn", "pore", "sore", "ten", "pen"]


def in_an_odd_hand(words, name="Sam"):
    odd = [word.replace("r", "y") for word in words]
    return saved(page(name, odd[:10], odd[10:]))
