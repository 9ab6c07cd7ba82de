"""A roamer, which is someone or something that moves about a hex map by the calendar, and how a campaign keeps one."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.world import AnyMap
from wending.engine.rules.mark import Mark
from wending.naming import listing

MOST_ROAMERS = 200
"""The most roamers on one map, living and dead."""

WIDEST_RANGE = 10
FASTEST = 24

Gait = Literal["walks", "swims", "flies"]
"""How a roamer gets about. A walker keeps off water and cliffs, and a swimmer keeps to water and rivers."""


class Roamer(Struct, frozen=True, omit_defaults=True):
    """What a roamer is, and where it goes. Only its `sign` is ever told to players.

    - `name`: what is met, as a row of an encounter table has it: "the Grey Wyrm", or "2d4 ditch wolves".
    - `lair`, `range`: the hex that it lives in, and how many hexes from there it wanders.
    - `route`: hexes that it walks in a loop, in place of wandering. They need not be neighbours.
    - `speed`: in hexes a day.
    - `sign`: what it leaves behind, such as "scorched bracken". If blank, it is the bestiary's, or plain tracks.
    """

    name: str
    lair: str = ""
    range: int = 2
    route: tuple[str, ...] = ()
    speed: int = 2
    gait: Gait = "walks"
    sign: str = ""
    notes: str = ""


def round_of(roamer: Roamer) -> str:
    """Where a roamer goes, in words that can follow "roams"."""
    if roamer.range and not roamer.route:
        return f"within {roamer.range} {'hex' if roamer.range == 1 else 'hexes'} of {roamer.lair}"
    stops = [*filter(None, dict.fromkeys((roamer.lair, *roamer.route)))]
    return f"by way of {listing(stops)}" if len(stops) > 1 else f"only in {stops[0]}"


class FormerRound(Struct, frozen=True):
    """How a roamer went about `until` the moment at which the GM changed that. `start` is as in `Roaming`."""

    roamer: Roamer
    start: int
    until: int


class Roaming(Struct, frozen=True, omit_defaults=True):
    """A roamer on a map.

    - `start`: a moment at which it is, or would have been, at the start of its loop.
    - `sent_out`: whether it is nowhere before its `first_start`. Otherwise it has always been about.
    - `died`: the moment of its death, before which a group may still meet it.
    - `former`: its earlier rounds, oldest first, so that a change leaves its past as it was.
    """

    id: str
    roamer: Roamer
    start: int
    sent_out: bool = False
    died: int | None = None
    former: tuple[FormerRound, ...] = ()

    @property
    def first_start(self) -> int:
        """The moment at which it was made or sent out."""
        return self.former[0].start if self.former else self.start

    def is_dead(self, moment: int) -> bool:
        return self.died is not None and self.died <= moment

    def is_about(self, moment: int) -> bool:
        """Whether it has set out by this moment, and still lives."""
        return (not self.sent_out or moment >= self.first_start) and not self.is_dead(moment)


ROAMERS: Mark[tuple[Roaming, ...], AnyMap] = Mark("common.roamers", tuple[Roaming, ...], (), on=AnyMap)
"""A hex map's roamers, oldest first."""
