"""Making a character's stats, and showing their sheet."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, get_args

from msgspec import Struct

from wending.rulebooks.kleptonomicon.score import face_check
from wending.rulebooks.kleptonomicon.sheet import (
    NOTES,
    ROWS,
    SHAPE,
    SIZE,
    STAT_OF,
    STATS,
    STYLES,
    USES,
    Stat,
    modifier,
)
from wending.rulebooks.kleptonomicon.skill_tests import test
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    Card,
    Character,
    Denied,
    Grid,
    GridCell,
    Mark,
    Option,
    Readout,
    Scene,
    Table,
    Why,
    Widget,
    about,
    action,
    display,
    offer,
)

STAT_RULE = TEXT.rule("stats")
METHOD = TEXT.setting("stat_method", str)
POINTS = TEXT.setting("stat_points", int)
START = TEXT.setting("stat_start", int)
SETS = TEXT.setting("stat_sets", int)
_RAISES = TEXT.column("point_roll", "stat", str)
_SET_NAMES = ("First set", "Second set", "Third set", "Fourth set")
MOST_DICE = 50
_STATS: tuple[Stat, ...] = get_args(Stat)

MADE = Mark("kleptonomicon.made", bool, False, on=Character, seen_by="group")
"""Whether a character's stats have been made, which is done once."""


def roll_a_set(
    table: Table, key: str, who: str | None, free: Callable[[int, Mapping[Stat, int]], Stat]
) -> dict[Stat, int]:
    """Roll one set of stats: each die raises a stat, and a critical gives a free point and another die.

    `free` is asked where each critical's point goes, with its number and the stats so far.
    """
    faces: list[int] = []
    owed = table.setting(POINTS).value
    while owed and len(faces) < MOST_DICE:
        numbers = range(len(faces) + 1, len(faces) + owed + 1)
        rolled = table.roll_all([face_check(table, f"{key}/{n}", f"{key}, die {n}", who) for n in numbers])
        faces += rolled
        owed = rolled.count(10)
    points = Counter(table.setting(_RAISES[str(face)]).value for face in faces if 0 < face < 10)
    start = table.setting(START).value
    for number in range(faces.count(10)):
        points[free(number, {stat: points[stat] + start for stat in _STATS})] += 1
    return {stat: points[stat] + start for stat in _STATS}


def why_stats_start(scene: Scene) -> Why:
    """The line that gives the number at which each stat starts."""
    start = scene.setting(START)
    return start.why(f"Each starts at {start.value}".replace("-", "−"), *map(scene.setting, _RAISES.values()))


def _worded(stats: Mapping[Stat, int]) -> str:
    return ", ".join(f"{stat.capitalize()} {amount:+}" for stat, amount in stats.items())


class WhoseStats(Struct, frozen=True, kw_only=True):
    who: str = ""


def _require_unmade(table: Table, who: str, method: str) -> str:
    """Refuse unless this character's stats are yet to be made, and by this method. Gives their id."""
    character = table.character(who)
    chosen = table.setting(METHOD).value
    table.require(chosen == method, f"In this campaign, stats are made by {chosen.replace('_', '-')}.", STAT_RULE)
    table.require(not table.mark(MADE, character), f"{character.name}'s stats are already made.", STAT_RULE)
    return character.id


def _write_down(table: Table, who: str, stats: Mapping[Stat, int]) -> None:
    member = table.world.characters[who]
    for stat, amount in stats.items():
        table.set_mark(STATS[stat], member, amount)
    table.set_mark(MADE, member, True)
    table.tell_group(f"{member.name} has {_worded(stats)}.", why_stats_start(table))


@action("point-roll", "Roll your stats", "dice", WhoseStats, access="player", holds="character")
def point_roll(table: Table, args: WhoseStats) -> None:
    who = _require_unmade(table, args.who, "point_roll")
    player = table.world.answerer(who)

    def a_set(key: str) -> dict[Stat, int]:
        def free(number: int, stats: Mapping[Stat, int]) -> Stat:
            options = [Option(stat, stat.capitalize()) for stat in _STATS]
            chosen = table.choose(
                f"{key}/free/{number}", f"{key} is {_worded(stats)}. A critical raises which?", options, player
            )
            return next(stat for stat in _STATS if stat == chosen)

        return roll_a_set(table, key, who, free)

    sets = {key: a_set(key) for key in _SET_NAMES[: table.setting(SETS).value]}
    best_first = sorted(sets, key=lambda key: -sum(sets[key].values()))
    kept = table.choose("keep", "Keep which set?", (Option(key, _worded(sets[key])) for key in best_first), player)
    _write_down(table, who, sets[kept])


class Buy(WhoseStats, frozen=True, kw_only=True):
    might: Annotated[int, about("Points on Might", ge=0, le=12)] = 0
    artifice: Annotated[int, about("Points on Artifice", ge=0, le=12)] = 0
    tuning: Annotated[int, about("Points on Tuning", ge=0, le=12)] = 0


@action("point-buy", "Choose your stats", "edit", Buy, access="player", holds="character")
def point_buy(table: Table, args: Buy) -> None:
    who = _require_unmade(table, args.who, "point_buy")
    points = {stat: getattr(args, stat) for stat in _STATS}
    allowed = table.setting(POINTS).value
    if sum(points.values()) != allowed:
        raise Denied(f"There are {allowed} points to spend, and that is {sum(points.values())}.")
    _write_down(table, who, {stat: amount + table.setting(START).value for stat, amount in points.items()})


def _no_stats_card(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    blank = not scene.mark(MADE, member) and all(scene.mark(each, member) == each.default for each in STATS.values())
    if blank and scene.acts_for(member):
        method = point_roll if scene.setting(METHOD).value == "point_roll" else point_buy
        yield Card("stats", "No stats yet", "dice", offers=(offer(scene, method, {"who": who}),))


@display("status")
def my_stats_card(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.by:
        yield from _no_stats_card(scene, scene.by)


@display("character")
def skills_on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    yield from _no_stats_card(scene, who)
    member = scene.world.characters[who]
    theirs = scene.acts_for(member) and who in scene.group.members

    def cell(name: str) -> GridCell:
        rolling = offer(
            scene, test, {"who": [who], "skill": name}, ask=["advantage", "disadvantage"], title=f"Test {name}"
        )
        stat = scene.setting(STAT_OF[name])
        use = scene.setting(USES[name]).value
        note = f"With {stat.value.capitalize()}. {use}" if stat.origin == "house" else use
        return GridCell(name, f"{modifier(scene, who, name).total:+}", note, rolling if theirs else None)

    rows = tuple((kind, tuple(map(cell, names))) for kind, names in ROWS)
    columns = tuple(f"{stat.capitalize()} {scene.mark(mark, member):+}" for stat, mark in STATS.items())
    yield Grid("Skills", columns, rows)
    size: str = scene.mark(SIZE, member)
    shape = scene.mark(SHAPE, member)
    if shape != "plain":
        size += f" {shape}"
    yield Readout("person", "Size", size.title())
    yield Readout("walk", "Moves", scene.mark(STYLES, member))
    if notes := scene.mark(NOTES, member):
        yield Readout("note", "Notes", notes)


PARTS = (MADE, point_roll, point_buy, my_stats_card, skills_on_the_sheet)
