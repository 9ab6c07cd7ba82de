"""The book's calculators, which answer questions without a campaign by calling the rules that run in play."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct

from wending.rulebooks.mastery.delving.concealed import Light, concealment
from wending.rulebooks.mastery.delving.falls import FALLS, Height, landing, row_for
from wending.rulebooks.mastery.experience import Location, Room, find_kinds, lines_for
from wending.rulebooks.mastery.resting.rests import counts_as, exhausted_after
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.pace import DAY_HOURS, PENALTIES, Pace, day_miles, round_miles
from wending.rulebooks.mastery.travel.push import PUSHING, strain
from wending.rulebooks.mastery.trials import TRIALS, Trial, ladder_of
from wending.sdk import HOUR, Calculator, Reckoning, Sum, Table, about, resting_on

Tier = Annotated[int, about("Attribute's tier", ge=1, le=7)]
Level = Annotated[int, about("Skill's level", ge=1, le=7)]


class OneTrial(Struct, frozen=True):
    dc: Annotated[int, about("DC", ge=-99, le=999)]
    tier: Tier = 1
    mastery: Level | None = None
    modifier: Annotated[int, about("Modifier", ge=-99, le=99)] = 0
    dominance: bool = False
    impotence: bool = False


def _trial(table: Table, args: OneTrial) -> Reckoning:
    trial = Trial(
        ladder_of(table),
        "Trial",
        (args.tier, args.mastery or args.tier),
        Sum(args.modifier),
        args.dominance,
        args.impotence,
    )
    why = resting_on(TRIALS.says(f"{trial.dice.text} against DC {args.dc}, and all ones fail"), *trial.rungs)
    return Reckoning(
        {"dice": trial.dice.text},
        (why,),
        lambda: {"outcome": "success" if table.roll(trial.against("trial", None, args.dc)) else "failure"},
    )


class Distance(Struct, frozen=True):
    speed: Annotated[int, about("Speed", ge=0, le=999)]
    pace: Pace = "normal"


def _distance(table: Table, args: Distance) -> Reckoning:
    day = day_miles(table, args.speed, args.pace)
    brisk = round_miles(table, args.speed)
    penalty = table.setting(PENALTIES[args.pace])
    result = {
        "day_miles": float(day.total),
        "hour_miles": float(day.total / table.setting(DAY_HOURS).value),
        "round_miles": float(brisk.total),
        "penalty": penalty.value,
    }
    return Reckoning(result, (*day.why, *brisk.why, *penalty.if_changed(f"To mastery trials: {penalty.value:+}")))


class Hours(Struct, frozen=True):
    slow_hours: Annotated[float, about("Hours Slow", ge=0, le=24)] = 0.0
    normal_hours: Annotated[float, about("Hours Normal", ge=0, le=24)] = 0.0
    fast_hours: Annotated[float, about("Hours Fast", ge=0, le=24)] = 0.0
    marathon_hours: Annotated[float, about("Hours at Marathon", ge=0, le=24)] = 0.0


def _push(table: Table, args: Hours) -> Reckoning:
    paces: tuple[Pace, ...] = ("slow", "normal", "fast", "marathon")
    due = strain(table, {pace: Fraction(str(getattr(args, f"{pace}_hours"))) * HOUR for pace in paces})
    if due is None:
        hours = table.setting(DAY_HOURS)
        easy = f"No faster than Normal, and no longer than {hours.value} hours"
        return Reckoning({"dc": None, "tiers": 0}, (resting_on(PUSHING.says(easy), hours),))
    return Reckoning({"dc": due.dc.total, "tiers": due.tiers}, due.dc.why)


class Fall(Height, frozen=True, kw_only=True):
    tier: Tier = 1
    mastery: Level = 1


def _fall(table: Table, args: Fall) -> Reckoning:
    row = row_for(table, args)
    trial = Trial(ladder_of(table), "Landing", (args.tier, args.mastery if args.drop else args.tier))
    if row is None:
        return Reckoning(
            {"dc": None, "damage": None}, (FALLS.rules("Too low for the table"),), lambda: {"outcome": "unhurt"}
        )
    return Reckoning(
        {"dc": row.dc, "damage": row.damage},
        (row.why,),
        lambda: {"outcome": table.roll(landing(table, trial, None, row, drop=args.drop))},
    )


class Rest(Struct, frozen=True):
    kind: Literal["wilderness", "none", "dungeon", "good_night", "civilized", "bed"] = "wilderness"
    danger: bool = False
    wild_kin: Annotated[bool, about("An elf, gnome, orc, druid or ranger")] = False
    interrupted: bool = False
    exhausted: Annotated[int, about("Exhausted", ge=0, le=3)] = 0


def _rest(table: Table, args: Rest) -> Reckoning:
    kind, why = counts_as(args.kind, danger=args.danger, wild_kin=args.wild_kin, interrupted=args.interrupted)
    exhausted = exhausted_after(table, kind, args.exhausted)
    return Reckoning({"counts_as": kind, "exhausted": exhausted.total}, why + exhausted.why)


class Sight(Struct, frozen=True):
    distance_ft: Annotated[float, about("Feet away", ge=0, le=100_000)]
    light: Light = "light"
    haze_ft: Annotated[float, about("The haze's range, in feet", ge=0, le=100_000)] | None = None


def _concealed(table: Table, args: Sight) -> Reckoning:
    tier = concealment(table, args.distance_ft, args.light, args.haze_ft)
    return Reckoning({"tier": tier.total}, tier.why)


class Find(Struct, frozen=True):
    room: Room = "none"
    location: Location = "none"
    obstacles: Annotated[int, about("Obstacles overcome", ge=0, le=99)] = 0
    magic_items: Annotated[int, about("Magic items", ge=0, le=99)] = 0
    treasure: bool = False
    hidden: Annotated[bool, about("The treasure was hidden")] = False


def _xp(table: Table, args: Find) -> Reckoning:
    kinds = [
        args.room,
        args.location,
        *["obstacle"] * args.obstacles,
        *find_kinds(table, args.magic_items, treasure=args.treasure, hidden=args.hidden),
    ]
    earned = lines_for(table, kinds)
    return Reckoning(
        {"xp": sum(each.xp for each in earned)},
        tuple(each.why for each in earned) or (TEXT.rule("xp").says("Nothing found"),),
    )


PARTS = (
    Calculator("trial", "Is the trial passed?", OneTrial, _trial, rolls=True),
    Calculator("distance", "How far does a Speed go?", Distance, _distance),
    Calculator("push", "What does the day's pace call for?", Hours, _push),
    Calculator("fall", "What comes of a fall?", Fall, _fall, rolls=True),
    Calculator("rest", "What does a rest count as?", Rest, _rest),
    Calculator("concealed", "How Concealed is it?", Sight, _concealed),
    Calculator("xp", "What is a find worth?", Find, _xp),
)
