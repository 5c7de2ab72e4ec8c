"""Flat grids of letters, and things that only look like them, in fonts that no network has seen."""

from string import ascii_uppercase

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv

from .pages import INK

PAPER = (245, 243, 236)
FOUR = "MZAW/NQuET/SIRO/LEDH"
FIVE = "WEAT[Th]/MINRS/OZLEA/DTISC/ERNOG"
SIX = "SAEINH/TRBODM/ELWATN/ICSEHO/NZURLE/GOTAYS"


def cells(rows, corner, pitch):
    for down, row in enumerate(rows):
        for across, face in enumerate(row):
            yield face, corner[0] + across * pitch, corner[1] + down * pitch


def print_grid(image, rows, corner, pitch, ruled=True, font=ImageFont.load_default):
    pen = ImageDraw.Draw(image)
    for face, x, y in cells(rows, corner, pitch):
        if ruled:
            pen.rectangle((x, y, x + pitch, y + pitch), outline="black", width=2)
        pen.text((x + pitch / 2, y + pitch / 2), face, "black", font(int(0.58 * pitch)), "mm")
    return image


def worksheet(board=FOUR, ruled=True, case=str, font=ImageFont.load_default):
    """With a title, instructions and lines for the answers."""
    rows = [[case(face) for face in row] for row in bv.Board.parse(board).rows]
    sheet = Image.new("RGB", (900, 1200), PAPER)
    pen = ImageDraw.Draw(sheet)
    pen.text((450, 70), "BOGGLE", "black", font(60), "mm")
    pen.text((450, 140), "Find as many words as you can.", "black", font(30), "mm")
    for y in range(800, 1150, 70):
        pen.line((100, y, 800, y), "grey", 2)
    return print_grid(sheet, rows, (210, 200), 480 // len(rows), ruled, font)


def screen(board=FOUR, dark=False, font=ImageFont.load_default):
    rows = bv.Board.parse(board).rows
    ground, tile, ink = ("#14161c", "#3a4050", "white") if dark else ("#2a6fb0", "#f7f2e4", "#222")
    shot, pitch = Image.new("RGB", (720, 1400), ground), 660 // len(rows)
    pen = ImageDraw.Draw(shot)
    pen.text((360, 200), "Score 120    2:41", "white", font(48), "mm")
    for face, x, y in cells(rows, (30, 400), pitch):
        pen.rounded_rectangle((x + 7, y + 7, x + pitch - 7, y + pitch - 7), 16, tile)
        pen.text((x + pitch / 2, y + pitch / 2), face, ink, font(pitch // 2), "mm")
    return shot


def whiteboard(board=FOUR, ruled=False, seed=0):
    """Each letter has its own size, lean and place, and the whole is bent as a hand bends it."""
    rows, chance = bv.Board.parse(board).rows, np.random.default_rng(seed)
    image, pitch = Image.new("RGB", (1200, 900), (232, 236, 238)), 660 // len(rows)
    for face, x, y in cells(rows, (270, 120), pitch):
        ink = Image.new("L", (pitch, pitch))
        font = ImageFont.load_default(int(pitch * chance.uniform(0.52, 0.66)))
        ImageDraw.Draw(ink).text((pitch / 2, pitch / 2), face, 255, font, "mm")
        ink = ink.rotate(chance.normal(0, 6), Image.Resampling.BICUBIC)
        image.paste(INK, tuple(chance.normal((x, y), 0.05 * pitch).astype(int).tolist()), ink)
        if ruled:
            ImageDraw.Draw(image).rectangle((x, y, x + pitch, y + pitch), outline=INK, width=2)
    shake = cv2.resize(
        chance.normal(0, 2.5, (24, 32, 2)), image.size, interpolation=cv2.INTER_CUBIC
    )
    places = (np.dstack(np.meshgrid(*map(np.arange, image.size))) + shake).astype(np.float32)
    bent = cv2.remap(np.asarray(image), places, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return Image.fromarray(bent)


def at_a_slant(image, lean=0.16):
    width, height = image.size
    frame = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * image.size
    seen = (
        np.float32([(0.1, 0.04), (0.88, 0.04 + lean), (0.92, 1 - lean), (0.07, 0.96)]) * image.size
    )
    view = cv2.getPerspectiveTransform(np.float32(frame), np.float32(seen))
    pixels = cv2.warpPerspective(np.asarray(image), view, (width, height), borderValue=(90, 70, 50))
    return Image.fromarray(pixels)


def word_search(size=10, ruled=False, seed=0, font=ImageFont.load_default):
    """Its cells are 80 pixels wide, and start at 100."""
    rows = np.random.default_rng(seed).choice(list(ascii_uppercase), (size, size))
    return print_grid(
        Image.new("RGB", (200 + 80 * size,) * 2, PAPER), rows, (100, 100), 80, ruled, font
    )


def calendar():
    days = ["", "", *map(str, range(1, 32)), "", ""]
    rows = [list("MTWTFSS"), *(days[at : at + 7] for at in range(0, 35, 7))]
    return print_grid(Image.new("RGB", (900, 800), PAPER), rows, (100, 100), 100)


def keyboard():
    image = Image.new("RGB", (1200, 600), (60, 60, 64))
    rows = {"1234567890": 0, "QWERTYUIOP": 45, "ASDFGHJKL": 68, "ZXCVBNM": 113}
    pen = ImageDraw.Draw(image)
    for down, (keys, indent) in enumerate(rows.items()):
        for key, x, y in cells([keys], (100 + indent, 120 + 90 * down), 90):
            pen.rounded_rectangle((x + 5, y + 5, x + 85, y + 85), 10, "white")
            pen.text((x + 45, y + 45), key, "black", ImageFont.load_default(40), "mm")
    return image
