import doctest
import re

import pytest

import boggle_vision

from .support import LIST_FILES, ROOT, TRAY

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in text_of(page)], ids=lambda page: page.name
)
def test_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(
        text_of(page).replace("```", "\n"), {}, page.name, None, 0
    )
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted and not outcome.failed


def test_the_api_page_names_the_whole_api():
    page = text_of(ROOT / "docs" / "python-api.md")
    assert [name for name in boggle_vision.__all__ if not re.search(rf"`{name}\b", page)] == []


def test_the_readme_shows_the_demos_real_output(run):
    shown = re.search(r"```text\n(.*?)```", text_of(PAGES[0]), re.S)[1]
    printed = run("score", TRAY, *LIST_FILES).out
    assert all(part.strip("\n") in printed for part in shown.split("\n...\n"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
