"""A rehearsal's exact odds: of its named risks, and of each of its other rolls."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.analysis.rehearsal import Rehearsal
from wending.dice.notation import faces_of
from wending.dice.readings import TOTAL
from wending.engine.model.calendar import half_up
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Chance

MOST_FACES = 100
"""The most faces, all its dice together, of a roll whose odds are listed. More would make too long a list."""


class RollOdds(Struct, frozen=True):
    """The chance of each result of one roll."""

    title: str
    chances: list[Chance]


def chances(odds: Mapping[str, Fraction]) -> list[Chance]:
    return [Chance(label, _exactly(chance), half_up(chance * 100)) for label, chance in odds.items()]


def chances_of_risks(usual: Rehearsal, others: Sequence[Rehearsal]) -> list[Chance]:
    """The chance of each of the usual rehearsal's risks. If other dice change it, it is given at its greatest."""
    risks = [run.risks() for run in (usual, *others)]
    found = {risk: {each.get(risk, Fraction(0)) for each in risks} for risk in risks[0]}
    greatest = chances({risk: max(odds) for risk, odds in found.items()})
    return [replace(chance, at_most=len(found[chance.label]) > 1) for chance in greatest]


def _exactly(chance: Fraction) -> str:
    """A chance as a fraction in text.

    It goes by way of `Decimal`, since the odds of a thousand rolls can have more digits than an `int` will print.
    """
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}".removesuffix("/1")


def other_rolls(scene: Scene, rehearsal: Rehearsal) -> list[RollOdds]:
    """The odds of the rolls that give an amount or a kind, such as healing or weather.

    One that recurs is listed once.
    """
    titled = {_title(scene, each): each for each in rehearsal.checks if _is_listed(scene, each)}
    return [RollOdds(title, chances(odds)) for title, check in titled.items() if len(odds := _in_words(check)) > 1]


def _is_listed(scene: Scene, check: Check[Any]) -> bool:
    pools = check.dice.pools
    short = sum(each.count * len(faces_of(each.sides)) for each in pools) <= MOST_FACES
    worded = check.reading is TOTAL or check.words is not str
    known = not scene.state.partial or (check.reading is TOTAL and check.shown == "open" and not check.secret_dc)
    return not check.risk and worded and known and short and not any(each.explodes for each in pools)


def _title(scene: Scene, check: Check[Any]) -> str:
    roller = scene.world.characters.get(check.by or "")
    title = f"{check.why.text}, {check.dice.text}"
    return f"{roller.name}: {title}" if roller else title


def _in_words(check: Check[Any]) -> dict[str, Fraction]:
    odds: dict[str, Fraction] = defaultdict(Fraction)
    for reading, chance in check.reading.odds(check.dice).items():
        odds[check.words(reading)] += chance
    return odds
