"""Clauses made into sentences, and sentences into paragraphs."""

from wending.engine.widgets.notes import Block
from wending.views.recap.shapes import Passage

_THEY = "they "


class Paragraphs:
    """A story's `passages` so far. No two sentences in a row begin with "They"."""

    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self._clause = ""

    def add(self, clause: str, aloud: tuple[Block, ...] = (), *, secret: bool = False) -> None:
        """Add a clause. A new paragraph follows what is read `aloud`, and parts secrets from the rest."""
        if not clause:
            return
        sentences: tuple[str, ...] = ()
        if self.passages and not self.passages[-1].aloud and self.passages[-1].secret == secret:
            sentences = self.passages.pop().sentences
        if sentences and clause.startswith(_THEY) and self._clause.startswith(_THEY):
            if _is_simple(self._clause) and _is_simple(clause):
                sentences, clause = sentences[:-1], f"{self._clause} and {clause.removeprefix(_THEY)}"
            else:
                clause = f"then {clause}"
        self._clause = clause
        self.passages.append(Passage((*sentences, _sentence(clause)), aloud, secret))


def _is_simple(clause: str) -> bool:
    return not any(mark in clause for mark in (" and ", ",", ":", "."))


def _sentence(clause: str) -> str:
    """The clause with a capital, and with a full stop unless it has an ending of its own."""
    words = clause[:1].upper() + clause[1:]
    return words if words.rstrip("”\"'").endswith((".", "!", "?", "…")) else f"{words}."
