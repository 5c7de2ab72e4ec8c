import shutil

import numpy as np
import pytesseract
import pytest
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont

import boggle_vision as bv
from boggle_vision.base.files import DATA
from boggle_vision.vision.arrays import project
from boggle_vision.vision.tray import prior
from boggle_vision.vision.tray.cells import lattice_points
from boggle_vision.vision.tray.classes import FACES
from boggle_vision.vision.tray.lattice import fit_grids
from boggle_vision.vision.tray.locate import Centres

from ..support import BOARD, SAMPLES, TRAY, needs, picture, refused, saved

FIVE, SIX = SAMPLES / "tray-5x5.jpg", SAMPLES / "tray-6x6.jpg"


def read(image, **options):
    return bv.read_tray(saved(image, quality=90), **options)


def corners(path, cell):
    return np.array(bv.read_tray(path).reading(cell).outline) * picture(path).size


def on_table(image, size, at):
    table = Image.new("RGB", size, (120, 90, 60))
    table.paste(image, at)
    return table


def covered(cells):
    image = picture()
    for cell in cells:
        ImageDraw.Draw(image).polygon(corners(TRAY, cell).ravel().tolist(), (150, 70, 15))
    return image


@pytest.mark.parametrize(
    ("path", "board"),
    [
        (TRAY, BOARD),
        (FIVE, "WEAT[Th]/MINRS/OZLEA/DTISC/ERNOG"),
        (SIX, "SAEIN[He]/TR#ODM/ELWATN/ICSEHO/NZURLE/GOTAYS"),
    ],
)
def test_every_size_is_read_without_doubt(path, board):
    scan = bv.read_tray(path)
    assert (str(scan.board), scan.doubtful, scan.warnings) == (board, (), ())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda image: image.rotate(30),
        lambda image: image.resize((1200, 650)),
        lambda image: image.resize((200, 200)),
        lambda image: ImageEnhance.Brightness(image).enhance(0.12),
        lambda image: image.filter(ImageFilter.GaussianBlur(5)),
        lambda image: on_table(image.resize((480, 480)), (4000, 3000), (3100, 300)),
    ],
    ids=["tilted", "squashed", "tiny", "dim", "soft", "far-away"],
)
def test_poor_photos(spoil):
    assert str(read(spoil(picture())).board) == BOARD


def test_rows_are_as_displayed():
    assert str(read(picture().rotate(180)).board) == "EPRN/SOEQu/BTRS/ENTN"


def test_a_missing_die_is_flagged_and_a_missing_row_refused():
    scan = read(covered([(1, 2)]))
    assert scan.doubtful == ((1, 2),) and "missing" in scan.warnings[0]
    with refused("missing-dice"):
        read(covered([(0, 0), (1, 1), (2, 2), (3, 3), (1, 2)]))


def test_a_face_under_glare_is_flagged_with_its_runners_up():
    image, (x, y) = picture(), corners(TRAY, (2, 2)).mean(axis=0)
    ImageDraw.Draw(image).ellipse((x - 58, y - 52, x + 58, y + 52), (245, 243, 235))
    scan = read(image)
    assert scan.doubtful == ((2, 2),) and len(scan.reading((2, 2)).runners_up) == 3


@pytest.mark.parametrize("reach", [0.0, 0.2, 0.4, 0.6])
def test_part_of_a_larger_tray_never_passes_as_whole(reach):
    level = picture(FIVE).rotate(9, Image.Resampling.BICUBIC)
    outline = np.array(read(level).reading((3, 3)).outline) * level.size
    right, bottom = outline[2] + reach * (outline[2] - outline[0])
    try:
        assert read(level.crop((0, 0, right, bottom))).doubtful
    except bv.BoggleError as error:
        assert error.code == "cut-off"


def test_a_tray_whose_faces_cannot_be_made_out():
    image, chance = picture(), np.random.default_rng(1)
    pen = ImageDraw.Draw(image)
    for die in bv.read_tray(TRAY).readings:
        middle = np.mean(die.outline, axis=0) * image.size
        pen.ellipse((*(middle - 50), *(middle + 50)), (240, 238, 230))
        pen.line((middle + chance.uniform(-36, 36, (20, 2))).ravel().tolist(), (30, 30, 60), 7)
    with refused("unreadable"):
        read(image)


