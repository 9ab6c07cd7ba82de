"""Creatures that the GM has pointed out. They are seen whole, whatever the light, until their zone is entered anew."""

from collections.abc import Iterable

from wending.engine.model.feature import Feature
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table, reaction

POINTED_OUT = Mark("common.pointed_out", tuple[str, ...], (), on=Feature)
"""On a creature: the minds that were shown it."""


def is_pointed_out(scene: Scene, mind: str, creature: Feature) -> bool:
    return mind in scene.mark(POINTED_OUT, creature)


def point_out(table: Table, minds: Iterable[str], creature: Feature) -> None:
    table.set_mark(POINTED_OUT, creature, tuple(sorted({*table.mark(POINTED_OUT, creature), *minds})))


def lose_sight_of(table: Table, creature: Feature) -> None:
    """Stop pointing a creature out to the acting group."""
    others = (mind for mind in table.mark(POINTED_OUT, creature) if mind not in table.minds)
    table.set_mark(POINTED_OUT, creature, tuple(others))


@reaction(Entered)
def look_afresh(table: Table, entered: Entered) -> None:
    for feature in table.world.features_at(entered.place):
        lose_sight_of(table, feature)


PARTS = (POINTED_OUT, look_afresh)
