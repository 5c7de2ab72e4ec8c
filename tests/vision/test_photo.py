import struct
import zlib

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import boggle_vision as bv
from boggle_vision.base.picture_formats import picture_format
from boggle_vision.native import pdf
from boggle_vision.native.picture_files import open_pages

from ..support import BOARD, FIXTURES, TRAY, picture, refused, saved

SMALL = picture().resize((480, 480))
# How a camera stores a picture that EXIF orientation n makes upright.
STORED = {2: 0, 3: 3, 4: 1, 5: 5, 6: 2, 7: 6, 8: 4}


def oriented(number, form, mode="RGB"):
    exif = Image.Exif()
    exif[0x0112] = number
    return saved(SMALL.convert(mode).transpose(STORED[number]), form, exif=exif.tobytes())


def with_clear_margin():
    canvas = Image.new("RGBA", (700, 700))
    canvas.paste(SMALL, (110, 110))
    return saved(canvas, "PNG")


FORMS = {
    **{f"exif-{number}": lambda number=number: oriented(number, "JPEG") for number in STORED},
    **{
        f"turned-{form}": lambda form=form: oriented(6, form)
        for form in ("PNG", "TIFF", "WEBP", "AVIF")
    },
    **{form: lambda form=form: saved(SMALL, form) for form in ("GIF", "BMP", "PDF")},
    **{mode: lambda mode=mode: saved(SMALL.convert(mode)) for mode in ("L", "CMYK")},
    "heic": lambda: oriented(6, "HEIF"),
    "progressive": lambda: saved(SMALL, progressive=True),
    "16-bit": lambda: saved(
        Image.fromarray(np.asarray(SMALL.convert("L"), np.uint16) * 257), "PNG"
    ),
    "transparent": with_clear_margin,
    "transparent-and-turned": lambda: oriented(6, "PNG", "RGBA"),
    "bad-exif": lambda: saved(SMALL, exif=b"Exif\0\0II*\0\xff\xff\xff"),
    "main-picture-second": lambda: saved(
        Image.new("RGB", (64, 64)), "HEIF", save_all=True, append_images=[SMALL], primary_index=1
    ),
    "no-end-marker": lambda: saved(SMALL)[:-2],
    "progressive-with-no-end-marker": lambda: saved(SMALL, progressive=True)[:-2],
    "a-trailer-for-an-end-marker": lambda: saved(SMALL)[:-2] + bytes(range(256))[::-1] + b"SEFT",
}


@pytest.mark.parametrize("form", FORMS)
def test_photos_as_devices_save_them(form):
    assert str(bv.read_tray(FORMS[form]()).board) == BOARD


def test_a_large_jpeg_is_decoded_small_and_can_be_decoded_again():
    photo = open_pages(saved(SMALL.resize((4000, 3000))))[0]()
    assert (photo.side, photo.at_least(1800).side) == (1000, 2000)


def test_what_was_typed_into_a_pdf_form_is_read():
    sheet = bv.read_sheet(FIXTURES / "filled-form.pdf")
    assert [word.text for word in sheet.words] == ["quest", "portents", "stop"]


def test_a_pdfs_bitmap_is_destroyed_while_the_lock_is_held(monkeypatch):
    held, close = [], pypdfium2.PdfBitmap.close

    def watched(bitmap, *arguments, **named):
        held.append(pdf._ONE_AT_A_TIME.locked())
        return close(bitmap, *arguments, **named)

    monkeypatch.setattr(pypdfium2.PdfBitmap, "close", watched)
    open_pages(FORMS["PDF"]())[0]()
    assert held == [True]


def tiff(tags):
    """Its first picture is a real one, as a RAW file's thumbnail is."""
    return saved(SMALL.resize((160, 120)), "TIFF", tiffinfo=tags)


UNREAD = {
    "JPEG XL": b"\xff\x0a\xfa\x1f",
    "JPEG XL in a container": b"\0\0\0\x0cJXL \r\n\x87\n",
    "DNG": tiff({50706: b"\1\4\0\0"}),
    "NEF or ARW": b"MM\0*\0\0\0\x08\0\3"
    + b"".join(struct.pack(">HHII", tag, 4, 1, n) for tag, n in ((254, 1), (256, 160), (330, 99))),
    "PEF": b"MM\0*\0\0\0\x08\0\1" + struct.pack(">HHIHH", 262, 3, 1, 32803, 0),
    "CR2": b"II*\0\x10\0\0\0CR\2\0",
    "CR3": b"\0\0\0\x18ftypcrx \0\0\0\1crx isom",
    "ORF": b"IIRO\x08\0\0\0",
    "RW2": b"IIU\0\x18\0\0\0",
    "RAF": b"FUJIFILMCCD-RAW 0201",
}


@pytest.mark.parametrize("kind", UNREAD)
def test_a_format_that_cannot_be_read_is_named(run, tmp_path, kind):
    (tmp_path / "photo").write_bytes(UNREAD[kind])
    for command in (["read"], ["score", BOARD]):
        outcome = run(*command, "photo", "--json")
        error = outcome.json["error"]
        assert (outcome.status, error["code"]) == (1, "unsupported-picture")
        assert ("JPEG XL" if "XL" in kind else "camera RAW") in error["message"]


def test_a_cameras_tiff_and_a_list_that_starts_like_a_raw_file_are_not_raw():
    assert picture_format(tiff({254: 0, 271: "Nikon"})) == "TIFF"
    assert picture_format(b"MMORPG\nrest\n") is None


def png_header(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ("not-a-picture", b""),
        ("not-a-picture", b"<html>Not found</html>"),
        ("damaged-picture", TRAY.read_bytes()[:9000]),
        ("damaged-picture", TRAY.read_bytes()[:-9000]),
        ("damaged-picture", TRAY.read_bytes()[:-9000] + b"\xff\x05 and a trailer"),
        ("damaged-picture", saved(SMALL.convert("CMYK"))[:9000]),
        ("damaged-picture", saved(SMALL, progressive=True)[:900]),
        ("damaged-picture", b"%PDF-1.7 and no more"),
        ("damaged-picture", png_header(100)),
        ("too-large", png_header(30_000)),  # it has no pixels, so only the header can have told
        (
            "too-large",
            saved(SMALL, "PDF", save_all=True, append_images=[SMALL.resize((8, 8))] * 100),
        ),
        ("locked-pdf", (FIXTURES / "locked.pdf").read_bytes()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_broken_files(code, data):
    with refused(code):
        open_pages(data)[0]()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "form", ["turned-TIFF", "turned-WEBP", "heic", "GIF", "PDF", "progressive"]
)
def test_damaged_bytes_give_pixels_or_our_own_error(form):
    whole, rng = FORMS[form](), np.random.default_rng(1)
    for _ in range(10):
        data = bytearray(whole)
        for at in rng.integers(8, 400, 4):
            data[at] = rng.integers(256)
        try:
            assert open_pages(bytes(data), pixel_limit=10**7)[0]().pixels.shape[2] == 3
        except bv.BoggleError as error:
            assert error.code in ("damaged-picture", "too-large", "not-a-picture")
