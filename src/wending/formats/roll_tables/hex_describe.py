"""Hex Describe's tables: `;name` opens one, and a row is `weight,text`."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from wending.content.roll_tables.row_text import bracketed, split_at_bars
from wending.content.roll_tables.text import MOST_ROWS, Written
from wending.formats.left_out import some
from wending.formats.pages.html import prose_of
from wending.formats.roll_tables.found import Findings, Found

_SIGNS = re.compile(r"^;[^;\r\n]+\r?\n(?:(?:#.*|\r?)\n){0,20}\d+,", re.MULTILINE)
_ROW = re.compile(r"(\d{1,6}),(.*)")
_EMPHASIS = re.compile(r"\*\*(.+?)\*\*|(?<![\d\]])\*(.+?)\*")
_LIMITS = re.compile(r"(?<=\d)[<>]=-?\d+")
_DEEPEST = 20

_ONCE_ONLY = "A row with a weight of 0 comes up only once in Hex Describe, and can come up again here"
_LIMITED = "A least or greatest value on dice is not kept"
_CONDITIONAL = "Of words that depend on what is defined, the first are always used, or none after a “?”"
_PICTURES = "Pictures are not taken"
_ON_THE_MAP = "What Hex Describe finds in another hex is rolled afresh"
_REPEATS = "A roll with “and” may repeat an earlier one"
_DROPPED_VERBS = {"with": "", "append": "", "later": "", "nearby": _ON_THE_MAP, "other": _ON_THE_MAP, "and": _REPEATS}


def is_one(text: str) -> bool:
    return bool(_SIGNS.search(text))


def read(findings: Findings, text: str) -> None:
    """Add the tables of a Hex Describe file to the findings."""
    tables: dict[str, list[tuple[int, int, str]]] = {}
    rows = None
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith(";") and (name := line[1:].partition("#")[0].strip()):
            if name in tables:
                findings.skipped.append(f"Line {number} begins {name} again, so its earlier rows are dropped.")
            rows = tables[name] = []
        elif rows is not None and (found := _ROW.fullmatch(line.lstrip())):
            rows.append((number, int(found[1]), found[2]))
        elif line.strip() and not line.lstrip().startswith("#"):
            findings.prose.append(number)
    wording = _Wording(tables)
    for name, own in tables.items():
        written = [wording.row(number, weight, words) for number, weight, words in own]
        findings.tables += _in_parts(name, written, [Fraction(weight or 1) for _, weight, _ in own])
    for change, numbers in wording.changes.items():
        findings.skipped.append(f"{change}: line{'s' if numbers[1:] else ''} {some(map(str, numbers))}.")


def _in_parts(name: str, written: list[Written], weights: list[Fraction]) -> Iterator[Found]:
    """A table, which if it is too long for one die rolls one of its own parts."""
    if len(written) <= MOST_ROWS:
        yield Found(name, written, weights=weights, sure=True)
        return
    size = MOST_ROWS // 2
    parts = [
        Found(f"{name}, part {number}", written[start : start + size], weights=weights[start : start + size], sure=True)
        for number, start in enumerate(range(0, len(written), size), 1)
    ]
    rows = [Written(part.line, None, f"[{part.title}]") for part in parts]
    yield Found(name, rows, weights=[sum(part.weights, Fraction()) for part in parts], sure=True)
    yield from parts


@dataclass
class _Wording:
    """Puts rows into Wending's words. `changes` has the lines on which each kind of thing could not be kept."""

    names: Container[str]
    changes: dict[str, list[int]] = field(default_factory=dict)
    _line: int = 0

    def row(self, line: int, weight: int, text: str) -> Written:
        """A row in Wending's words. Empty brackets keep an empty row, or a space that joins it to earlier words."""
        self._line = line
        if not weight:
            self._changed(_ONCE_ONLY)
        if "<img" in text:
            self._changed(_PICTURES)
        spaced = text.startswith((" ", "<p>", "<br"))
        text = self._translated(_EMPHASIS.sub(r"\1\2", text), 0)
        if "<" in text or "&" in text:
            text = prose_of(text)
        text = " ".join("/".join(split_at_bars(text)).split())
        return Written(line, None, f"[] {text}" if not text or (spaced and text[0].isalpha()) else text)

    def _changed(self, change: str) -> None:
        lines = self.changes.setdefault(change, [])
        if lines[-1:] != [self._line]:
            lines.append(self._line)

    def _translated(self, text: str, depth: int) -> str:
        if depth >= _DEEPEST:
            return text
        words, position = [], 0
        for start, end in bracketed(text):
            words += [text[position:start], self._bracket(self._translated(text[start + 1 : end - 1], depth + 1))]
            position = end
        return "".join([*words, text[position:]])

    def _bracket(self, inside: str) -> str:
        choices = split_at_bars(inside)
        if "" in choices[1:-1]:
            self._changed(_CONDITIONAL)
            if choices[0].endswith("?"):
                return ""
            return choices[2] if choices[0].startswith("!") else choices[0]
        if len(choices) > 1:
            return f"[{inside}]"
        if inside not in self.names:
            inside = re.sub(r"^(?:here|global) ", "", inside).replace("names for ", "name for ")
        verb, _, rest = inside.partition(" ")
        if inside.startswith("name for "):
            return f"[same {inside}]"
        if inside in self.names:
            return f"[{inside}]"
        if inside.removeprefix("same ") == "adjacent hex":
            self._changed(_ON_THE_MAP)
            return "a neighbouring hex"
        if _DROPPED_VERBS.get(verb):
            self._changed(_DROPPED_VERBS[verb])
        if _LIMITS.search(inside):
            self._changed(_LIMITED)
        match verb:
            case "quote":
                return f"[store {rest} as quoted][same quoted]" if " as " not in rest else _shown_and_stored(rest)
            case "titlecase" | "highlightcase":
                return f"[capitalize {rest}]"
            case "normalize-elvish":
                return rest.replace("] [", "][")
        return f"[{rest if verb in _DROPPED_VERBS else _LIMITS.sub('', inside)}]"


def _shown_and_stored(words_as_name: str) -> str:
    return f"[store {words_as_name}][same {words_as_name.rpartition(' as ')[2]}]"
