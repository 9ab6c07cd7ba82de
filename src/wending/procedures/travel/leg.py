"""One step of a journey, as it is handed to a book to play."""

from dataclasses import dataclass
from typing import Literal

from wending.engine.knowledge.incident import Incident
from wending.engine.model.citation import Why
from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.maps.hex.map import HexMap
from wending.procedures.travel.going import Going

Crossed = Literal["arrived", "nearer", "stuck"]
"""How a leg ended: in the next hex, part of the way there with the journey going on, or with the journey held up."""


@dataclass(frozen=True)
class Leg:
    """One step of a journey, into the next hex.

    - `to`: the hex that the step truly leads to.
    - `label`: the hex that the group believes it leads to. This differs from `to` only for a group that is lost.
    - `manner`: how the step is made, for the log, such as " by road".
    - `terrain`: the terrain's name for the log, or None in a preview of unknown land.
    - `navigation`: the result of the check to keep to the way.
    """

    to: Place
    label: str
    going: Going
    manner: str
    terrain: str | None
    navigation: Literal["unchecked", "passed", "failed"] = "unchecked"

    @property
    def words(self) -> str:
        """The step as the log names it, such as "0304 (forest) by road"."""
        return f"{self.label} ({self.terrain or 'unknown'}){self.manner}"


def seems_visited(scene: Scene, leg: Leg) -> bool:
    """Whether the group believes that a leg leads to a hex where it has been before."""
    known = scene.known.map_as(HexMap, leg.to.map)
    return known is not None and known.fog_at(leg.label) in ("visited", "mapped")


def tell_of_leg(table: Table, leg: Leg, took: str, *why: Why, pace: str = "", arrives: bool = True) -> None:
    """Log a leg, as in "To 0304 (forest) by road, fast: 2 h."

    - `took`: the text after the colon.
    - `why`: the book's lines of explanation, which follow those of `leg.going`.
    - `pace`: a word for the pace, if any.
    - `arrives`: if false, the line begins "Towards".
    """
    heading = f"{'To' if arrives else 'Towards'} {leg.words}"
    if pace:
        heading += f", {pace}"
    table.tell_group(f"{heading}: {took}", *leg.going.why, *why, incident=None if arrives else Incident("toiled"))
