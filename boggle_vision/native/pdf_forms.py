"""What was put into a PDF form, apart from what the form itself says."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pypdfium2
import pypdfium2.raw as pdfium

from ..game.lists.form import Answers, Field, answers_in
from ..game.lists.labels import has_letters
from ..vision.arrays import Pixels
from ..vision.photo import Photo
from . import pdf

if TYPE_CHECKING:
    from ..vision.paper.pages import PagePhoto

BESIDE, ABOVE = 120, 24  # points from a box, within which print is its label
FEW_WORDS = 3  # typed onto a scan, so few are a caption, and the scan is the list
_TYPED = (pdfium.FPDF_FORMFIELD_TEXTFIELD, pdfium.FPDF_FORMFIELD_COMBOBOX)
_DRAWN = (pdfium.FPDF_ANNOT_INK, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_STAMP)
_UNSEEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW


@dataclass(frozen=True)
class FormPage:
    data: bytes
    number: int
    answers: Answers
    name_boxes: tuple[int, ...]  # their places among the page's annotations
    has_boxes: bool  # that may be for words
    is_drawn_on: bool
    is_scan: bool

    @property
    def is_typed(self) -> bool:
        words = f"{self.answers.listed} {self.answers.doubtful}".split()
        return len(words) > (FEW_WORDS if self.is_scan else 0)

    def filled_in(self, side: int) -> list["Photo | PagePhoto"]:
        from .typed_pages import source_of, typed_page

        drawn = partial(_without_print, self)
        if not self.is_typed:
            return [Photo(drawn(side), drawn)]
        typed = typed_page(self.answers, source_of(self.data, self.number))
        return [typed, Photo(drawn(side), drawn)] if self.is_drawn_on else [typed]


def form_pages(data: bytes) -> dict[int, FormPage]:
    """By number, the pages whose print is not a list: any with boxes, and all of a filled form."""
    pages: list[FormPage] = []
    with pdf.opened(data) as document, _form_of(document) as form:
        for number in range(len(document)):
            with closing(document[number]) as page:
                found = _read_page(data, number, page, form)
            if pages and not found.name_boxes:  # it goes on from the page before
                found = replace(found, answers=replace(found.answers, name=pages[-1].answers.name))
            pages.append(found)
    is_filled = any(page.is_typed for page in pages)
    of_a_form = (page for page in pages if page.has_boxes or is_filled)
    return {page.number: page for page in of_a_form if page.is_typed or not page.is_scan}


@contextmanager
def _form_of(document: pypdfium2.PdfDocument) -> Iterator[Any]:
    """`init_forms` passes over a file with no table of fields, as merging often leaves one."""
    settings = pdfium.FPDF_FORMFILLINFO(version=2)
    form = pdfium.FPDFDOC_InitFormFillEnvironment(document, settings)
    try:
        yield form
    finally:
        pdfium.FPDFDOC_ExitFormFillEnvironment(form)


def _read_page(data: bytes, number: int, page: pypdfium2.PdfPage, form: Any) -> FormPage:
    boxes: dict[int, tuple[float, Field]] = {}
    is_drawn_on = False
    pdfium.FORM_OnAfterLoadPage(page, form)
    try:
        with closing(page.get_textpage()) as printed:
            for at, note in _annotations(page):
                is_drawn_on |= pdfium.FPDFAnnot_GetSubtype(note) in _DRAWN
                if _takes_typing(form, note):
                    boxes[at] = _box(form, note, printed)
    finally:
        pdfium.FORM_OnBeforeClosePage(page, form)
    fields = [field for _, field in sorted(boxes.values(), key=lambda box: (box[1].column, box[0]))]
    names = tuple(at for at, (_, field) in boxes.items() if field.kind == "name")
    has_boxes = any(field.kind in ("words", None) for field in fields)
    return FormPage(data, number, answers_in(fields), names, has_boxes, is_drawn_on, _is_scan(page))


def _annotations(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Any]]:
    for at in range(pdfium.FPDFPage_GetAnnotCount(page)):
        note = pdfium.FPDFPage_GetAnnot(page, at)
        try:
            if note and not pdfium.FPDFAnnot_GetFlags(note) & _UNSEEN:
                yield at, note
        finally:
            pdfium.FPDFPage_CloseAnnot(note)


def _takes_typing(form: Any, note: Any) -> bool:
    """A box that is read-only holds the form's own example, or a sum."""
    is_fixed = pdfium.FPDFAnnot_GetFormFieldFlags(form, note) & pdfium.FPDF_FORMFLAG_READONLY
    return pdfium.FPDFAnnot_GetFormFieldType(form, note) in _TYPED and not is_fixed


def _box(form: Any, note: Any, printed: pypdfium2.PdfTextPage) -> tuple[float, Field]:
    """How far down it is, and what it holds."""
    box = pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(note, box)
    (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
    beside = printed.get_text_bounded(left - BESIDE, max(bottom, top - ABOVE), left, top)
    above = printed.get_text_bounded(left, top, right, top + ABOVE)
    labels = (
        _text(pdfium.FPDFAnnot_GetFormFieldAlternateName, form, note),
        _text(pdfium.FPDFAnnot_GetFormFieldName, form, note).rpartition(".")[2],
        beside.rstrip(":_. ").rpartition(":")[2],
    )
    # Merged copies of a form share their fields' names, so a box's own value comes first.
    if pdfium.FPDFAnnot_HasKey(note, b"V"):
        value = _text(pdfium.FPDFAnnot_GetStringValue, note, b"V")
    else:
        value = _text(pdfium.FPDFAnnot_GetFormFieldValue, form, note)
    return -top, Field(labels, value, "" if has_letters(beside) else above, round(left / ABOVE))


def _text(getter: Callable[..., int], *of: object) -> str:
    size = getter(*of, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*of, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return buffer.raw.decode("utf-16-le", "replace").replace("\0", "")


def _is_scan(page: pypdfium2.PdfPage) -> bool:
    """It has a picture, and no print of its own."""
    kinds = {
        one.type
        for one in page.get_objects()
        if pdfium.FPDFTextObj_GetTextRenderMode(one) != pdfium.FPDF_TEXTRENDERMODE_INVISIBLE
    }
    return pdfium.FPDF_PAGEOBJ_IMAGE in kinds and pdfium.FPDF_PAGEOBJ_TEXT not in kinds


def _without_print(form: FormPage, side: int) -> Pixels:
    """The name and any handwriting. Beside typed words, only what was drawn over the page."""
    with pdf.opened(form.data) as document:
        document.init_forms()
        page = document[form.number]
        for at, note in _annotations(page):
            is_a_box = pdfium.FPDFAnnot_GetSubtype(note) == pdfium.FPDF_ANNOT_WIDGET
            if is_a_box and at not in form.name_boxes:
                pdfium.FPDFAnnot_SetFlags(note, pdfium.FPDF_ANNOT_FLAG_HIDDEN)
        for one in list(page.get_objects()):
            pdfium.FPDFTextObj_SetTextRenderMode(one, pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)
            if form.is_typed and one.level == 0:
                pdfium.FPDFPageObj_Transform(one, 1, 0, 0, 1, 1e6, 0)  # off the page
        return pdf.pixels_of(page, side)
