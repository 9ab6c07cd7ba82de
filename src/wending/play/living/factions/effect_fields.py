"""The part of each of a step's effects that the GM can change before applying it."""

from typing import Any

from msgspec.structs import replace

from wending.content.living.factions.steps import (
    HIGHEST_PERCENT,
    LOWEST_PERCENT,
    AddPlace,
    ChangeEncounters,
    ChangePlace,
    ChangePrices,
    Effect,
    SendRoamer,
    StartRumour,
    TakeHexes,
)
from wending.engine.rules.arguments import as_argument
from wending.engine.widgets.vocabulary import Field


def fields_to_change(effect: Effect) -> tuple[Field, ...]:
    """The fields by which the GM changes an effect on the spot. Each has the name of what it sets."""
    match effect:
        case StartRumour():
            return (Field("text", "What is said", "paragraph", effect.text),)
        case ChangePlace():
            return (
                Field("ruined", "Ruined", "switch", effect.ruined),
                Field("text", "What they find", "paragraph", effect.text),
            )
        case AddPlace():
            return Field("name", "Name", "text", effect.name), Field("text", "What they find", "paragraph", effect.text)
        case ChangeEncounters():
            return (Field("met", "What is met", "text", effect.met),)
        case ChangePrices():
            return (Field("percent", "Percent", "number", effect.percent, least=LOWEST_PERCENT, most=HIGHEST_PERCENT),)
        case SendRoamer():
            return (Field("name", "Who goes", "text", effect.name),)
        case TakeHexes():
            return ()


def as_changed(effect: Effect, given: dict[str, Any]) -> Effect:
    """An effect with what the GM put in its fields. One that was left empty changes nothing. Raises `Denied`."""
    fields = [each for each in fields_to_change(effect) if given.get(each.name) is not None]
    values = {each.name: as_argument(each).read(given[each.name]) for each in fields}
    return replace(effect, **{name: value for name, value in values.items() if value != ""})
