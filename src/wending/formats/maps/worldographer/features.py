"""Worldographer's features, labels and notes, keyed to the hexes that they are drawn on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft
from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT
from wending.formats.limits import check_count
from wending.formats.maps.textmapper.words import Site, meaning_of
from wending.formats.maps.worldographer.file import bare, tile_at
from wending.formats.pages.html import prose_of
from wending.formats.source import Source
from wending.maps.hex.grid import Cell, label_of


def _site_of(name: str) -> Site | None:
    """The site that a drawing's name means. The most particular word comes last, as in `settlement town`."""
    parts = name.split()
    meanings = map(meaning_of, ("-".join(parts), *reversed(parts)))
    return next((meaning.site for meaning in meanings if meaning and meaning.site), None)


def _words_of(label: Element | None) -> str:
    return "" if label is None else " ".join("".join(label.itertext()).split())[:LONGEST_LINE]


@dataclass
class Keying:
    """Puts what is drawn on the hex under it, and keeps count of what it cannot."""

    cells: Mapping[Cell, Cell]
    pointy: bool
    level: str
    astray: int = 0
    drawings: set[str] = field(default_factory=set)

    def features(self, source: Source, root: Element) -> tuple[FeatureDraft, ...]:
        notes: dict[str | None, list[Element]] = defaultdict(list)
        for note in root.iterfind("notes/note"):
            notes[note.get("parent", "")].append(note)
        keyed = [
            *(each for drawn in root.iterfind("features/feature") for each in self._feature(drawn, notes)),
            *(each for label in root.iterfind("labels/label") for each in self._pin(label, _words_of(label))),
        ]
        for note in (each for unclaimed in notes.values() for each in unclaimed):
            title = note.get("title", "").strip()[:LONGEST_LINE]
            keyed += (replace(pin, gm_name=title) for pin in self._pin(note, "Note", _text_of(note)))
        check_count(source, len(keyed), "features, labels and notes")
        return tuple(keyed)

    def _feature(self, drawn: Element, notes: dict[str | None, list[Element]]) -> Iterator[FeatureDraft]:
        drawing, label = bare(drawn.get("type", "")), _words_of(drawn.find("label"))
        lines = (line for note in notes.pop(drawn.get("uuid"), ()) for line in (note.get("title"), _text_of(note)))
        text, site = "\n".join(line for line in lines if line)[:LONGEST_TEXT], _site_of(drawing)
        if site:
            visibility = "secret" if drawn.get("isGMOnly") == "true" else site.visibility
            for pin in self._pin(drawn, site.name, text):
                yield replace(pin, icon=site.icon, visibility=visibility, gm_name=label, settlement=site.settlement)
        elif label or text:
            yield from self._pin(drawn, label or drawing.capitalize() or "Note", text)
        else:
            self.drawings.add(drawing)

    def _pin(self, drawn: Element, name: str, text: str = "") -> Iterator[FeatureDraft]:
        if name and (cell := self._cell(drawn)):
            yield FeatureDraft(label_of(cell), name, "pin", "secret", gm_text=text)
        elif name:
            self.astray += 1

    def _cell(self, drawn: Element) -> Cell | None:
        """The hex under a drawing, if any. An older note has no `location`, and holds its own coordinates."""
        spot = next(drawn.iterfind("location"), drawn).attrib
        try:
            x, y = float(spot.get("x", "")), float(spot.get("y", ""))
        except ValueError:
            return None
        near = abs(x) + abs(y) < 10**7 and spot.get("viewLevel", self.level) == self.level
        return self.cells.get(tile_at(x, y, pointy=self.pointy)) if near else None


def _text_of(note: Element) -> str:
    return prose_of(note.findtext("notetext", "")[: 4 * LONGEST_TEXT])[:LONGEST_TEXT]
