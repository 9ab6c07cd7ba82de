"""Renaming a zone leaves no mark that still holds its old name."""

from msgspec import json

from wending.conformance.spec import expect
from wending.conformance.suite_game import SuiteGame
from wending.engine.rules.answers import Answers
from wending.engine.rules.command import Command
from wending.engine.rules.run import Done, run
from wending.maps.zone.map import ZoneMap


def expect_marks_to_follow_a_renaming(game: SuiteGame) -> None:
    """Try renaming the zone that each group is in. The game is left as it was."""
    state = game.campaign.state
    for group in state.world.groups.values():
        zone = group.place
        if zone is None or state.world.map_as(ZoneMap, zone.map) is None:
            continue
        args = {"map": zone.map, "at": zone.label, "name": "A name that no zone has"}
        renamed = run(game.spec.books, state, Command("renaming", "rename-zone", args, group=group.id), Answers())
        if not isinstance(renamed, Done):
            continue
        old_names = json.encode(zone.label), json.encode(str(zone))
        for holder in (group.id, *group.members):
            for name, value in renamed.state.world.marks.get(holder, {}).items():
                # The arguments of an act that is under way have no declared type, and were read when it began.
                held = json.encode(_without_arguments(value))
                expect(
                    not any(old in held for old in old_names),
                    f"{name} still holds “{zone.label}” once that is renamed. Declare it a `Place` or a `Label`.",
                )


def _without_arguments(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_arguments(each) for key, each in value.items() if key != "args"}
    return [*map(_without_arguments, value)] if isinstance(value, list) else value
