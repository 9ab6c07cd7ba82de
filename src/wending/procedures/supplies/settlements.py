"""Which settlement a group is in."""

from wending.common.text import TEXT
from wending.engine.model.feature import Feature
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

SETTLEMENTS = TEXT.rule("settlements")


def settlement_here(scene: Scene) -> Feature | None:
    """The settlement at the group's place, if it knows of one."""
    here = scene.world.features_at(scene.group.place) if scene.group.place else []
    return next((each for each in here if each.settlement and each.id in scene.known.features), None)


def require_settlement(table: Table) -> Feature | None:
    """The settlement here. None only if the GM has overruled the need for one."""
    town = settlement_here(table)
    table.require(town is not None, "There is no settlement here.", SETTLEMENTS)
    return town
