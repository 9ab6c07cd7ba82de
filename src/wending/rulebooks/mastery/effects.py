"""Effects that last some rounds, or a stretch of the story."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Struct

from wending.common.wording import counted
from wending.procedures.characters.conditions import ENDING, set_condition
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    MINUTE,
    Character,
    Mark,
    Scene,
    Table,
    TimePassed,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    reaction,
)

TIME = TEXT.rule("time")
ROUND_MINUTES = TEXT.setting("round_minutes", int)
_ROUNDS = {
    "combat_round": (TEXT.setting("combat_round_seconds", int), 1),
    "exploration_round": (ROUND_MINUTES, MINUTE),
    "travel_round": (TEXT.setting("travel_round_minutes", int), MINUTE),
}
"""For each kind of round, the setting for its length and the seconds in that setting's unit."""

Span = Literal["encounter", "half_day", "adventuring_day"]
"""A stretch of the story, from the shortest to the longest."""
SPANS: tuple[Span, ...] = get_args(Span)

LASTING = Mark("mastery.lasting", dict[str, Span], {}, on=Character, seen_by="group")
"""The span for which each of a character's effects lasts."""


def affect(table: Table, who: str, name: str, span: Span) -> None:
    """Give a character a condition until the end of a span."""
    set_condition(table, who, name, True)
    member = table.world.characters[who]
    table.set_mark(LASTING, member, table.mark(LASTING, member) | {name: span})


def end_span(table: Table, span: Span) -> None:
    """End the members' effects that last this span or a shorter one."""
    for member in table.members:
        lasting = table.mark(LASTING, member)
        ended = [name for name, each in lasting.items() if SPANS.index(each) <= SPANS.index(span)]
        table.set_mark(LASTING, member, {name: each for name, each in lasting.items() if name not in ended})
        for name in (each for each in ended if each in member.conditions):
            set_condition(table, member.id, name, False)
            table.tell_group(f"{member.name} is no longer {name}.")


@reaction(TimePassed)
def while_exploring(table: Table, passed: TimePassed) -> None:
    """End an encounter's effects once a minute or more passes at a stretch."""
    if passed.until - passed.since >= MINUTE:
        end_span(table, "encounter")


class Affect(Struct, frozen=True):
    name: Annotated[str, line("Effect", blank=False)]
    lasts: Annotated[
        Literal["encounter", "half_day", "adventuring_day", "combat_round", "exploration_round", "travel_round"],
        about("It lasts"),
    ] = "encounter"
    rounds: Annotated[int, about("So many rounds", ge=1, le=999)] = 1
    who: str = ""


@action("effect", "Add an effect", "condition", Affect, access="player")
def add_effect(table: Table, args: Affect) -> None:
    member = table.character(args.who)
    words = args.lasts.replace("_", " ")
    if span := next((each for each in SPANS if each == args.lasts), None):
        affect(table, member.id, args.name, span)
        table.tell_group(f"{member.name} is {args.name}, for this {words}.")
        return
    setting, unit = _ROUNDS[args.lasts]
    length = table.setting(setting)
    set_condition(table, member.id, args.name, True)
    lasting = table.mark(LASTING, member)
    table.set_mark(LASTING, member, {name: each for name, each in lasting.items() if name != args.name})
    until = table.clock + args.rounds * length.value * unit
    table.set_mark(ENDING, member, table.mark(ENDING, member) | {args.name.casefold(): until})
    why = length.if_changed(f"{setting.label()}: {length.value}")
    table.tell_group(f"{member.name} is {args.name}, for {counted(args.rounds, words)}.", *why)


class End(Struct, frozen=True):
    span: Span = "encounter"


@action("end", "Call an end", "stop", End)
def call_an_end(table: Table, args: End) -> None:
    table.tell_group(f"The {args.span.replace('_', ' ')} is over.")
    end_span(table, args.span)


@display("character")
def on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.acts_for(scene.world.characters[who]):
        yield offer(scene, add_effect, {"who": who})


@display("status")
def ends_to_call(scene: Scene, _: str) -> Iterator[Widget]:
    running = {
        span
        for member in scene.members
        for name, span in scene.mark(LASTING, member).items()
        if name in member.conditions
    }
    for span in (each for each in SPANS if each in running):
        yield offer(scene, call_an_end, {"span": span}, title=f"End the {span.replace('_', ' ')}")


PARTS = (LASTING, add_effect, call_an_end, while_exploring, on_the_sheet, ends_to_call)
