"""The README and the manual, read as Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tests.support.paths import ROOT


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self) -> str:
        return self.path.relative_to(ROOT).as_posix()

    @cached_property
    def text(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @cached_property
    def tokens(self) -> list[Token]:
        return MarkdownIt().enable("table").parse(self.text)

    @property
    def blocks(self) -> list[tuple[str, str]]:
        """Each block of code, with its language."""
        return [(each.info, each.content) for each in self.tokens if each.type in ("fence", "code_block")]

    def commands(self, language: str = "sh") -> list[str]:
        lines = (line for tag, block in self.blocks if tag == language for line in block.splitlines())
        return [command for line in lines for command in line.split(" && ") if command]

    def links(self) -> Iterator[str]:
        """The target of each link, and the source of each picture."""
        for token in (child for each in self.tokens for child in each.children or ()):
            if token.type in ("link_open", "image"):
                yield token.attrs.get("href") or token.attrs["src"]

    def anchors(self) -> set[str]:
        """The page's headings, as GitHub names them."""
        headings = (inline.content for opening, inline in pairwise(self.tokens) if opening.type == "heading_open")
        return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


README = Page(ROOT / "README.md")
PAGES = [Page(path) for path in (*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md")))]


def page(name: str) -> Page:
    return Page(ROOT / "docs" / name)