def test_a_forced_size_that_is_wrong():
    with refused("wrong-size"):
        bv.read_tray(FIVE, size=4)


def test_two_trays_are_mentioned():
    both = on_table(picture(), (2300, 1200), (0, 0))
    both.paste(picture(FIVE).resize((900, 900)), (1300, 150))
    scan = read(both)
    assert str(scan.board) == BOARD and "two trays" in scan.warnings[0] and scan.doubtful


def sudoku():
    page = Image.new("RGB", (560, 560), "white")
    pen = ImageDraw.Draw(page)
    for at, (x, y) in enumerate((lattice_points(5) * 100 + 30).tolist()):
        pen.rectangle((x, y, x + 100, y + 100), outline="black", width=3)
        pen.text((x + 50, y + 50), str(at * 7 % 9 + 1), "black", ImageFont.load_default(64), "mm")
    return page


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("no-tray", lambda: Image.new("RGB", (640, 480), (140, 100, 60))),
        ("no-tray", lambda: Image.new("RGB", (1, 1), "white")),
        ("no-tray", lambda: Image.new("RGB", (9000, 3), "white")),
        ("no-tray", sudoku),
        ("too-dark", lambda: ImageEnhance.Brightness(picture()).enhance(0.003)),
        ("too-blurred", lambda: picture().filter(ImageFilter.GaussianBlur(30))),
        ("cut-off", lambda: picture().crop((0, 0, 740, 1200))),
        ("list-as-board", lambda: picture(SAMPLES / "paper" / "Mara.jpg")),
    ],
)
def test_refusals_say_why(code, make):
    with refused(code):
        read(make())


@pytest.mark.parametrize("size", [4, 5, 6])
def test_the_lattice_fills_gaps_and_drops_strays_at_a_steep_slant(size):
    view = np.array([[40, -22, 300], [9, 15, 100], [0, -0.03, 1]])
    truth = project(view, lattice_points(size))
    points = np.vstack([np.delete(truth, [1, size + 2], axis=0), [(20, 20), (610, 33)]])
    grid = fit_grids(Centres(points, np.full(len(points), 0.9)))[0]
    assert grid.size == size and (grid.seen == 0).sum() == 2
    assert np.abs(project(grid.to_photo, grid.centres) - truth).max() < 0.5


@pytest.mark.parametrize(("chance_of_z", "expected"), [(0.6, "N"), (0.98, "Z")])
def test_the_dice_settle_a_close_call_but_never_a_clear_face(chance_of_z, expected):
    faces = [*"AJCFOMXVYWUHSLNZ"]  # every die of the newer set, which has only one Z
    probabilities = np.eye(len(FACES))[[FACES.index(face) for face in faces]]
    probabilities[14, [FACES.index("N"), FACES.index("Z")]] = 1 - chance_of_z, chance_of_z
    assert FACES[prior.weigh(probabilities)[14].argmax()] == expected


def test_the_networks_are_small():
    assert 0 < sum(file.stat().st_size for file in DATA.glob("*.onnx")) < 5_000_000


def test_tesseract_reads_most_faces(run):
    needs(shutil.which("tesseract"), "Tesseract")
    rows = run("read", TRAY, "--engine", "tesseract", "--json").json["rows"]
    faces = [face for row in rows for face in row]
    assert sum(map(str.__eq__, faces, bv.Board.parse(BOARD).faces)) >= 13
    assert run("read", TRAY, "--lang", "nonesuch", "--json").json["error"]["code"] == "no-language"


def test_other_alphabets_are_flagged_or_read_through_tesseract(run):
    german = SAMPLES / "tray-german.jpg"
    assert bv.read_tray(german).doubtful == ((0, 0), (0, 2), (1, 0))
    needs(
        shutil.which("tesseract") and "deu" in pytesseract.get_languages(), "German for Tesseract"
    )
    assert run("read", german, "--lang", "deu", "--json").json["rows"][0][0] == "Ä"


def test_without_tesseract_there_is_a_remedy_and_all_else_works(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    outcome = run("read", TRAY, "--engine", "tesseract")
    assert outcome.status == 1 and "apt install tesseract-ocr" in outcome.err
    assert run("read", TRAY).status == 0
