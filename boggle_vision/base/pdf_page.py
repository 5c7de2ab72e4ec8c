"""Write a PDF of one page, with lines, boxes and Helvetica, which every viewer has."""

from string import ascii_letters

from .text import strip_accents

ENCODING = "cp1252"  # PDF's WinAnsiEncoding
CAPITAL_HEIGHT = 0.718  # of the font's size
# Helvetica Bold's, in thousandths of its size: a to z, and then A to Z.
_BOLD_WIDTHS = (
    "556 611 556 611 556 333 611 611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 "
    "556 556 500 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778 667 778 722 667 611 "
    "722 667 944 667 667 611"
)
_WIDTH_OF = dict(zip(ascii_letters, map(int, _BOLD_WIDTHS.split()), strict=True)) | {" ": 278}


def bold_width(text: str) -> float:
    """As a share of the font's size. Any other sign is taken to be as wide as a digit."""
    return sum(_WIDTH_OF.get(sign, 556) for sign in strip_accents(text)) / 1000


class PdfPage:
    """Places are in points from the top left corner. A `grey` runs from black, 0, to white, 1."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._marks: list[str] = []

    def text(self, x: float, baseline: float, text: str, size: float, bold: bool = False) -> None:
        font, start = "Bold" if bold else "Plain", self._place(x, baseline)
        spelled = text.encode(ENCODING).hex()
        self._marks.append(f"BT 0 g /{font} {size:.2f} Tf {start} Td <{spelled}> Tj ET")

    def rule(self, left: float, right: float, y: float, weight: float, grey: float = 0) -> None:
        start, end = self._place(left, y), self._place(right, y)
        self._marks.append(f"{grey} G {weight} w {start} m {end} l S")

    def square(self, x: float, y: float, side: float, weight: float | None = None) -> None:
        """Outlined with a line of that `weight`, or else filled."""
        paint = f"0 G {weight} w {{}} S" if weight else "0 g {} f"
        self._marks.append(paint.format(f"{self._place(x, y + side)} {side:.2f} {side:.2f} re"))

    def file(self, title: str) -> bytes:
        stream = "\n".join(self._marks)
        font = "<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>"
        objects = [
            "<< /Type /Catalog /Pages 2 0 R >>",
            "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {self.width} {self.height}] "
            "/Contents 4 0 R /Resources << /Font << /Plain 5 0 R /Bold 6 0 R >> >> >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
            font.format("Helvetica"),
            font.format("Helvetica-Bold"),
            f"<< /Title <{title.encode('ascii').hex()}> >>",
        ]
        body, index = "%PDF-1.4\n", "0000000000 65535 f \n"
        for number, one in enumerate(objects, 1):
            index += f"{len(body):010} 00000 n \n"
            body += f"{number} 0 obj\n{one}\nendobj\n"
        count = len(objects) + 1
        trailer = f"trailer\n<< /Size {count} /Root 1 0 R /Info {len(objects)} 0 R >>"
        return f"{body}xref\n0 {count}\n{index}{trailer}\nstartxref\n{len(body)}\n%%EOF\n".encode()

    def _place(self, x: float, y: float) -> str:
        return f"{x:.2f} {self.height - y:.2f}"
