"""The card of a fight that is being played at the table."""

from collections.abc import Iterator

from wending.common.text import TEXT
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Readout, Widget
from wending.play.encounters.morale import check_morale
from wending.play.encounters.other_side import other_side_readouts
from wending.play.fights.ending import end_fight
from wending.procedures.encounters.aftermath import aftermath_offer
from wending.procedures.encounters.fight import PAUSED, Fight, fight_of, other_side
from wending.procedures.encounters.outset import outset_of_fight

FIGHT_MINUTES = TEXT.setting("fight_minutes", int)


@display("status")
def fight_card(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.mark(PAUSED, scene.group):
        return
    if fight := fight_of(scene):
        yield _gm_card(scene, fight)
    else:  # The players know only that it is on.
        yield Card(
            "table-fight",
            "A fight",
            "fight",
            "at the table",
            "Nobody moves on the map until the GM ends it.",
            importance="main",
            kind="turn",
        )


def _gm_card(scene: Scene, fight: Fight) -> Card:
    met, added = fight.met, scene.widgets("fight")
    readouts = [*outset_of_fight(scene, met).readouts(), *(each for each in added if isinstance(each, Readout))]
    readouts += other_side_readouts(met, other_side(scene, met))
    ending = aftermath_offer(scene, end_fight, scene.setting(FIGHT_MINUTES).value)
    return Card(
        "table-fight",
        f"A fight: {met.what}" if met.what else "A fight",
        "fight",
        badge="paused",
        secret=met.notes,
        readouts=tuple(readouts),
        offers=(
            ending,
            offer(scene, check_morale, importance="main"),
            *(each for each in added if isinstance(each, Offer)),
        ),
        importance="main",
        kind="turn",
    )


PARTS = (fight_card,)
