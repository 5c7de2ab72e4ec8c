"""What people are told of a pile of pages."""

from collections.abc import Iterator

from ...base.errors import BoggleError
from ...base.text import join_names, possessive
from ...readings.scan import TablePage
from .paper import runs_off
from .pile import Pile

FIRST_WORDS = 4


def page_label(pile: Pile, page: TablePage) -> str:
    """As in `page 7 (class.pdf, p. 8)`."""
    source = pile.found[page.number - 1].source
    in_a_stack = any(other.source == source and other.page for other in pile.found)
    place = [page.file or "", f"p. {page.page + 1}" if in_a_stack else ""]
    where = ", ".join(filter(None, place))
    return f"page {page.number} ({where})" if where else f"page {page.number}"


def owner_doubt(pile: Pile, page: TablePage) -> str:
    """Why it is not known whose the page is, and how to tell it from the others."""
    names, label = pile.readings[page.number - 1].names, page_label(pile, page)
    if not names:
        problem = f"No name was found on {label}."
    elif len(names) > 1:
        written = join_names(name.text for name in names)
        remedy = "If that is several lists, move them apart or photograph each alone."
        problem = f"The names {written} are on {label}. {remedy}"
    elif names[0].sure:
        problem = f"The name on {label} is {names[0].text}, and no player is called that."
    else:
        problem = f"The name on {label} is unclear, and may say {names[0].text}."
    first = [word.text.upper() for word in page.words if not word.heading][:FIRST_WORDS]
    return f"{problem} Its list starts {', '.join(first)}."


def unknown_owner(pile: Pile, page: TablePage, remedy: str) -> BoggleError:
    likeliest = f" The likeliest owner is {page.owner}." if page.owner else ""
    return BoggleError("unknown-owner", owner_doubt(pile, page) + likeliest, remedy, page.file)


def pile_warnings(pile: Pile) -> list[str]:
    """All but the doubts about owners, which are for a person to settle."""
    warnings = [note for page in pile.pages if (note := _page_warning(pile, page))]
    for one in pile.given:
        if pages := pile.pages_of(one.name):
            added = join_names(page_label(pile, page) for page in pages)
            warnings.append(f"{possessive(one.name)} list was given, and also takes in {added}.")
    if missing := pile.without_page:
        warnings.append(f"No page or list was found for {join_names(missing)}.")
    if missing or not pile.roster:
        warnings += _who_has_several(pile)
    return warnings


def _page_warning(pile: Pile, page: TablePage) -> str | None:
    label, original = page_label(pile, page), pile.repeats.get(page.number - 1)
    if isinstance(original, str):
        return f"{possessive(original)} list repeats {label}, so that page is not counted again."
    if original is not None:
        kept = page_label(pile, pile.pages[original])
        return f"One sheet shows twice: {kept} reads best and counts, and {label} does not."
    if page.ignored:
        return None
    if page.too_small:
        whose = f", headed {page.owner}," if page.name and page.sure else ""
        remedy = "Come closer, and take that page again."
        return f"The writing on {label}{whose} is too small to read. {remedy}"
    if all(word.heading for word in page.words):
        return f"No words were found on {label}."
    if page.cut_off:
        whose = f", headed {page.owner}," if page.name and page.sure else ""
        return runs_off(f"The writing on {label}{whose}")
    return None


def _who_has_several(pile: Pile) -> Iterator[str]:
    """Two players may go by one name, or a page may have gone to a player of a like name."""
    for name in pile.players:
        numbers = [str(page.number) for page in pile.pages_of(name) if page.name]
        if len(numbers) > 1:
            yield f"Pages {join_names(numbers)} make one list, under the name {name}."
