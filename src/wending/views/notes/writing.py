"""A note's blocks for a file that is saved: as elements of a page, or as Markdown that can fetch and run nothing."""

import re
from collections.abc import Iterable
from itertools import groupby
from textwrap import indent
from xml.etree.ElementTree import Element, SubElement

from msgspec.structs import replace

from wending.engine.widgets.notes import Block, Columns, Divider, Heading, ItemList, ListItem, Paragraph, Quote, Span

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def add_blocks(parent: Element, blocks: Iterable[Block]) -> None:
    """Put a note's blocks at the end of an element."""
    for block in blocks:
        match block:
            case Paragraph(lines):
                for line in lines:
                    _add_spans(SubElement(parent, "p"), line)
            case Heading(spans):
                _add_spans(SubElement(parent, "h5"), spans)
            case ItemList(items):
                listed = SubElement(parent, "ul")
                for item in items:
                    add_blocks(SubElement(listed, "li", {"data-marker": item.marker}), item.blocks)
            case Quote(inner):
                add_blocks(SubElement(parent, "blockquote"), inner)
            case Columns(rows):
                table = SubElement(parent, "table")
                for cells in rows:
                    row = SubElement(table, "tr")
                    for cell in cells:
                        _add_spans(SubElement(row, "td"), cell)
            case Divider():
                SubElement(parent, "hr")


def _add_spans(parent: Element, spans: Iterable[Span]) -> None:
    for span in spans:
        element = SubElement(parent, "a", href=span.url, rel="noreferrer") if span.url else SubElement(parent, "span")
        for tag, applies in (("b", span.bold), ("em", span.italic), ("s", span.struck), ("code", span.code)):
            if applies:
                element = SubElement(element, tag)
        element.text = span.text


def escaped(text: str) -> str:
    """The text with nothing that a renderer would take for markup."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks))


def quoted(markdown: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in markdown.splitlines())


def _block(block: Block) -> str:
    match block:
        case Paragraph(lines):
            return "\\\n".join(map(_line, lines))
        case Heading(spans):
            return f"#### {_line(spans)}"
        case ItemList(items):
            return "\n".join(map(_item, items))
        case Quote(inner):
            return quoted(as_markdown(inner))
        case Columns(rows):
            headings, *others = (f"| {' | '.join(map(_line, cells))} |" for cells in rows)
            return "\n".join([headings, "|" + "---|" * len(rows[0]), *others])
        case Divider():
            return "***"


def _item(item: ListItem) -> str:
    marker = f"{item.marker} ".replace("•", "-")
    return marker + indent(as_markdown(item.blocks), " " * len(marker)).lstrip()


def _line(spans: Iterable[Span]) -> str:
    # A mention is a span of its own, so two in a row may have the same style, which must not close and open again.
    runs = groupby(spans, lambda span: replace(span, text="", mention=""))
    return "".join(_styled("".join(span.text for span in run), style) for style, run in runs)


def _styled(text: str, style: Span) -> str:
    words = escaped(text.strip())
    if not words:
        return text
    for sign, applies in (("**", style.bold), ("*", style.italic), ("~~", style.struck)):
        if applies:
            words = f"{sign}{words}{sign}"
    if style.url:
        words = f"[{words}](<{style.url}>)"
    return text.replace(text.strip(), words)
