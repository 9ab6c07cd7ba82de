"""The common rolls for an encounter's details: distance, surprise, reaction, and what they are doing."""

from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.content.roster import creatures_in
from wending.dice.notation import parse
from wending.dice.readings import TOTAL, ByTotal
from wending.engine.rules.action import action
from wending.engine.rules.questions import Check
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import PENDING, Detail, Encounter, Surprised, require_encounter
from wending.procedures.encounters.outset import DistanceDice, outset_of_fight, settled_by_the_books

ENCOUNTER = TEXT.rule("encounter")
DISTANCE_DICE = TEXT.setting("distance_dice", str)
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


def with_every_detail(table: Table, met: Encounter) -> Encounter:
    """Tell the GM each detail in turn, rolling those that the books and the map leave open, and return them all."""
    settled = outset_of_fight(table, met)
    if settled.distance:
        table.tell_gm(f"Distance: {'; '.join(each.text for each in settled.distance)}.")
    else:
        met = with_rolled(table, met, "distance")
    if settled.surprise:
        table.tell_gm(f"Surprise: {'; '.join(each.text for each in settled.surprise)}.")
    else:
        met = with_rolled(table, met, "surprise")
    met = with_rolled(table, met, "reaction")
    return with_rolled(table, met, "doing")


def with_rolled(table: Table, met: Encounter, detail: Detail) -> Encounter:
    """Roll one detail, tell the GM, and return the encounter with that result in place of any earlier one."""
    details = met.details.copy()
    match detail:
        case "distance":
            details["distance"] = _roll_distance(table)
        case "surprise":
            details["surprise"] = _roll_surprise(table)
        case "reaction":
            details["reaction"] = _roll_reaction(table)
        case "doing":
            details["doing"] = _roll_doing(table, met)
    table.tell_gm(f"{detail.capitalize()}: {details[detail].rstrip('.')}.")
    return replace(met, details=details)


def _roll_distance(table: Table) -> str:
    usual = table.setting(DISTANCE_DICE)
    rule = settled_by_the_books(table).distance_dice or DistanceDice(parse(usual.value), usual.why("Distance"))
    return f"{table.roll(Check('distance', rule.why, rule.dice, TOTAL, 0))} {rule.unit}"


def _roll_surprise(table: Table) -> Surprised:
    most, die = table.setting(SURPRISED_ON), table.setting(SURPRISE_DIE)
    dice, reading = parse(f"1d{die.value}"), ByTotal(lambda total: "surprised" if total <= most.value else "ready")
    checks = [
        Check(side, most.why(f"Surprise for {side}", die), dice, reading, usual="ready")
        for side in ("the group", "the other side")
    ]
    group, other_side = (result == "surprised" for result in table.roll_all(checks))
    if group:
        return Surprised.BOTH if other_side else Surprised.GROUP
    return Surprised.OTHER_SIDE if other_side else Surprised.NEITHER


def _roll_reaction(table: Table) -> str:
    """Roll on the table of reactions. A total that is below every band counts as the lowest band."""
    dice = table.setting(REACTION_DICE)
    bands = [(table.setting(least), table.setting(_REACTIONS[band])) for band, least in _LEAST_TOTALS.items()]
    rising = sorted(bands, key=lambda band: band[0].value)
    starts, reactions = [least.value for least, _ in rising[1:]], [reaction.value for _, reaction in rising]
    reading = ByTotal(lambda total: reactions[bisect_right(starts, total)])
    why = dice.why("Reaction", *(cell for band in bands for cell in band))
    return table.roll(Check("reaction", why, parse(dice.value), reading, usual=reactions[len(reactions) // 2]))


def _roll_doing(table: Table, met: Encounter) -> str:
    """Roll among the things that the creature may be doing, or on the common table if it has none."""
    own = next((each.doing for each in creatures_in(table.world, met.what) if each.doing), ())
    doings = own or tuple(table.setting(each).value for each in _DOINGS.values())
    if len(doings) == 1:
        return doings[0]
    reading = ByTotal(lambda face: doings[face - 1])
    return table.roll(Check("doing", ENCOUNTER.rules("Doing"), parse(f"1d{len(doings)}"), reading, usual=doings[0]))


PARTS = (roll_detail,)
