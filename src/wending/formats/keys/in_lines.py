"""A key as it is typed: an entry starts with its place, on a line or in a heading, and may run on below."""

import re
from dataclasses import dataclass, field

from wending.engine.gazetteer import PLACE_WORD, Gazetteer
from wending.engine.key import UNNAMED, KeyEntry
from wending.formats.keys.entries import BREAK, LONGEST_NAME, ReadKey, name_and_text
from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Line
from wending.formats.pages.inline import plain

_LABELS = {
    # A letter that looks like a digit is let through, so that the slip shows as a place that is not there.
    "hex": r"\d{4}[-–]\d{4}|-?\d\d-\d\d|-?\d{1,4}\.-?\d{1,4}|(?-i:[\dO][\dOIl]{2}\d|\d[\dOIl]{3})|-?\d{1,6}",
    "square": r"-?\d{1,4},\s?-?\d{1,4}|[a-z]?\d{1,4}[a-z]?",
    "zone": r"[a-z]?\d{1,4}[a-z]?",
}
_STARTS = {
    kind: re.compile(
        rf"(?P<word>{PLACE_WORD}\s?)?[#(\[]?(?P<label>{label})(?!\w)(?P<mark>[\s\])]*(?:[.:,;|–—]|-{{1,3}})?)\s*",
        re.IGNORECASE,
    )
    for kind, label in _LABELS.items()
}
_BOLD_LEAD = re.compile(r"^\*\*([^*]*\w)\*\*(?= \w)")
_READ_ALOUD = re.compile(r"read[ -]aloud:\s*", re.IGNORECASE)


@dataclass
class _Open:
    """An entry that later lines may add to.

    A `section` is one under a heading, and may hold lists of its own. It is `whole` if its first line could be all.
    """

    line: Line
    at: str
    name: str
    gm_text: list[str]
    section: bool = False
    whole: bool = False
    private_name: bool = False
    text: list[str] = field(default_factory=list)


class TypedKey:
    def __init__(self, key: ReadKey, places: Gazetteer) -> None:
        self._key, self._places = key, places
        self._open: _Open | None = None

    @property
    def in_a_section(self) -> bool:
        return bool(self._open and self._open.section)

    def add(self, line: Line) -> None:
        words, last = plain(_BOLD_LEAD.sub(r"\1:", line.text)), self._open
        start = self._start(line, words)
        if last and not start and not (line.heading and (not last.section or line.heading <= last.line.heading)):
            self._run_on(last, line)
            return
        self.finish()
        at, rest = start or ("", words)
        name, text, private = name_and_text(rest)
        if not (start or line.heading or text or words[:1].isdigit() or self._key.entries or self._key.titles):
            self._key.titles.append(words)
            return
        section = bool(line.heading and start and (self._places.place(at) or not at[0].isdigit()))
        whole = bool(rest) and not line.heading
        self._open = _Open(line, at, name, [text] if text else [], section, whole, private and not line.heading)

    def add_text(self, text: str) -> None:
        if self._open:
            self._open.gm_text.append(text)

    def finish(self) -> None:
        done, self._open = self._open, None
        if done is None:
            return
        gm_text, text = "\n".join(done.gm_text), "\n".join(done.text) or None
        if done.line.heading and not (done.at or gm_text or text):
            self._key.titles += filter(None, [plain(done.line.text)])
        elif done.name == UNNAMED and not (gm_text or text):
            self._key.skipped.append(f"Line {done.line.number} has a place and nothing else: {quoted(done.line.text)}.")
        else:
            self._key.entries.append(
                KeyEntry(done.at, done.name, gm_text, text, line=done.line.number, private_name=done.private_name)
            )

    def _run_on(self, entry: _Open, line: Line) -> None:
        words = plain(line.text)
        if marked := _READ_ALOUD.match(words):
            entry.text.append(words[marked.end() :])
            return
        if entry.name == UNNAMED and not entry.gm_text and not line.bullet:
            entry.name, text, private = name_and_text(words)
            entry.private_name = entry.name != UNNAMED and (private or entry.name != words)
            entry.gm_text += [text] if text else []
            return
        # This may be another entry, whose place was forgotten.
        if entry.whole and line.indent <= entry.line.indent and not line.bullet:
            where = entry.at or entry.name
            self._key.skipped.append(f"Line {line.number} names no place, so it was added to {where}: {quoted(words)}.")
        entry.gm_text.append(f"• {words}" if line.bullet else words)

    def _start(self, line: Line, words: str) -> tuple[str, str] | None:
        """The place that a line starts with, as it is written, and the rest of the line."""
        last, kind = self._open, self._places.land.kind
        beneath = bool(last and not line.heading and (last.section or line.indent > last.line.indent + 1))
        found = _STARTS[kind].match(words)
        if kind == "zone" and (start := self._zone(words[found.end() :] if found else "") or self._zone(words)):
            return None if beneath else start
        if found is None:
            cut = BREAK.search(words[:LONGEST_NAME])
            misspelt = kind == "zone" and cut and cut.start() and not beneath and not _READ_ALOUD.match(words)
            return (words[: cut.start()], words[cut.end() :]) if cut and misspelt else None
        label, rest = found["label"], words[found.end() :]
        counts_something = not found["word"] and not found["mark"].strip(" ") and rest[:1].islower()
        counts_something = counts_something and bool(last and not last.name[:1].islower())
        if kind == "hex":
            if not found["word"] and (len(label) < 3 or (len(label) == 3 and counts_something)):
                return None
            label = label.zfill(4) if len(label) == 3 else label
            return None if beneath and (counts_something or not self._places.place(label)) else (label, rest)
        if beneath or (counts_something and "," not in label):
            return None
        return f"{found['word'] or ''}{label}", rest

    def _zone(self, words: str) -> tuple[str, str] | None:
        """A zone's name may itself hold a dash or a colon, so the longest that fits is taken."""
        cuts = [found.span() for found in re.finditer(rf"{BREAK.pattern}|[.,;]\s?", words[: 2 * LONGEST_NAME])]
        for start, end in [(len(words), len(words)), *reversed(cuts)]:
            if start and self._places.place(words[:start]):
                return words[:start], words[end:]
        return None
