"""The common rolls for an encounter's details: distance, surprise, reaction, and what they are doing."""

from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.content.roster import creatures_in
from wending.dice.notation import parse
from wending.dice.readings import ByTotal
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.happenings import Encountered
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import PENDING, Detail, Encounter, Surprised, require_encounter
from wending.procedures.encounters.outset import DistanceDice, outset_of_fight, settled_by_the_books

ENCOUNTER = TEXT.rule("encounter")
DISTANCE_DICE = TEXT.setting("distance_dice", str)
SQUARE_DISTANCE_DICE = TEXT.setting("square_distance_dice", str)
SURPRISED_ON = TEXT.setting("surprised_on", int)
SURPRISE_DIE = TEXT.setting("surprise_die", int)
REACTION_DICE = TEXT.setting("reaction_dice", str)
_LEAST_TOTALS, _REACTIONS = TEXT.column("reactions", "least", int), TEXT.column("reactions", "reaction", str)
_DOINGS = TEXT.column("doings", "doing", str)


class RollDetail(Struct, frozen=True):
    detail: Detail


@action("encounter-detail", "Roll", "dice", RollDetail)
def roll_detail(table: Table, args: RollDetail) -> None:
    table.set_mark(PENDING, table.group, with_rolled(table, require_encounter(table), args.detail))


@action("encounter-details", "Roll every detail", "dice", NoArguments, holds="group")
def roll_every_detail(table: Table, _: NoArguments) -> None:
    """Let the books roll their own dice, and then roll whatever they and the map leave open."""
    met = require_encounter(table)
    table.announce(Encountered())
    settled = outset_of_fight(table, replace(met, details={}))
    unsettled: list[Detail] = []
    if settled.distance:
        table.tell_gm(f"Distance: {'; '.join(each.text for each in settled.distance)}.")
    else:
        unsettled.append("distance")
    if settled.surprise:
        table.tell_gm(f"Surprise: {'; '.join(each.text for each in settled.surprise)}.")
    else:
        unsettled.append("surprise")
    table.set_mark(PENDING, table.group, with_rolled(table, met, *unsettled, "reaction", "doing"))


def with_rolled(table: Table, met: Encounter, *wanted: Detail) -> Encounter:
    """Roll some details as one batch, tell the GM, and return the encounter with those in place of any earlier ones."""
    results = iter(table.roll_all([check for detail in wanted for check in _checks(table, met, detail)]))
    details = met.details.copy()
    for detail in wanted:
        if detail == "surprise":
            details["surprise"] = _who_is_surprised(next(results) == "surprised", next(results) == "surprised")
        else:
            details[detail] = next(results)
        table.tell_gm(f"{detail.capitalize()}: {details[detail].rstrip('.')}.")
    return replace(met, details=details)


def _checks(scene: Scene, met: Encounter, detail: Detail) -> list[Check[str]]:
    match detail:
        case "distance":
            return [_distance(scene)]
        case "surprise":
            return [_surprise(scene, "the group"), _surprise(scene, "the other side")]
        case "reaction":
            return [_reaction(scene)]
        case "doing":
            return [_doing(scene, met)]


def _common_distance_dice(scene: Scene) -> Cited[str]:
    """The common dice for distance. A house rule for all maps holds on squares too, unless they have their own."""
    anywhere, on_squares = scene.setting(DISTANCE_DICE), scene.setting(SQUARE_DISTANCE_DICE)
    if scene.group.place is None or not scene.land.tactical:
        return anywhere
    if anywhere.origin == "house" and on_squares.origin != "house":
        return anywhere
    return on_squares


def _distance(scene: Scene) -> Check[str]:
    common = _common_distance_dice(scene)
    rule = settled_by_the_books(scene).distance_dice or DistanceDice(parse(common.value), common.why("Distance"))
    return Check("distance", rule.why, rule.dice, ByTotal(lambda total: f"{total} {rule.unit}"), usual="")


def _surprise(scene: Scene, side: str) -> Check[str]:
    most, die = scene.setting(SURPRISED_ON), scene.setting(SURPRISE_DIE)
    reading = ByTotal(lambda total: "surprised" if total <= most.value else "ready")
    return Check(side, most.why(f"Surprise for {side}", die), parse(f"1d{die.value}"), reading, usual="ready")


def _who_is_surprised(group: bool, other_side: bool) -> Surprised:
    if group:
        return Surprised.BOTH if other_side else Surprised.GROUP
    return Surprised.OTHER_SIDE if other_side else Surprised.NEITHER


def _reaction(scene: Scene) -> Check[str]:
    """The roll on the table of reactions. A total that is below every band counts as the lowest band."""
    dice = scene.setting(REACTION_DICE)
    bands = [(scene.setting(least), scene.setting(_REACTIONS[band])) for band, least in _LEAST_TOTALS.items()]
    rising = sorted(bands, key=lambda band: band[0].value)
    starts, reactions = [least.value for least, _ in rising[1:]], [reaction.value for _, reaction in rising]
    reading = ByTotal(lambda total: reactions[bisect_right(starts, total)])
    why = dice.why("Reaction", *(cell for band in bands for cell in band))
    return Check("reaction", why, parse(dice.value), reading, usual=reactions[len(reactions) // 2])


def _doing(scene: Scene, met: Encounter) -> Check[str]:
    """The roll among the things that the creature may be doing, or on the common table if it has none."""
    if doings := next((each.doing for each in creatures_in(scene.world, met.what) if each.doing), ()):
        why = ENCOUNTER.rules("Doing")
    else:
        rows = [scene.setting(each) for each in _DOINGS.values()]
        doings, why = tuple(row.value for row in rows), rows[0].why("Doing", *rows[1:])
    return Check("doing", why, parse(f"1d{len(doings)}"), ByTotal(lambda face: doings[face - 1]), usual=doings[0])


PARTS = (roll_detail, roll_every_detail)
