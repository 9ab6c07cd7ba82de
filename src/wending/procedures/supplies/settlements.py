"""Which settlement a group is in, and which is home."""

from wending.common.text import TEXT
from wending.engine.knowledge.home import HOME_TOWN
from wending.engine.model.feature import Feature
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

SETTLEMENTS = TEXT.rule("settlements")
HOME = Mark(HOME_TOWN, str, "", on=World)


def home_of(scene: Scene) -> Feature | None:
    """The settlement that is the campaign's home, if the GM has named one."""
    return scene.world.features.get(scene.mark(HOME, scene.world))


def settlement_here(scene: Scene) -> Feature | None:
    """The settlement at the group's place, if it knows of one."""
    here = scene.world.features_at(scene.group.place) if scene.group.place else []
    return next((each for each in here if each.settlement and each.id in scene.known.features), None)


def settlement_in_sight(scene: Scene) -> Feature | None:
    """The settlement at the group's place, counting one that it has only now come upon and is yet to be told of."""
    here = scene.world.features_at(scene.group.place) if scene.group.place else []
    towns = (each for each in here if each.settlement)
    return next((each for each in towns if each.visibility == "obvious" or each.id in scene.known.features), None)


def is_in_a_settlement(scene: Scene) -> bool:
    return settlement_in_sight(scene) is not None


def require_settlement(table: Table) -> Feature | None:
    """The settlement here. None only if the GM has overruled the need for one."""
    town = settlement_here(table)
    table.require(town is not None, "There is no settlement here.", SETTLEMENTS)
    return town
