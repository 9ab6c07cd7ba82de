"""The common rolls for an encounter's details: its distance, who is surprised, and the other side's reaction."""

from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.dice.notation import parse
from wending.dice.readings import TOTAL, ByTotal
from wending.engine.rules.action import action
from wending.engine.rules.questions import Check
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import PENDING, Detail, Encounter, Surprised, require_encounter

DISTANCE_DICE = TEXT.setting("distance_dice", str)
SURPRISED_ON = TEXT.setting("surprised_on", int)
SURPRISE_DIE = TEXT.setting("surprise_die", int)
REACTION_DICE = TEXT.setting("reaction_dice", str)
_LEAST_TOTALS, _REACTIONS = TEXT.column("reactions", "least", int), TEXT.column("reactions", "reaction", str)


class RollDetail(Struct, frozen=True):
    detail: Detail


@action("encounter-detail", "Roll", "dice", RollDetail)
def roll_detail(table: Table, args: RollDetail) -> None:
    table.set_mark(PENDING, table.group, with_rolled(table, require_encounter(table), args.detail))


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
    table.tell_gm(f"{detail.capitalize()}: {details[detail]}.")
    return replace(met, details=details)


def _roll_distance(table: Table) -> str:
    dice = table.setting(DISTANCE_DICE)
    feet = table.roll(Check("distance", dice.why("Distance"), parse(dice.value), TOTAL, 0))
    return f"{feet} ft"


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


PARTS = (roll_detail,)
