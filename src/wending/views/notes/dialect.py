"""The Markdown that notes are written in: CommonMark with tables and `[[names]]`, less what would spoil plain text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

DEEPEST = 20
"""How far blocks may nest. The parser drops whatever lies deeper."""

_NAME = re.compile(r"\[\[(?P<name>[^\[\]|\n]{1,200})(?:\|(?P<words>[^\[\]\n]{1,200}))?\]\]")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_WEB = re.compile(r"https?://[^/]", re.IGNORECASE)


class _Dialect(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_WEB.match(url))


def _name(state: StateInline, silent: bool) -> bool:
    """An inline rule for `[[name]]`, and for `[[name|other words]]` in a note that only the GM reads.

    Players are sent the whole of a text that is read aloud, so no part of one may seem to be hidden.
    """
    found = _NAME.match(state.src, state.pos, state.posMax)
    if found is None or not found["name"].strip() or (found["words"] and not state.env["secret"]):
        return False
    if not silent:
        token = state.push("name", "", 0)
        token.info, token.content = found["name"].strip(), (found["words"] or found["name"]).strip()
    state.pos = found.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """An inline rule that keeps the star in `2d6*10` from starting an emphasis."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


MARKDOWN = _Dialect("commonmark", {"html": False, "maxNesting": DEEPEST}).enable(["table", "strikethrough"])
# Indents, underlines, "[word]: more" and "&amp;" turn up in plain text, and would change it or vanish.
MARKDOWN.disable(["code", "lheading", "reference", "entity"])
MARKDOWN.inline.ruler.before("emphasis", "times", _times)
MARKDOWN.inline.ruler.before("link", "name", _name)
