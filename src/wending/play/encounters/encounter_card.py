"""The card of an encounter that waits to be settled. Only the GM sees it."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.roster import creatures_in
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Readout, Widget
from wending.play.encounters.details import roll_detail
from wending.play.encounters.drawing import redraw_offers
from wending.play.encounters.morale import check_morale
from wending.play.encounters.other_side import other_side_readouts, stat_line_offers
from wending.play.encounters.settling import end_encounter, leave_here, signs_only, tell_them
from wending.play.living.roamers.meeting import slaying_offers
from wending.procedures.encounters.encounter import Detail, Encounter, encounter_of
from wending.procedures.encounters.outset import outset_of_encounter, settled_by_the_books
from wending.procedures.travel.itinerary import journey_is_next

_NO_TABLE = "No table applies here. Write one in Prep, or make something up."


@display("status")
def encounter_card(scene: Scene, _: str) -> Iterator[Widget]:
    met = encounter_of(scene)
    if met is None:
        return
    creatures, added = creatures_in(scene.world, met.what), scene.widgets("encounter")
    from_books = [each for each in added if isinstance(each, Offer)]
    main = [offer(scene, check_morale, importance="main"), *(each for each in from_books if each.importance == "main")]
    rare = [*(each for each in from_books if each.importance != "main"), *_common_offers(scene, met)]
    stat_lines = list(stat_line_offers(scene, met, creatures))
    readouts = list(_readouts(scene, met, creatures))
    if met.signs:  # Nobody is there, unless the GM decides otherwise.
        main, stat_lines, rare = [], [], [*rare, *main, *stat_lines]
    else:
        readouts += [each for each in added if isinstance(each, Readout)]
    notes = [text for text in (met.notes, *(each.description for each in creatures)) if text]
    yield Card(
        "encounter",
        met.what or "An encounter",
        "tracks" if met.signs else "encounter",
        badge="signs only" if met.signs else "encounter",
        secret="\n".join(notes) if met.what else _NO_TABLE,
        readouts=tuple(readouts),
        offers=(
            *main,
            offer(scene, end_encounter, title="Travel on" if journey_is_next(scene) else "Done"),
            *slaying_offers(scene, met),
            *stat_lines,
            *(replace(each, importance="folded") for each in rare),
        ),
        importance="main",
    )


def _readouts(scene: Scene, met: Encounter, creatures: list[Creature]) -> Iterator[Readout]:
    if met.signs:
        yield from (Readout("tracks", "Sign", each.sign) for each in creatures if each.sign)
    if met.details or not met.signs:
        yield from outset_of_encounter(scene, met).readouts()
    yield from other_side_readouts(met, creatures)


def _common_offers(scene: Scene, met: Encounter) -> Iterator[Offer]:
    """The offers that every book has. There is no roll for a detail that a book settles in its own way."""
    settled = settled_by_the_books(scene)
    yield offer(scene, tell_them)
    if not met.signs:
        yield offer(scene, signs_only)
    yield offer(scene, leave_here, ask=[] if met.what else None)
    yield from redraw_offers(scene)
    if not settled.distance:
        yield _roll_offer(scene, "distance")
    if not settled.surprise:
        yield _roll_offer(scene, "surprise")
    yield _roll_offer(scene, "reaction")
    yield _roll_offer(scene, "doing")


def _roll_offer(scene: Scene, detail: Detail) -> Offer:
    return offer(scene, roll_detail, {"detail": detail}, title=detail.capitalize())


@display("stopped")
def unsettled_encounter(scene: Scene, _: str) -> Iterator[Widget]:
    if met := encounter_of(scene):
        yield Readout("encounter", "Encounter", met.what)


PARTS = (encounter_card, unsettled_encounter)
