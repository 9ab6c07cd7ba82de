"""Keeping from the players any odds that a secret switch could change. None of this reads how a switch is set."""

from wending.content.procedure.effects import Afflict
from wending.content.procedure.references import switch_and_position
from wending.content.procedure.rolls import Roll
from wending.engine.rules.happenings import Unknowable, UnknowableRisk
from wending.engine.rules.table import Table
from wending.game.kept import Rules, rules_of
from wending.game.rolls.outcomes import can_bring_an_encounter, can_have, can_lose_the_way, risks_of
from wending.game.rolls.testing import could_be_secretly_changed


def is_secret_setting(rules: Rules, setting: str) -> bool:
    """Whether a setting, as "Name" or "Name: position", is of a switch that the players are not told of."""
    name, _ = switch_and_position(setting.casefold())
    return any(each.is_secret and each.name.casefold() == name for each in rules.procedure.switches)


def waits_on_a_secret(rules: Rules, roll: Roll) -> bool:
    """Whether a secret switch has a say in whether a roll is made."""
    return any(is_secret_setting(rules, each) for each in (*roll.only_while, *roll.unless))


def withhold_secret_odds(table: Table, roll: Roll) -> None:
    """If a secret switch could alter or skip a roll, leave all that it can bring out of a preview and a forecast."""
    rules = rules_of(table)
    altered = any(could_be_secretly_changed(rules, roll.name, stat) for stat in roll.stats or ("",))
    if not altered and not waits_on_a_secret(rules, roll):
        return
    for risk in risks_of(rules, roll):
        table.announce(UnknowableRisk(risk))
    if can_bring_an_encounter(rules, roll):
        table.announce(Unknowable("encounter"))
    if can_lose_the_way(rules, roll):
        table.announce(Unknowable("lost"))
    if can_have(rules, roll, lambda effect: isinstance(effect, Afflict) and effect.levels > 0):
        table.announce(Unknowable("fatigued"))
