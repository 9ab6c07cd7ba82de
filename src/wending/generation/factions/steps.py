"""Offering the steps towards a goal: a quiet first one, two that grow bolder, and the last."""

from collections.abc import Iterator
from typing import cast, get_args

from wending.content.living.factions.steps import (
    HIGHEST_PERCENT,
    LOWEST_PERCENT,
    MOST_EFFECTS,
    AddPlace,
    ChangeEncounters,
    ChangePlace,
    ChangePrices,
    Effect,
    FactionStep,
    SendRoamer,
    StartRumour,
    TakeHexes,
)
from wending.engine.model.icons import PlaceIcon
from wending.engine.rules.arguments import LONGEST_LINE
from wending.generation.factions.country import Country, Sort, Target, Targets
from wending.generation.factions.goals import ANY_KIND, kind_of_goal
from wending.generation.roller import Entry, Roller
from wending.naming import capitalised, mid_sentence

_STAGES = ("first", "next", "next", "last")


def offered_steps(goal: str, country: Country | None, roller: Roller, agents: str = "") -> tuple[FactionStep, ...]:
    """Four steps towards any goal, with their effects on a country. With none, they only start rumours.

    The last is aimed at the place that the goal names, if it names one. `agents` are the faction's people, such as
    "pikemen". The roller's words must be those of one climate.
    """
    kind, targets = kind_of_goal(goal, roller.words), Targets(country, goal, roller.chance)
    aim = capitalised(goal.strip().removeprefix("to ").removeprefix("To ").rstrip(".")) or "Get what they came for"
    agents = agents or roller.roll("Faction agents")
    steps = []
    for stage in _STAGES:
        places = targets.one_of_each()
        if stage == "last" and targets.named:
            places = dict.fromkeys(places, targets.named)
        names: dict[str, str] = {sort: mid_sentence(each.name) for sort, each in places.items()}
        row = roller.entry(_table(roller, kind, stage), goal=aim, agents=agents, **names)
        target = places.get(cast("Sort", row.part(1).casefold()), places["seat"])
        targets.use(target)
        steps.append(step_of(row, target, country, aim))
    return tuple(steps)


def step_of(row: Entry, target: Target, country: Country | None, aim: str) -> FactionStep:
    """The step that a row describes, with its effects at a target. If the row has no words for it, they are `aim`.

    Its own words use the GM's name for the target, and its effects the players'.
    """
    effects = [effect for part in row.parts[2:] for effect in _effects(part, target, country)]
    words = row.part(0).replace(mid_sentence(target.name), mid_sentence(target.gm_name or target.name))
    return FactionStep(_line(capitalised(words or aim)), tuple(effects[:MOST_EFFECTS]))


def _table(roller: Roller, kind: str, stage: str) -> str:
    """The name of a kind's table for a stage. A GM may have named a kind and not written all of its tables."""
    name = f"Faction steps, {kind}, {stage}"
    return name if roller.words.get(name) else f"Faction steps, {ANY_KIND}, {stage}"


def _effects(part: str, target: Target, country: Country | None) -> Iterator[Effect]:
    """What one part of a row does at a target. That is nothing if it is not understood, or has nothing to act on."""
    head, _, words = (each.strip() for each in part.partition(":"))
    verb, _, icon = head.casefold().partition(" ")
    at = country.place(target.cell) if country and target.cell else None
    if verb == "rumour" and words:
        yield StartRumour(capitalised(words), at=at)
    if not (country and target.cell and at):
        return
    match verb:
        case "take":
            yield TakeHexes(country.around(target.cell))
        case "meet" if words:
            yield ChangeEncounters(met=_line(words))
        case "roamer" if words:
            yield SendRoamer(_line(words), country.round_from(target.cell))
        case "prices" if target.settlement and words.isdecimal():
            yield ChangePrices(target.feature, min(max(int(words[:5]), LOWEST_PERCENT), HIGHEST_PERCENT))
        case "change" | "ruin" if target.feature:
            yield ChangePlace(target.feature, words, ruined=verb == "ruin")
        case "change" | "ruin":
            yield AddPlace(at, _line(capitalised(target.name)), words, "ruin" if verb == "ruin" else "landmark")
        case "builds" if name := words.partition(":")[0].strip():
            known = cast("PlaceIcon", icon) if icon in get_args(PlaceIcon) else "landmark"
            yield AddPlace(at, _line(name), words.partition(":")[2].strip(), known)


def _line(words: str) -> str:
    return words[:LONGEST_LINE].strip()
