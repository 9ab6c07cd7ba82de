"""A step's effects in words for the GM."""

from wending.content.living.factions.flaws import flaw_in
from wending.content.living.factions.steps import (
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
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.naming import listing

MOST_HEXES_NAMED = 6


def step_in_words(world: World, step: FactionStep) -> list[str]:
    """What a step would do as the world now is, as a line for each effect. The last tells of any that cannot act."""
    flaws = [flaw_in(world, each) for each in step.effects]
    sound = (each for each, flaw in zip(step.effects, flaws, strict=True) if not flaw)
    lines = [" ".join(effect_in_words(world, each).split()) for each in sound]
    if any(flaws):
        lines.append(f"Part of it will be left out, since it {listing(dict.fromkeys(filter(None, flaws)))}.")
    return lines


def effect_in_words(world: World, effect: Effect) -> str:
    """What an effect does, as a sentence."""
    match effect:
        case StartRumour():
            return f"A rumour goes round: “{effect.text}”"
        case TakeHexes():
            return f"Takes {_hexes(effect.hexes)}."
        case ChangePlace():
            change = "is left a ruin" if effect.ruined else "changes"
            renamed = f", and is now called {effect.name}" if effect.name else ""
            return f"{_place(world, effect.feature)} {change}{renamed}. {effect.text}".strip()
        case AddPlace():
            return f"A new place at {effect.at.label}: {effect.name}. {effect.text}".strip()
        case ChangeEncounters():
            return f"In {effect.region or 'its territory'}, {_what_is_met(world, effect)}."
        case ChangePrices():
            return f"Prices in {_place(world, effect.feature)} go to {effect.percent}% of the usual."
        case SendRoamer():
            return f"Sends out {effect.name}, {_round(effect.route)}."


def effect_title(world: World, effect: Effect) -> str:
    """What an effect is about, without the part that `fields_to_change` shows."""
    match effect:
        case StartRumour():
            return "A rumour"
        case TakeHexes():
            return f"Takes {_hexes(effect.hexes)}"
        case ChangePlace():
            return _place(world, effect.feature)
        case AddPlace():
            return f"A new place at {effect.at.label}"
        case ChangeEncounters():
            return f"Encounters in {effect.region or 'its territory'}"
        case ChangePrices():
            return f"Prices in {_place(world, effect.feature)}"
        case SendRoamer():
            return f"A roamer, {_round(effect.route)}"


def _what_is_met(world: World, change: ChangeEncounters) -> str:
    clauses = []
    if change.table in world.tables:
        clauses.append(f"encounters are rolled on {world.tables[change.table].name}")
    if change.met:
        clauses.append(f"half of what is met is {change.met.rstrip('.')}")
    return ", and ".join(clauses) or "nothing new is met"


def _hexes(hexes: tuple[Place, ...]) -> str:
    if hexes and len(hexes) <= MOST_HEXES_NAMED:
        return listing(each.label for each in hexes)
    return f"{len(hexes)} hexes"


def _round(route: tuple[Place, ...]) -> str:
    if len(route) < 2:
        return f"at {_hexes(route)}"
    return f"from {route[0].label} to {_hexes(route[1:])}, and back"


def _place(world: World, id: str) -> str:
    feature = world.features.get(id)
    return f"{feature.true_name} ({feature.place.label})" if feature else "A place that is gone"
