"""What the board and the reports share: their pages, and how posted words are shown."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from wending.engine.widgets.notes import Note, ToPlace
from wending.views.notes.links import Linker
from wending.views.notes.parsing import parse
from wending.views.viewpoint import Viewpoint

T = TypeVar("T")

ON_A_PAGE = 8
MOST_LINKS = 60


def page_of(listed: Sequence[T], page: int) -> tuple[Sequence[T], int]:
    """One page of a list, or its last if it has no such page, and how many pages it has."""
    pages = ceil(len(listed) / ON_A_PAGE)
    start = max(0, min(page, pages - 1)) * ON_A_PAGE
    return listed[start : start + ON_A_PAGE], pages


def posted_note(viewpoint: Viewpoint, text: str) -> Note:
    """Posted Markdown, with links to the places that this reader knows. What a player wrote rolls nothing."""
    blocks, mentions = parse(text)
    links = Linker(viewpoint).links(mentions[:MOST_LINKS])
    return Note(blocks, {mention: link for mention, link in links.items() if isinstance(link, ToPlace)})
