"""The GM's card for a lost group, and telling the group where it is."""

from collections.abc import Iterator

from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.mapping.hex.astray import ASTRAY
from wending.procedures.travel.dead_ends import DEAD_ENDS
from wending.procedures.travel.lost import find_the_way


@action("find-way", "They find their way", "reveal", NoArguments, holds="group")
def tell_them(table: Table, _: NoArguments) -> None:
    if not table.group.believes:
        raise Denied(f"{table.group.name} is not lost.")
    find_the_way(table)


@display("status")
def lost_card(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.believes:
        readouts = Readout("flag", "They are at", scene.place.label), Readout("hide", "They believe", scene.where)
        yield Card("lost", "Lost", "tracks", "they do not know", readouts=readouts, offers=(offer(scene, tell_them),))


PARTS = (ASTRAY, DEAD_ENDS, tell_them, lost_card)
