"""An effect in a few words, for someone who is to choose it or to be told what a job asks."""

from typing import assert_never

from wending.common.wording import counted
from wending.content.procedure import effects as kinds
from wending.content.procedure.values import exact
from wending.game.kept import Rules, called
from wending.game.rolls.secret_odds import is_secret_setting
from wending.game.rolls.throwing import has_a_secret_name
from wending.game.situation import in_figures
from wending.game.travel.allowance import in_units


def effect_in_words(rules: Rules, effect: kinds.Effect, *, underground: bool = False) -> str:
    """What an effect does to the players, as in "lose 1 watch". It gives away no words that are meant for the GM."""
    match effect:
        case kinds.Veer() | kinds.StayPut():
            return "lose the way"
        case kinds.LoseTime():
            amount, times = exact(effect.amount), f"{effect.dice} × " if effect.dice else ""
            turns = f"{in_figures(amount)} {'turn' if amount == 1 else 'turns'}"
            return f"lose {times}{turns if underground else in_units(rules, amount)}"
        case kinds.GainTime():
            return f"gain {in_units(rules, exact(effect.amount))}"
        case kinds.Meet():
            return "meet something"
        case kinds.Sign():
            return "find a sign of something"
        case kinds.Gain():
            plus = f" + {effect.plus}" if effect.plus else ""
            return f"find {effect.amount}{plus} {effect.supply.lower()}"
        case kinds.Lose():
            return f"use up {effect.supply.lower()} ({effect.amount}{' each' if effect.each else ''})"
        case kinds.Harm():
            return f"take {effect.amount} damage"
        case kinds.Afflict():
            verb = "take" if effect.levels >= 0 else "shed"
            return f"{verb} {counted(abs(effect.levels), 'level')} of {effect.condition}"
        case kinds.SetSwitch() if is_secret_setting(rules, effect.switch):
            return "leave it to the GM"
        case kinds.SetSwitch():
            return f"set {effect.switch} to {effect.to}"
        case kinds.DimLights():
            return f"burn {effect.minutes} min of light" if effect.minutes else "let the lights go out"
        case kinds.RollOnTable():
            return "have the GM roll on a table"
        case kinds.RollAgain():
            roll = called(rules.procedure.rolls, effect.roll)
            return "have the GM roll" if roll and has_a_secret_name(rules, roll) else f"roll for {effect.roll}"
        case kinds.Tell():
            return effect.text if effect.to == "group" else "leave it to the GM"
        case kinds.Choose():
            return " or ".join(effect_in_words(rules, each, underground=underground) for each in effect.between)
        case _:
            assert_never(effect)
