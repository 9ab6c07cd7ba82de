"""Reading a note's Markdown into blocks. What comes of it rests on the text alone, so it is cached."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from wending.engine.widgets.notes import (
    Block,
    Columns,
    Divider,
    Heading,
    ItemList,
    ListItem,
    Paragraph,
    Quote,
    Span,
    Spans,
)
from wending.views.notes.dialect import DEEPEST, MARKDOWN
from wending.views.notes.mentions import split_at_mentions

_CACHED_NOTES = 4096
_MARKUP = re.compile(r"[*_`~\[\n]|https?://")
_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}


class Parsed(NamedTuple):
    """A note's blocks, and all that they mention, once each."""

    blocks: tuple[Block, ...]
    mentions: tuple[str, ...]


@lru_cache(_CACHED_NOTES)
def parse(text: str, *, secret: bool = False) -> Parsed:
    """Read a note. It is `secret` if only the GM reads it."""
    tokens = MARKDOWN.parse(text, {"secret": secret})
    if any(token.level >= DEEPEST - 1 for token in tokens):
        return Parsed(as_typed(text), ())
    # The tree is of blocks alone, since emphasis can nest deeper than Python can recurse.
    blocks = _blocks(SyntaxTreeNode([_with_spans(token) for token in tokens]))
    mentions = (span.mention for line in lines_of(blocks) for span in line if span.mention)
    return Parsed(blocks, tuple(dict.fromkeys(mentions)))


def as_typed(text: str) -> tuple[Block, ...]:
    """Text that is not to be read as Markdown, line for line."""
    return (Paragraph(tuple((Span(line),) for line in text.splitlines())),)


def has_markup(text: str) -> bool:
    """Whether a sentence has any sign of Markdown. This is much quicker than parsing it."""
    return bool(_MARKUP.search(text))


def plain(text: str) -> str:
    """A note's words without their markup, on one line."""
    if not has_markup(text):
        return text
    return " ".join("".join(span.text for span in line) for line in lines_of(parse(text).blocks))


def lines_of(blocks: Iterable[Block]) -> Iterator[Spans]:
    """Every line, heading and cell of these blocks, in order."""
    for block in blocks:
        match block:
            case Paragraph(lines):
                yield from lines
            case Heading(spans):
                yield spans
            case ItemList(items):
                for item in items:
                    yield from lines_of(item.blocks)
            case Quote(inner):
                yield from lines_of(inner)
            case Columns(rows):
                for row in rows:
                    yield from row


def _with_spans(token: Token) -> Token:
    if token.type != "inline":
        return token
    return token.copy(children=None, meta={"lines": _lines(token.children or ())})


def _blocks(parent: SyntaxTreeNode) -> tuple[Block, ...]:
    return tuple(map(_block, parent.children))


def _block(node: SyntaxTreeNode) -> Block:
    match node.type:
        case "paragraph":
            return Paragraph(node[0].meta["lines"])
        case "heading":
            return Heading(node[0].meta["lines"][0])
        case "bullet_list" | "ordered_list":
            return ItemList(tuple(ListItem(_marker(item), _blocks(item)) for item in node.children))
        case "blockquote":
            return Quote(_blocks(node))
        case "table":
            rows = (row for part in node.children for row in part.children)
            return Columns(tuple(tuple(cell[0].meta["lines"][0] for cell in row.children) for row in rows))
        case "fence":
            lines = f"{node.info}\n{node.content}".strip("\n").splitlines()
            return Paragraph(tuple((Span(line, code=True),) for line in lines))
    return Divider()


def _marker(item: SyntaxTreeNode) -> str:
    """An item's own number, since it may be a die's face or a room's. A plus may be a bonus, so it stays too."""
    return "•" if item.markup in ("-", "*") else item.info + item.markup


def _lines(tokens: Iterable[Token]) -> tuple[Spans, ...]:
    lines: list[list[Span]] = [[]]
    styles = [Span("")]
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            lines.append([])
        elif token.type == "link_open":
            styles.append(replace(styles[-1], url=str(token.attrs["href"])))
        elif token.nesting > 0:
            styles.append(replace(styles[-1], **{_STYLES[token.tag]: True}))
        elif token.nesting < 0:
            styles.pop()
        else:
            lines[-1] += _spans(token, replace(styles[-1], text=token.content))
    return tuple(map(tuple, lines))


def _spans(token: Token, span: Span) -> Iterable[Span]:
    """The spans of a token that has words of its own. A picture is never fetched: it is a link to itself."""
    if token.type == "image":
        address = str(token.attrs["src"])
        return [replace(span, text=span.text or address, url=address)]
    if span.url:
        return [span]
    if token.type == "name":
        return [replace(span, mention=token.info)]
    return split_at_mentions(replace(span, code=token.type == "code_inline"))
