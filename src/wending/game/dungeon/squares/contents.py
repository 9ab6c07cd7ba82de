"""What members can see inside the objects on a square map."""

from functools import partial

from wending.engine.knowledge.news import pack_news
from wending.engine.model.feature import Feature
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.game.text import TEXT
from wending.mapping.square.floor import Floor
from wending.mapping.square.sight import stands_in


def _lies_open(scene: Scene, mind: str, thing: Feature) -> bool:
    """Whether a mind can tell what an object holds: its lid is open, or it has none and a search has shown them."""
    if thing.state:
        return thing.state != "closed"
    return bool(scene.state.knows(mind).pack(thing.id))


def _look_inside(table: Table) -> None:
    for group in stirred_groups(table):
        scene = Scene(table.books, table.state, group=group.id)
        if not scene.runs_here(TEXT.id, "square"):
            continue
        for mind in scene.minds:
            believed = Floor(scene.state.knows(mind), scene.place.map)
            opened = [each for each in believed.each("object") if _lies_open(scene, mind, each)]
            in_sight = believed.land.in_sight() if opened else {}
            for thing in (each for each in opened if stands_in(believed, each, in_sight)):
                table.teach([mind], partial(pack_news, table.world, thing.id))


PARTS = (Perception(_look_inside, last=True),)
