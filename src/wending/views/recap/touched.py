"""The places that play touched in an evening, and what became of the things in them, for the GM to restock."""

import re
from collections.abc import Iterator

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.engine.widgets.vocabulary import Option
from wending.journal.evenings import Evenings, Stretch
from wending.views.recap.diary import every_diary, landmarks
from wending.views.recap.shapes import Restocking, TouchedPlace
from wending.views.recap.witnessed import WitnessedEntry, as_it_was


def restocking(evenings: Evenings, present: World) -> Restocking:
    """The places touched in the open evening, or if nothing has happened in it yet, in the last evening of play."""
    found = (_restocking(evenings.one(number), evenings.now, present) for number in range(evenings.now, 0, -1))
    return next((each for each in found if each.places or each.groups), Restocking(evenings.now, True, [], []))


def _restocking(evening: Stretch, now: int, present: World) -> Restocking:
    """List what one evening touched. On a tactical map that is where things stand, and not each square walked over.

    Notes are kept by what they are about, so that a creature that was met, fought and removed has only the last.
    """
    entries = list(as_it_was(evening))
    diaries = every_diary(entries).values()
    maps, notes = present.maps, dict[Place, dict[str, str]]()
    for day in (day for diary in diaries for day in diary.days):
        for stop in (at for at in day.route if at.map in maps and not maps[at.map].tactical):
            names = (each.true_name for each in landmarks(day.world, stop))
            notes.setdefault(stop, {}).update({name: name for name in names})
        for place, line in ((each.place, each.line) for each in day.lines):
            if place and line.topic in ("find", "encounter"):
                text = _without_place(line.text, place)
                notes.setdefault(place, {})[text.rpartition(": ")[2]] = text
    for feature, change in (change for each in entries for change in _changes(each)):
        name = feature.true_name
        notes.setdefault(feature.place, {})[name] = f"{name}: {change}"
    places = [
        TouchedPlace(place.map, maps[place.map].name, place.label, [*said.values()])
        for place, said in notes.items()
        if place.map in maps
    ]
    played = [Option(each.who, each.name) for each in diaries if each.days]
    return Restocking(evening.evening, evening.evening == now, places, played)


def _without_place(sentence: str, place: Place) -> str:
    """A sentence of the log, less the words that say where it happened."""
    bare = sentence.removesuffix(f" ({place.label})")
    return re.sub(f",? at {re.escape(place.label)}", "", bare, count=1).rstrip(".")


def _changes(entry: WitnessedEntry) -> Iterator[tuple[Feature, str]]:
    """What became of the things where the acting group was. What the GM changes elsewhere is prep."""
    before, after = entry.before, entry.after
    group = before.groups.get(entry.acting or "")
    if not (group and group.place) or (before.features is after.features and before.packs is after.packs):
        return
    for old in before.features_with(group):
        new, had, has = after.features.get(old.id), before.pack(old.id), after.pack(old.id)
        if new is None:
            if not old.is_note:
                yield old, "gone"
        elif sum(item.count for item in has) < sum(item.count for item in had):
            yield new, "partly emptied" if has else "emptied"
        elif new.state != old.state and new.state:
            yield new, new.state
        elif old.locked and not new.locked:
            yield new, "unlocked"
