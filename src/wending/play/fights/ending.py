"""The card of a fight that is being played at the table, and the act that ends it."""

from collections.abc import Iterator

from wending.common.text import TEXT
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Widget
from wending.play.fights.handing_over import outset
from wending.procedures.encounters.aftermath import Aftermath, aftermath_offer, bring_back
from wending.procedures.encounters.fight import PAUSED, fight_of

FIGHT_MINUTES = TEXT.setting("fight_minutes", int)


@action("end-fight", "End the fight", "stop", Aftermath, holds="group")
def end_fight(table: Table, args: Aftermath) -> None:
    if fight_of(table) is None:
        raise Denied("There is no fight.")
    bring_back(table, args)


@display("status")
def fight_card(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.mark(PAUSED, scene.group.id):
        return
    if (fight := fight_of(scene)) is None:  # The players know only that it is on.
        yield Card("table-fight", "A fight", "fight", "at the table", "Nobody moves on the map until the GM ends it.")
        return
    ending = aftermath_offer(scene, end_fight, scene.setting(FIGHT_MINUTES).value)
    offers = ending, *(each for each in scene.widgets("fight") if isinstance(each, Offer))
    title = f"A fight: {fight.met.what}" if fight.met.what else "A fight"
    yield Card("table-fight", title, "fight", "paused", "", fight.met.notes, tuple(outset(scene, fight)), offers)


PARTS = (end_fight, fight_card)
