"""Lines for the report and the preview of a key's import."""

from collections.abc import Iterator

from msgspec import Struct

from wending.content.map_keys.changes import Change, Changes
from wending.content.map_keys.entries import UNTOLD, Key, KeyEntry
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.formats.left_out import columns_taken, quoted, some
from wending.formats.map_keys.entries import ReadKey, where
from wending.maps.kind import MapKind

_TO_NAME = "To make one a name, put a colon after it, give it a Name column, or choose Tell its name."
_PLACE_WORDS: dict[MapKind, str] = {"hex": "hex", "square": "room or square", "zone": "zone"}
_COMPARED = {
    "place": "place",
    "name": "name",
    "gm_name": "GM's name",
    "gm_text": "GM's text",
    "text": "read-aloud text",
    "visibility": "how it is found",
    "icon": "symbol",
    "settlement": "settlement",
}


class Difference(Struct, frozen=True):
    """One change that a key makes to a feature, in words: which part changes, from what, and to what."""

    part: str
    was: str
    now: str


def differences(change: Change) -> Iterator[Difference]:
    if not (change.before and change.after):
        return
    for field, words in _COMPARED.items():
        was, now = getattr(change.before, field), getattr(change.after, field)
        if was != now:
            yield Difference(words, _in_words(was), _in_words(now))


def _in_words(value: Place | str | bool) -> str:
    if isinstance(value, Place):
        return value.label
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def what_differs(key: Key, changes: Changes) -> Iterator[str]:
    """A line for each feature that changes, and one for the entries that the key lacks.

    New entries get no line if this is the map's first key.
    """
    for change in changes.each:
        feature = change.after or change.before
        if feature is None or change.fate == "same" or (change.fate == "new" and not changes.earlier):
            continue
        what = f"{feature.place.label} {feature.true_name}"
        if change.fate == "kept":
            yield f"No longer in the key, but kept, since it was found or added to: {what}."
        elif parts := ", ".join(each.part for each in differences(change)):
            yield f"{change.fate.capitalize()}: {what} ({parts})."
        else:
            yield f"{change.fate.capitalize()}: {what}."
    if changes.lacking and not key.whole:
        yield f"Entries that this copy lacks: {changes.lacking}. They stay, unless you give --whole."


def strays(land: AnyMap, changes: Changes) -> Iterator[str]:
    """A line for each entry that matches no place."""
    for entry in (change.entry for change in changes.each if change.fate == "stray"):
        words = ": ".join(part for part in (entry.name, entry.gm_text) if part)
        yield f"{where(entry)}: {why_stray(land, entry)}: {quoted(words)}."


def why_stray(land: AnyMap, entry: KeyEntry) -> str:
    at, kind = entry.given or entry.at, _PLACE_WORDS[land.kind]
    return f"{land.name} has no {kind} {at}" if at else f"it names no {kind}"


def unclear_names(key: Key) -> Iterator[str]:
    """A line on the entries that have no clear name, if there are any."""
    private = (each for each in key.entries if each.private_name)
    if lines := dict.fromkeys(f"{where(each).replace('Line', 'line')} ({quoted(each.name)})" for each in private):
        yield f"Not clearly names, so players get only “{UNTOLD}”: {some(lines)}. {_TO_NAME}"


def columns(found: ReadKey) -> Iterator[str]:
    """A line on how the key's columns were taken, if it has any."""
    if found.columns:
        yield f"The {columns_taken((each.title, each.role) for each in found.columns.values())}."


def headings(found: ReadKey) -> Iterator[str]:
    """A line on what was taken for headings and not for entries, if anything was."""
    if found.titles:
        yield f"Taken for headings: {some(map(quoted, found.titles))}."
