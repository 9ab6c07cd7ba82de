"""The words of one line of Markdown, as Obsidian would show them."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from wending.content.roll_tables.row_text import COMMENT
from wending.formats.pages.blocks import join_filled
from wending.formats.pages.html import ITALIC_TAGS, Secrecy, tag_in

WIKILINK = re.compile(r"!?\[\[(?!/)(?P<target>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<alias>[^\[\]\n]{0,300}))?\]\]")
DICE_SPAN = re.compile(r"`dice(?:[-+]|-mod)?:[^`\n]{1,300}`")

_MARKED = re.compile(r"[*_`\[\\<&~=]")
_EMPHASIS = re.compile(r"[*_]+")
_MAY_BE_ITALIC = re.compile(r"(?<!\*)\*(?!\*)|\*\*\*|_|</")
_HIGHLIGHT = re.compile(r"(?<!=)==(\w[^=]{0,300})(?<! )==(?!=)")
_LONGEST = 100_000
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_TRUTH = r"(?i:(?:(?:half|partly|partially|mostly)[- ])?(?:true|false))"
_TRUTH_FIRST = re.compile(rf"^((?:\d[\d.):–-]* +)?)([*_]{{1,3}})({_TRUTH})\2(?= [A-Z“\"])")
_TRUTH_LAST = re.compile(rf"(?<=\w )([*_]{{1,3}})({_TRUTH})\1(?=\s*$)")
_UNSEEN_TAGS = ("a", "span", "font", "img", *ITALIC_TAGS)
_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|bmp|avif)$", re.IGNORECASE)


def with_comments_by_line(text: str) -> str:
    """The text with every comment, Obsidian's or HTML's, as a `%%comment%%` on each of its lines."""

    def by_line(comment: re.Match[str]) -> str:
        return re.sub(r"\S(?:.*\S)?", r"%%\g<0>%%", comment["words"].strip(" "))

    return COMMENT.sub(by_line, text)


def _obsidian(state: StateInline, silent: bool) -> bool:
    """An inline rule for links between notes, the Dice Roller's formulas, and the star in `2d6*10`."""
    here = (state.src, state.pos, state.posMax)
    found = WIKILINK.match(*here) or DICE_SPAN.match(*here) or _TIMES.match(*here)
    if found is None:
        return False
    if not silent:
        state.pending += _shown(found) if found.re is WIKILINK else found[0]
    state.pos = found.end()
    return True


def _shown(link: re.Match[str]) -> str:
    """The words that a link shows: its alias, or else the name of its note or heading. A picture shows none."""
    note, _, part = link["target"].partition("#")
    if link[0].startswith("!") and _PICTURE_FILE.search(note):
        return ""
    if alias := link["alias"]:
        return alias
    return join_filled(" > ", note.rpartition("/")[2], "" if note and part.startswith("^") else part)


_PARSER = MarkdownIt("commonmark").enable("strikethrough")
_PARSER.inline.ruler.after("text", "obsidian", _obsidian)


def lines_of(paragraph: str) -> list[str]:
    """A paragraph's lines, each of which can be read alone: emphasis that runs past one is closed and opened again."""
    lines = paragraph.split("\n")
    if len(lines) == 1 or len(paragraph) > _LONGEST or not any(map(_may_leave_emphasis_open, lines)):
        return lines
    marks: list[str] = []
    at_breaks = []
    for token in _PARSER.parseInline(paragraph)[0].children or ():
        if token.type in ("em_open", "strong_open"):
            marks.append(token.markup)
        elif token.type in ("em_close", "strong_close"):
            marks.pop()
        elif token.type in ("softbreak", "hardbreak"):
            at_breaks.append("".join(marks))
    if len(at_breaks) != len(lines) - 1:  # Code or a tag runs past a line, and hides which break is which.
        return lines
    edges = pairwise(["", *at_breaks, ""])
    return [f"{before}{line.strip()}{after[::-1]}" for line, (before, after) in zip(lines, edges, strict=True)]


def _may_leave_emphasis_open(line: str) -> bool:
    marks = _EMPHASIS.findall(line)
    return len(marks) % 2 == 1 or sum(map(len, marks)) % 2 == 1


def italics_in(text: str) -> tuple[str, ...]:
    """Each stretch of a line that is in italics, by Markdown's marks or by HTML's tags."""
    if len(text) > _LONGEST or not _MAY_BE_ITALIC.search(text):
        return ()
    stretches, depth = [], 0
    for token in _PARSER.parseInline(text)[0].children or ():
        if token.tag == "em":
            depth += token.nesting
        elif token.type == "html_inline" and (tag := tag_in(token.content)).name in ITALIC_TAGS:
            depth += -1 if tag.closing else 1
        elif depth > 0 and token.type == "text":
            stretches.append(token.content)
    return tuple(stretches)


def plain(text: str) -> str:
    """A line without Markdown's links, pictures, emphasis and escapes.

    The Dice Roller's formulas keep their backticks. What HTML marks as secret becomes a `%%comment%%`. Most other tags
    stay as they were typed. An emphasised "true" or "false" before or after a sentence is put in brackets, since
    nothing else would tell a rumour's truth from its words.
    """
    if len(text) > _LONGEST or not _MARKED.search(text):
        return text.strip()
    text = _TRUTH_LAST.sub(r"(\2)", _TRUTH_FIRST.sub(r"\1(\3)", _HIGHLIGHT.sub(r"*\1*", text)))
    words, secrecy = [], Secrecy()
    for token in _PARSER.parseInline(text)[0].children or ():
        if token.type == "html_inline":
            tag, was_secret = tag_in(token.content), secrecy.inside
            secrecy.passes(tag)
            if secrecy.inside != was_secret:
                words.append("%%")
            elif tag.name == "br":
                words.append(" ")
            elif tag.name not in _UNSEEN_TAGS:
                words.append(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            words.append("\n")
        elif token.type != "image":
            words.append(token.markup if token.tag == "s" else token.content)
    return "".join(words).strip() + ("%%" if secrecy.inside else "")
