"""The occasion on which rolls are made and effects are played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count

from wending.engine.rules.scene import Scene
from wending.game.switches.ground import Ground
from wending.game.switches.in_force import ground_today


@dataclass(frozen=True)
class Occasion:
    """Where and when something is rolled for.

    - `key`: begins the key of each of its rolls and rulings.
    - `travel`: the seconds of travel that it is for, which get nowhere if the group stays put. With 0, that is a watch.
    - `in_camp`: for a roll in camp, the first and the last moment of the part of the night that it is for.
    - `nth`: which hour or watch of a forced march it is, from 1.
    - `days_short`: for a shortage, the days past their grace of each who suffers it, by id.
    - `rolls_set_off`: counts the rolls that effects have called for, so that they come to an end.
    """

    key: str
    ground: Ground
    travel: int = 0
    in_camp: tuple[int, int] | None = None
    nth: int = 0
    days_short: Mapping[str, int] = field(default_factory=dict)
    rolls_set_off: "count[int]" = field(default_factory=lambda: count(1), compare=False)


def here_and_now(scene: Scene, key: str) -> Occasion:
    """An occasion where the group stands."""
    return Occasion(key, ground_today(scene))


def is_underground(scene: Scene) -> bool:
    """Whether the group is in a site, where time is counted in turns."""
    return scene.group.place is not None and not scene.land.overland
