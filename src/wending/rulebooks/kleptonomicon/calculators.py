"""The book's calculators, which answer questions without a campaign by calling the rules that run in play."""

from typing import Annotated, Any

from msgspec import Struct

from wending.rulebooks.kleptonomicon.lifting import judge_lift
from wending.rulebooks.kleptonomicon.score import TESTS, Edge, face_check, scored
from wending.rulebooks.kleptonomicon.sheet import Size, Stat
from wending.rulebooks.kleptonomicon.sizes import SIZES_APART, can_pass, grapples_harder, length_of, step_of
from wending.rulebooks.kleptonomicon.stats import roll_a_set, why_stats_start
from wending.sdk import Calculator, Reckoning, Sum, Table, about


class Test(Edge, frozen=True):
    modifier: Annotated[int, about("Modifier", ge=-99, le=99)] = 0


def _test(table: Table, args: Test) -> Reckoning:
    check = face_check(table, "test", "Test", None, args.edge)

    def roll() -> dict[str, Any]:
        result = scored(table, table.roll(check), Sum(args.modifier))
        return {"score": result.score.total, "outcome": result.band}

    return Reckoning({}, (TESTS.says(f"{check.dice.text.capitalize()} {args.modifier:+}"),), roll)


class PointRoll(Struct, frozen=True):
    free: Annotated[Stat, about("Free points go on")] = "might"


def _point_roll(table: Table, args: PointRoll) -> Reckoning:
    return Reckoning(
        {},
        (why_stats_start(table),),
        lambda: {str(stat): each for stat, each in roll_a_set(table, "Stats", None, lambda *_: args.free).items()},
    )


class Sizes(Struct, frozen=True):
    size: Size = "tiny"
    other: Size = "tiny"


def _size(table: Table, args: Sizes) -> Reckoning:
    length = length_of(table, args.size)
    needed = table.setting(SIZES_APART)
    cm = length.value
    apart = abs(step_of(args.size) - step_of(args.other))
    result = {"feet": cm / 32, "cm": cm, "inches": cm / 160, "can_pass": can_pass(table, args.size, args.other)}
    why = (
        length.why(f"{args.size.capitalize()}: {cm} cm"),
        needed.why(f"Sizes apart: {apart}, and passing takes {needed.value}"),
    )
    return Reckoning(result | {"grapples_harder": grapples_harder(args.other, args.size)}, why)


class Lift(Struct, frozen=True, kw_only=True):
    size: Size = "tiny"
    weight: Annotated[int, about("Weight", ge=1, le=10**9)]
    load_size: Size = "tiny"
    load_weight: Annotated[int, about("The load's weight", ge=0, le=10**9)]


def _lift(table: Table, args: Lift) -> Reckoning:
    verdict, why = judge_lift(table, [(args.size, args.weight)], args.load_size, args.load_weight)
    return Reckoning({"lift": verdict}, why)


PARTS = (
    Calculator("test", "How does a Test come out?", Test, _test, rolls=True),
    Calculator("point-roll", "What stats do these dice give?", PointRoll, _point_roll, rolls=True, odds=False),
    Calculator("size", "How big is it, and can it get past?", Sizes, _size),
    Calculator("lift", "Can it be lifted?", Lift, _lift),
)
