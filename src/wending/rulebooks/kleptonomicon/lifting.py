"""Lifting, alone and with help."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct

from wending.naming import listing
from wending.rulebooks.kleptonomicon.score import NetAdvantage, roll_tests, take_the_time
from wending.rulebooks.kleptonomicon.sheet import SIZE, WEIGHT, Size
from wending.rulebooks.kleptonomicon.sizes import length_of
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import Option, Scene, Sum, Table, Why, Widget, about, action, display, named, offer, resting_on

LIFTING = TEXT.rule("lift")
LIFT_RATIO = TEXT.setting("lift_ratio", int)

Bulk = tuple[Size, int]
"""A size and a weight."""


def _ratio(scene: Scene, lifters: Sequence[Bulk], size: Size, weight: int) -> Sum[Fraction]:
    """The ratio of a load to its lifters together: the worse of size and weight."""
    load = length_of(scene, size)
    theirs = [length_of(scene, each) for each, _ in lifters]
    by_size = Fraction(load.value, sum(each.value for each in theirs))
    by_weight = Fraction(weight, sum(each for _, each in lifters))
    why = (
        resting_on(LIFTING.says(f"The load is {by_size} times their size"), load, *theirs),
        LIFTING.says(f"The load is {by_weight} times their weight"),
    )
    return Sum(max(by_size, by_weight), why)


def judge_lift(
    scene: Scene, lifters: Sequence[Bulk], size: Size, weight: int
) -> tuple[Literal["free", "test", "needs_help"], tuple[Why, ...]]:
    """Whether a load lifts freely, takes a Test or needs more help, and why.

    Lifters who together exceed the load need no Test. Otherwise the first of them is judged alone.
    """
    together = _ratio(scene, lifters, size, weight)
    if together.total < 1:
        return "free", together.why
    most = scene.setting(LIFT_RATIO)
    alone = _ratio(scene, lifters[:1], size, weight).noting(*most.if_changed(f"A Test lifts up to {most.value} times"))
    if alone.total <= 1:
        return "free", alone.why
    return "test" if alone.total <= most.value else "needs_help", alone.why


class Lift(Struct, frozen=True):
    size: Annotated[Size, about("Its size")] = "medium"
    weight: Annotated[int, about("Its weight, in kg", ge=1, le=10**7)] = 70
    helpers: Annotated[tuple[str, ...], about("Helped by")] = ()
    who: str = ""
    edge: NetAdvantage = 0


@action("lift", "Lift something", "pack", Lift, access="player", holds="character", previews=True, odds_only=True)
def lift(table: Table, args: Lift) -> None:
    lifter = table.character(args.who)
    helpers = [named(table.members, name, "member") for name in args.helpers]
    team = {each.id: each.name for each in (lifter, *helpers)}
    table.consult_sheets(team, SIZE, WEIGHT)
    bodies = [(table.mark(SIZE, each), table.mark(WEIGHT, each)) for each in dict.fromkeys((lifter, *helpers))]
    verdict, why = judge_lift(table, bodies, args.size, args.weight)
    too_much = "That is too much: it takes helpers who together are bigger and heavier than it."
    table.require(verdict != "needs_help", too_much, LIFTING)
    if verdict == "test":
        (result,) = roll_tests(table, [lifter.id], "Athletics", args.edge)
        text = f"{lifter.name} {'lifts' if result.passed else 'cannot lift'} it: {result}."
        table.tell_group(text, *why, *result.score.why, take_the_time(table, [lifter.id]))
    else:
        table.tell_group(f"Lifted by {listing(team.values())}.", *why)


@display("character")
def lift_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        others = [Option(each.id, each.name) for each in scene.members if each.id != who]
        yield offer(scene, lift, {"who": who}, options={"helpers": others})


PARTS = (lift, lift_offer)
