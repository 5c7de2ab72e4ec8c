"""PDF forms, written out in full so that each part of the format can be left out or bent."""

READ_ONLY, HIDDEN = "/Ff 1", "/F 2"
INSTRUCTIONS = ["Find as many words as you can, such as:", "poster", "stern", "notes"]


def box(name, value=None, row=0, column=0, more="", kind="Tx"):
    """A field with room for two short lines."""
    left, top = 200 + 180 * column, 620 - 60 * row
    said = "" if value is None else f"/V <feff{value.encode('utf-16-be').hex()}>"
    return (
        f"<< /Type /Annot /Subtype /Widget /FT /{kind} /T ({name}) {said} /DA (/F 16 Tf 0 g) "
        f"/Rect [{left} {top - 36} {left + 160} {top}] {more} >>"
    )


def note(text):
    """Writing that was added over the page."""
    drawing = f"BT /F 26 Tf 80 150 Td ({text}) Tj ET"
    return ("<< /Subtype /FreeText /Rect [0 0 595 842] /AP << /N {} >> >>", drawing)


def sheet(*boxes, beside=(), above=(), printed=INSTRUCTIONS, picture=None):
    """`beside` are the labels printed to the left of each row, and `above` over each column."""
    lines = [(60, 790 - 32 * at, 22, text) for at, text in enumerate(printed)]
    lines += [(120, 600 - 60 * at, 14, text) for at, text in enumerate(beside)]
    lines += [(200 + 180 * at, 626, 14, text) for at, text in enumerate(above)]
    drawing = "".join(f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n" for x, y, size, text in lines)
    if picture:
        grey = picture.convert("L")
        drawing = (
            f"q 595 0 0 842 0 0 cm BI /W {grey.width} /H {grey.height} /BPC 8 /CS /G /F /AHx ID "
            f"{grey.tobytes().hex()}> EI Q\n{drawing}"
        )
    return drawing, boxes


def form(*sheets, has_table=True):
    """With no table of fields, it is as some programs leave forms that they have merged."""
    objects, pages, fields = ["", ""], [], []
    fonts = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"

    def add(body):
        objects.append(body)
        return f"{len(objects)} 0 R"

    def stream(drawing, more=""):
        return add(f"<< {more} /Length {len(drawing)} >>\nstream\n{drawing}\nendstream")

    whole = f"/Subtype /Form /BBox [0 0 595 842] /Resources {fonts}"
    for drawing, boxes in sheets:
        bodies = [b if isinstance(b, str) else b[0].format(stream(b[1], whole)) for b in boxes]
        notes = [add(body) for body in bodies]
        fields += (one for one, body in zip(notes, bodies, strict=True) if "/Widget" in body)
        page = (
            f"/Parent 2 0 R /MediaBox [0 0 595 842] /Resources {fonts} /Annots [{' '.join(notes)}]"
        )
        pages.append(add(f"<< /Type /Page {page} /Contents {stream(drawing)} >>"))
    table = f"/AcroForm << /Fields [{' '.join(fields)}] /DR {fonts} >>" if has_table else ""
    objects[0] = f"<< /Type /Catalog /Pages 2 0 R {table} >>"
    objects[1] = f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(pages)}] >>"
    file, places = "%PDF-1.7\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        places += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer << /Size {size} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF"
    return f"{file}xref\n0 {size}\n{places}{end}".encode()
