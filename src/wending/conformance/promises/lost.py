"""A lost group's old map stays as it was."""

from collections.abc import Iterator, Sequence

from wending.conformance.spec import expect_same
from wending.engine.knowledge.state import State
from wending.engine.model.events import Moved
from wending.journal.records import Entry
from wending.journal.timeline import state_after
from wending.maps.hex.map import HexMap


def old_maps_stay(before: State, entries: Sequence[Entry]) -> Iterator[str]:
    """Check that no step of these entries redraws a hex for a group that is lost after it. Gives what it met."""
    state = before
    for entry in entries:
        earlier, state = state, state_after(state, entry)
        for group in state.world.groups.values():
            has_moved = any(isinstance(event, Moved) and group.id in event.who for event in entry.events)
            if not (group.believes and group.place and has_moved):
                continue
            old, new = (each.knows(group.id).map_as(HexMap, group.place.map) for each in (earlier, state))
            if old and new:
                now = [(cell, new.hexes.get(cell)) for cell, _ in old.hexes.items()]
                expect_same(now, list(old.hexes.items()), "A lost group's old map was redrawn")
                yield "a lost group's step"
