"""How things stand as two sides meet: who is surprised, how far apart they are, and what light there is.

A book that has its own way of settling one of these gives an `OutsetRule`. Its facts then stand in for the common
ones, whose dice are not rolled.
"""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from wending.dice.notation import Dice
from wending.engine.model.citation import Why
from wending.engine.model.icons import Icon
from wending.engine.rules.daylight import is_night
from wending.engine.rules.rulebook import ScopedPart
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout
from wending.mapping.handlers import handler
from wending.naming import listing
from wending.procedures.dungeon.zones.perception import light_here
from wending.procedures.encounters.encounter import Encounter, Surprised
from wending.procedures.supplies.lights import burning


@dataclass(frozen=True)
class Surprise:
    """Who was ready for a meeting.

    - `text`: the result in the book's own words, for the GM's card.
    - `group_is_surprised`: whether the group was caught out, which is all that other rules are told.
    """

    text: str
    group_is_surprised: bool = False
    icon: Icon = "encounter"


@dataclass(frozen=True)
class Distance:
    """How far apart the sides are, in the map's own measure, such as "40 ft" or "in the same zone"."""

    text: str


@dataclass(frozen=True)
class Illumination:
    """The light that there is to fight by. `dark` says whether anyone stands in darkness."""

    text: str
    dark: bool = False


@dataclass(frozen=True)
class DistanceDice:
    """The dice for the distance here, such as by terrain, which Wending rolls in place of the common ones."""

    dice: Dice
    why: Why
    unit: str = "ft"


@dataclass(frozen=True)
class MoraleDice:
    """The dice for a check of morale, which Wending rolls in place of the common ones.

    - `usual`: the morale of a creature that has none of its own. If left out, it is the campaign's.
    - `holds`: whether they stand their ground, given the total and their morale.
    """

    dice: Dice
    why: Why
    usual: int | None = None
    holds: Callable[[int, int], bool] = operator.le


Fact = Surprise | Distance | Illumination | DistanceDice | MoraleDice
"""One thing that an `OutsetRule` can settle."""


@dataclass(frozen=True)
class OutsetRule(ScopedPart):
    """A part by which a book settles surprise, distance, light or morale in its own way.

    - `facts`: gives whatever the book settles. Wending rolls or works out the rest.
    - `before_the_fight`: whether the encounter's card shows the facts too, and not only the fight's.
    """

    facts: Callable[[Scene], Iterable[Fact]]
    before_the_fight: bool = True


@dataclass(frozen=True)
class Outset:
    """The facts of each kind: none if it is unsettled, and several if several books have something to say.

    The dice are those of the first book that gives any.
    """

    surprise: list[Surprise]
    distance: list[Distance]
    light: list[Illumination]
    distance_dice: DistanceDice | None = None
    morale_dice: MoraleDice | None = None

    def readouts(self) -> list[Readout]:
        return [
            *(Readout(each.icon, "Surprise", each.text, warn=each.group_is_surprised) for each in self.surprise),
            *(Readout("walk", "Distance", each.text) for each in self.distance),
            *(Readout("light", "Light", each.text, warn=each.dark) for each in self.light),
        ]


def outset_of_encounter(scene: Scene, met: Encounter) -> Outset:
    """The facts that are shown for an encounter that has not come to a fight: the books', or else the common ones."""
    own = _by_the_books(scene, [rule for rule in _rules_here(scene) if rule.before_the_fight])
    return Outset(
        own.surprise or list(_common_surprise(met)), own.distance or list(_common_distance(scene, met)), own.light
    )


def settled_by_the_books(scene: Scene) -> Outset:
    """The facts that the books would give if a fight began now, and for which the common dice would not be rolled."""
    return _by_the_books(scene, _rules_here(scene))


def outset_of_fight(scene: Scene, met: Encounter) -> Outset:
    """The books' facts about a fight, and the common ones for whatever they leave open."""
    own = settled_by_the_books(scene)
    return Outset(
        own.surprise or list(_common_surprise(met)),
        own.distance or list(_common_distance(scene, met)),
        own.light or [_common_light(scene)],
    )


def _rules_here(scene: Scene) -> list[OutsetRule]:
    return [rule for book, rule in scene.parts_by_book(OutsetRule) if scene.applies(book, rule)]


def _by_the_books(scene: Scene, rules: Iterable[OutsetRule]) -> Outset:
    facts = [fact for rule in rules for fact in rule.facts(scene)]
    return Outset(
        [each for each in facts if isinstance(each, Surprise)],
        [each for each in facts if isinstance(each, Distance)],
        [each for each in facts if isinstance(each, Illumination)],
        next((each for each in facts if isinstance(each, DistanceDice)), None),
        next((each for each in facts if isinstance(each, MoraleDice)), None),
    )


def _common_surprise(met: Encounter) -> Iterator[Surprise]:
    if who := met.details.get("surprise"):
        verb = "are" if who == Surprised.BOTH else "is"
        yield Surprise(f"{who} {verb} surprised", group_is_surprised=who in (Surprised.GROUP, Surprised.BOTH))


def _common_distance(scene: Scene, met: Encounter) -> Iterator[Distance]:
    if rolled := met.details.get("distance"):
        among_walls = scene.group.place and scene.land.tactical
        yield Distance(f"{rolled} along the way, perhaps out of sight" if among_walls else rolled)
    elif scene.group.place and not scene.land.gridded and not settled_by_the_books(scene).distance_dice:
        yield Distance(f"in the same {scene.land.kind}")


def _common_light(scene: Scene) -> Illumination:
    """The place's own light or else the sky's, with any flames that are burning."""
    if scene.group.place and handler(scene.land).has_own_light:
        light = light_here(scene)
        return Illumination(_with_flames(scene, light), dark=light == "dark")
    sky, weather = "night" if is_night(scene) else "daylight", scene.world.weather_for(scene.group)
    if weather.obscures:
        sky += f", obscured by {weather.name}"
    return Illumination(_with_flames(scene, sky))


def _with_flames(scene: Scene, light: str) -> str:
    names = {each.id: each.name for each in scene.members}
    flames = [f"{names[who]}'s {item.name}" if who in names else f"a {item.name}" for who, item, _ in burning(scene)]
    return f"{light}, with {listing(flames)}" if flames else light
