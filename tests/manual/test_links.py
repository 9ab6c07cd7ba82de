"""Every link in the manual leads somewhere, and everything in it is led to."""

from urllib.parse import unquote, urlsplit

import pytest

from tests.support.manual.pages import PAGES, README, ROOT, Page


def targets(page):
    """Each link within the repository, with the file and the heading that it names."""
    for link in page.links():
        if not (parts := urlsplit(link)).scheme:
            path = page.path.parent / unquote(parts.path) if parts.path else page.path
            yield link, path.resolve(), unquote(parts.fragment)


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_its_links_and_pictures_lead_somewhere(page):
    dead = [
        link
        for link, path, heading in targets(page)
        if not path.exists() or (heading and heading not in Page(path).anchors())
    ]
    assert dead == []


def test_every_page_and_picture_is_linked_to_and_every_chapter_from_the_readme():
    files = {path.resolve() for path in (ROOT / "docs").rglob("*.*")}
    assert files - {path for page in PAGES for _, path, _ in targets(page) if path != page.path} == set()
    assert {path.resolve() for path in (ROOT / "docs").glob("*.md")} - {path for _, path, _ in targets(README)} == set()
