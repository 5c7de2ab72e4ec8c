"""A reader with no networks. Its photos are small JPEGs, each with a script of what it shows."""

import hashlib
import io
import json
from dataclasses import dataclass, replace

from PIL import Image

from boggle_vision import Board, BoggleError, Scan
from boggle_vision.base.picture_formats import checked_format
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.pictures import KeptPhoto, LearntHand, PageReading
from boggle_vision.readings.scan import Reading
from boggle_vision.readings.sheet import EARLIER, Block, SheetWord, Unseen, WrittenName

from .support import BOARD, LISTS

ROWS = 12  # of a column


def page(name, words=None, earlier=(), rows=None, too_small=False, **flaws):
    """A word is `rest`, or `~rest` if it is crossed out, or `rest|nest` if it is unsure.

    `Missed!` heads words that were not played, and `Bonus?` is an unclear heading. `earlier` is a
    column from another round. With `rows`, the frame shows only those from the
    first to before the second, and the name only if they start at 0.

    Of the `flaws`, `cover` hides rows that are given in the same way, but for a word such as
    `port-`, which is cut short. `blur` marks rows and changes no word. `printed` is true or false.
    """
    words = LISTS[name] if words is None else words
    return {"page": [name, list(words), list(earlier), rows, too_small], **flaws}


