"""Effects in words."""

from collections.abc import Iterable
from typing import assert_never

from wending.content.procedure import effects
from wending.content.procedure.effects import Effect
from wending.content.procedure.references import Sort, names_of
from wending.content.procedure.shape import Procedure
from wending.content.procedure.values import exact
from wending.views.procedure.shapes import BlankOption, FormLine
from wending.views.procedure.spot import Spot, clause

UNDERGROUND = frozenset({"turns", "area", "dungeon_demand"})
"""The times at which a roll is made only in a dungeon."""

_VEERS = {"side": "to the left or the right", "left": "to the left", "right": "to the right", "any": "in any direction"}


def effect_list(at: Spot, lead: FormLine, given: Iterable[Effect], *, in_a_choice: bool = False) -> FormLine:
    """The effects that are here, after a lead, with the means to add more."""
    offered = _new_effects(at.procedure)
    if not in_a_choice:
        offered["A choice for the players"] = effects.Choose(between=(effects.LoseTime(), effects.Harm()))
    options = (BlankOption(label, label) for label in offered)
    adder = at.menu("Add an effect", options, lambda edit: at.with_entry(offered[edit.value]))
    lines = [_effect(at / index, each) for index, each in enumerate(given)]
    for index, line in enumerate(lines):
        line.buttons.append((at / index).remover("Remove this effect"))
    return at.listing(lead, lines, adder)


def _new_effects(procedure: Procedure) -> dict[str, Effect]:
    def last(sort: Sort) -> str:
        return ("…", *names_of(procedure, sort))[-1]

    offered: dict[str, Effect] = {
        "An encounter": effects.Meet(),
        "A sign of the next encounter": effects.Sign(),
        "Veer off course": effects.Veer(),
        "Get nowhere": effects.StayPut(),
        "Lose time": effects.LoseTime(),
        "Gain time": effects.GainTime(),
        "Gain a supply": effects.Gain(supply=last("supply"), amount="1d6"),
        "Lose a supply": effects.Lose(supply=last("supply")),
        "Damage": effects.Harm(),
        "A condition": effects.Afflict(condition=last("condition")),
        "Lights burn down, or out": effects.DimLights(),
        "Roll on a table": effects.RollOnTable(table="Discoveries"),
        "Another roll": effects.RollAgain(roll=last("roll")),
        "Some words": effects.Tell(text=""),
    }
    for switch in procedure.switches:
        if switch.set_by in ("group", "gm"):
            offered["Set a switch"] = effects.SetSwitch(switch=switch.name, to=switch.choices[-1].name)
    return offered


def _effect(at: Spot, effect: Effect) -> FormLine:
    match effect:
        case effects.Meet():
            return at.say("an encounter")
        case effects.Sign():
            return at.say("a sign of the next encounter")
        case effects.Veer():
            return at.say("the group veers {}", (at / "way").choice("Which way", _VEERS))
        case effects.StayPut():
            return at.say("the group is lost, and gets nowhere")
        case effects.LoseTime():
            why = (at / "lost").either("Why", "to a delay", "by straying")
            dice = clause("{} × ", (at / "dice").word("Dice for the time lost", empty="dice"), folded=not effect.dice)
            return at.say(
                "lose {}{} {} {}", dice, (at / "amount").number("Time lost"), unit_of_time(at, effect.amount), why
            )
        case effects.GainTime():
            return at.say("go {} more {} today", (at / "amount").number("Time gained"), at.units(effect.amount))
        case effects.Gain():
            return _gain(at, effect)
        case effects.Lose():
            who = (at / "each").either("Who loses it", "the group loses", "each loses")
            return at.say("{} {} {}", who, (at / "amount").word("Amount"), (at / "supply").one_of("Supply", "supply"))
        case effects.Harm():
            return at.say("{} damage", (at / "amount").word("Damage"))
        case effects.Afflict():
            return _afflict(at, effect)
        case effects.SetSwitch():
            to = (at / "to").one_of("Position", "position", switch=effect.switch)
            return at.say("{} is set to {}", (at / "switch").one_of("Switch", "switch"), to)
        case effects.DimLights():
            minutes = (at / "minutes").number("Minutes", empty="all their", when_empty=0)
            return at.say(
                "lights burn {}{}",
                "down" if effect.minutes else "out",
                clause(" by {} minutes", minutes, folded=not effect.minutes),
            )
        case effects.RollOnTable():
            return at.say("a roll on the table {}", (at / "table").word("Table"))
        case effects.RollAgain():
            return at.say("a roll for {}", (at / "roll").one_of("Roll", "roll"))
        case effects.Tell():
            to = (at / "to").choice("Who is told", {"gm": "the GM", "group": "everyone"})
            return at.say("{} is told: {}", to, (at / "text").text("Words", empty="…"))
        case effects.Choose():
            lead = at.say("the players choose one of:")
            return effect_list(at / "between", lead, effect.between, in_a_choice=True)
        case _:
            assert_never(effect)


def unit_of_time(at: Spot, number: float | str) -> str:
    """What time is counted in here: turns, in a roll that is made underground, and otherwise the unit of travel."""
    procedure, (part, index, *_) = at.procedure, at.path
    when = set(procedure.rolls[index].when) if part == "rolls" and isinstance(index, int) else set()
    turns = "turn" if exact(number) == 1 else "turns"
    if part == "dungeon" or (when and when <= UNDERGROUND):
        return turns
    return f"{at.units(number)} (or {turns}, underground)" if when & UNDERGROUND else at.units(number)


def _gain(at: Spot, effect: effects.Gain) -> FormLine:
    amount, supply = (at / "amount").word("Amount"), (at / "supply").one_of("Supply", "supply")
    plus = clause(" plus {}", (at / "plus").one_of("Stat added", "stat", none="no stat"), folded=not effect.plus)
    sides = (at / "helpers_up_to").number("Largest die", empty="–", when_empty=0)
    helpers = clause(", with a larger die for each helper, up to {} sides", sides, folded=not effect.helpers_up_to)
    return at.say("gain {}{} {}{}", amount, plus, supply, helpers)


def _afflict(at: Spot, effect: effects.Afflict) -> FormLine:
    levels, condition = (at / "levels").number("Levels"), (at / "condition").one_of("Condition", "condition")
    again = (at / "again").number("Levels for whoever has it", empty="the same")
    worse = clause(", or {} for whoever has it already", again, folded=effect.again is None)
    return at.say("{} {} of {}{}", levels, "level" if effect.levels in (1, -1) else "levels", condition, worse)
