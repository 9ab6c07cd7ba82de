"""The card of an encounter that waits to be settled. Only the GM sees it."""

from collections.abc import Iterator

from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Readout, Widget
from wending.play.encounters.details import roll_detail
from wending.play.encounters.drawing import redraw_offers
from wending.play.encounters.settling import end_encounter, leave_here, signs_only, tell_them
from wending.procedures.encounters.encounter import Detail, Encounter, encounter_of
from wending.procedures.encounters.outset import outset_of_encounter, settled_by_the_books
from wending.procedures.travel.itinerary import journey_is_next

_NO_TABLE = "No table applies here. Write one in Prep, or make something up."
_DETAIL_LABELS = {"distance": "Distance", "surprise": "Surprised", "reaction": "Reaction"}


@display("status")
def encounter_card(scene: Scene, _: str) -> Iterator[Widget]:
    met = encounter_of(scene)
    if met is None:
        return
    outset, added = outset_of_encounter(scene), scene.widgets("encounter")
    yield Card(
        "encounter",
        met.what or "An encounter",
        "tracks" if met.signs else "encounter",
        badge="signs only" if met.signs else "encounter",
        secret=met.notes if met.what else _NO_TABLE,
        readouts=(*_rolled(met), *outset.readouts(), *(each for each in added if isinstance(each, Readout))),
        offers=(
            offer(scene, end_encounter, title="Travel on" if journey_is_next(scene) else "Done"),
            *(each for each in added if isinstance(each, Offer)),
            *_common_offers(scene, met),
        ),
    )


def _rolled(met: Encounter) -> Iterator[Readout]:
    if met.how_many:
        yield Readout("encounter", "How many", met.how_many)
    for detail, result in met.details.items():
        yield Readout("dice", _DETAIL_LABELS[detail], str(result))


def _common_offers(scene: Scene, met: Encounter) -> Iterator[Offer]:
    """The offers that every book has. There is no roll for a detail that a book settles in its own way."""
    settled = settled_by_the_books(scene)
    yield offer(scene, tell_them)
    if not settled.distance:
        yield _roll_offer(scene, "distance")
    if not settled.surprise:
        yield _roll_offer(scene, "surprise")
    yield _roll_offer(scene, "reaction")
    yield from redraw_offers(scene)
    if not met.signs:
        yield offer(scene, signs_only)
    yield offer(scene, leave_here, ask=[] if met.what else None)


def _roll_offer(scene: Scene, detail: Detail) -> Offer:
    return offer(scene, roll_detail, {"detail": detail}, title=detail.capitalize())


PARTS = (encounter_card,)