def tray(board=BOARD, turn=0, glare=()):
    """Turned by so many degrees anticlockwise. `glare` are the places of dice that it hides."""
    dice = [(face, at in glare) for at, face in enumerate(Board.parse(board).faces)]
    size = Board.parse(board).size
    for _ in range(turn // 90):
        dice = [dice[c * size + size - 1 - r] for r in range(size) for c in range(size)]
    return {"tray": dice}


def table_of(*things, shift=0):
    """A photo of those trays and pages. Another `shift` makes another photo of the same."""
    return _file({"things": things, "shift": shift})


def stack_of(*pages):
    """A file with a picture for each, as a PDF has. None is a blank one."""
    return _file({"things": pages, "is_a_stack": True})


def _file(script):
    file, script = io.BytesIO(), json.dumps(script)
    Image.new("RGB", (120, 160), (244, 242, 234)).save(file, "JPEG", comment=script)
    return file.getvalue()


class ScriptedReader:
    def read_tray(self, data, language=None, corners=None):
        if found := next(self.read_table(data)).tray:
            return found
        raise BoggleError("no-tray", "No Boggle tray was found.", "Take it again.")

    def read_pages(self, data):
        pages = [page for seen in self.read_table(data) for page in seen.pages]
        if not pages:
            raise BoggleError("tray-as-list", "This is no word list.", "Take it again.")
        return iter(pages)

    def read_table(self, data, language=None, corners=None):
        checked_format(data)
        script = json.loads(Image.open(io.BytesIO(data)).info["comment"])
        if script.get("is_a_stack"):
            for at, one in enumerate(script["things"]):
                (seen,) = ScriptedReader().read_table(table_of(one or {}, shift=at))
                yield replace(seen, is_alone=False)
            return
        things, shift = script["things"], script["shift"]
        trays = [_Tray(one, shift) for one in things if "tray" in one]
        pages = [
            _Page(one, shift, _box(at / len(things), 0.1, 0.9 / len(things), 0.8))
            for at, one in enumerate(things)
            if "page" in one
        ]
        yield _Table(data, next(iter(trays), None), pages)

    def kept_copy(self, data):
        checked_format(data)
        return _kept(data)

    def copies_to_read(self, data):
        return [_kept(data)]

    def learn_hand(self, specimens):
        return LearntHand(object(), list(specimens))

    def paper_problem(self):
        return None


def install(monkeypatch):
    """In this process, a scripted photo is read by its script, and any other by the networks."""

    def either(name):
        real = getattr(NativeReader, name)

        def read(self, data, *more):
            is_scripted = b'{"things"' in data[:200]
            return getattr(ScriptedReader(), name)(data) if is_scripted else real(self, data, *more)

        return read

    for name in ("read_tray", "read_pages", "read_table"):
        monkeypatch.setattr(NativeReader, name, either(name))


@dataclass(frozen=True)
class _Table:
    data: bytes
    tray: object
    pages: list
    is_alone: bool = True  # in its file
    tray_problem = None

    def kept_copy(self):
        return _kept(self.data)

    @property
    def sheets(self):
        return [lambda one=one: [one] for one in self.pages]

    def exact_copy(self):
        return _kept(self.data + b"\xff\xd9" * 2) if self.is_alone else None

    def copies_to_read(self):
        return [_kept(self.data + b"\xff\xd9")]


@dataclass(frozen=True)
class _Tray:
    thing: dict
    shift: int

    @property
    def scan(self):
        size = round(len(self.thing["tray"]) ** 0.5)
        dice = (
            Reading(
                face="X" if is_hidden else face,
                confidence=0.4 if is_hidden else 0.99,
                runners_up=((face, 0.3),) if is_hidden else (("Z", 0.001),),
                doubtful=is_hidden,
                outline=_box(at % size / size, at // size / size, 1 / size, 1 / size),
                cause="glare" if is_hidden else None,
            )
            for at, (face, is_hidden) in enumerate(self.thing["tray"])
        )
        return Scan(tuple(dice))

    def kept_copy(self):
        return _kept(table_of(self.thing, {}, shift=self.shift))


@dataclass(frozen=True)
class _Page:
    thing: dict
    shift: int
    outline: tuple

    @property
    def kept(self):
        return _kept(table_of(self.thing, shift=self.shift))

    def read(self, clues):
        name, texts, earlier, rows, too_small = self.thing["page"]
        cover, blur, is_printed = map(self.thing.get, ("cover", "blur", "printed"))
        first, end = rows or (0, ROWS)
        top, height = (first or -2), end - (first or -2)
        placed = [(0, at, text, True) for at, text in enumerate(earlier)]
        placed += [(bool(earlier) + at // ROWS, at % ROWS, t, False) for at, t in enumerate(texts)]

        def outline(column, row, text):
            left = 0.08 + 0.3 * column + self.shift / 2000
            return _box(left, (row - top + 0.2) / height, 0.03 * len(text), 0.6 / height)

        def band(start, stop):
            return _box(0, (start - top) / height, 1, (stop - start) / height)

        unseen = [Unseen(band(*one), why) for one, why in ((cover, "cover"), (blur, "blur")) if one]
        edges = [first] * bool(first) + [end - 0.5] * (end < ROWS)
        unseen += [Unseen(band(edge, edge + 0.5), "frame") for edge in edges]
        words, under = [], None
        for column, row, written, is_earlier in placed:
            if written[-1] in "?!":
                under = Block(written[:-1], counts="?" in written, sure="!" in written)
                continue
            block = Block(EARLIER, False, False) if is_earlier and clues.board else under
            readings = tuple(written.strip("~-").split("|"))
            is_cut_short = written.endswith("-")
            is_covered = row in range(*cover or (0, 0)) and not is_cut_short
            if first <= row < end and not (too_small or is_covered):
                word = SheetWord(
                    text=readings[0],
                    struck=written.startswith("~"),
                    sure=len(readings) == 1 and not is_cut_short,
                    cut_short=is_cut_short,
                    readings=readings if len(readings) > 1 else (),
                    left_out=bool(block and block.is_left_out),
                    block=block,
                    outline=outline(column, row, readings[0]),
                )
                words.append(word)
        names = ()
        if name and not first:
            names = (WrittenName(name, True, (name,) if name in clues.players else ()),)
            words.insert(0, SheetWord(text=name, heading=True, outline=outline(0, -2, name)))
        return PageReading(
            tuple(words), names, too_small, unseen=tuple(unseen), is_printed=bool(is_printed)
        )

    def parts(self, clues):
        return [self]

    def specimens(self, said):
        return []


def _box(left, top, width, height):
    corners = ((0, 0), (width, 0), (width, height), (0, height))
    return tuple((round(left + x, 4), round(top + y, 4)) for x, y in corners)


def _kept(jpeg):
    return KeptPhoto(hashlib.sha256(jpeg).hexdigest()[:24], jpeg)
