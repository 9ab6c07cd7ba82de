"""The GM's card, in a hex's panel, for each change that a faction has made to what is met there."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.content.living.factions.effect_words import effect_in_words
from wending.content.living.factions.faction import faction_with_id
from wending.content.living.factions.influence import ENCOUNTER_CHANGES, encounter_changes_at
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget


class OneChange(Struct, frozen=True):
    change: Annotated[str, line("Change")]


@action("end-encounter-change", "End this", "remove", OneChange)
def end_change(table: Table, args: OneChange) -> None:
    changes = {each.id: each for each in table.mark(ENCOUNTER_CHANGES, table.world)}
    if (gone := changes.pop(args.change, None)) is None:
        raise Denied("That has already ended.")
    table.set_mark(ENCOUNTER_CHANGES, table.world, tuple(changes.values()))
    table.tell_gm(f"No longer so: {effect_in_words(table.world, gone.change)}")


@display("place")
def change_cards(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.group_id is None:
        return
    for each in encounter_changes_at(scene.world, Place.of(target), scene.clock):
        faction = faction_with_id(scene.world, each.faction)
        title = faction.name if faction else "A faction that is gone"
        secret, ending = effect_in_words(scene.world, each.change), offer(scene, end_change, {"change": each.id})
        yield Card(each.id, title, "flag", "encounters", secret=secret, offers=(ending,))


PARTS = (end_change, change_cards)
