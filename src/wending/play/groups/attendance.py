"""Players who come late, and players who do not come."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import CharacterSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.play.groups.rejoining import rejoin


class Absent(Struct, frozen=True):
    who: str = ""
    absent: Annotated[bool, about("Absent")] = True


@action("absent", "Player is absent", "hide", Absent, access="player")
def absent(table: Table, args: Absent) -> None:
    """Mark a character's player as absent, so that the GM rolls for them, or as back."""
    character = table.character(args.who)
    if character.id not in table.minds:
        raise Denied(f"{character.name} is not a player's character in {table.group.name}.")
    table.record(CharacterSet(replace(character, absent=args.absent)))
    how = "is carried along, and the GM rolls for them" if args.absent else "is played again"
    table.tell_group(f"{character.name} {how}.")


@display("member")
def carried_along(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.world.characters[who].absent:
        yield Readout("hide", "Player", "absent")


@display("character")
def absence_switch(scene: Scene, who: str) -> Iterator[Widget]:
    character = scene.world.characters[who]
    if who in scene.minds and character.absent and scene.acts_for(character):
        yield offer(scene, absent, {"who": who, "absent": False}, title="Player is back", icon="reveal")
    elif who in scene.minds and scene.by is None:
        yield offer(scene, absent, {"who": who, "absent": True})


@display("status")
def latecomers(scene: Scene, _: str) -> Iterator[Widget]:
    waiting = (each for each in scene.world.characters.values() if each.fate in ("left", "home"))
    late = [each for each in waiting if each.kind == "player" and each.clock <= scene.clock]
    if late and not scene.state.partial:
        offers = (offer(scene, rejoin, {"who": each.id}, ask=[], title=each.name) for each in late)
        yield Card("late", "Place a late player", "person", offers=tuple(offers), importance="folded")


PARTS = (absent, carried_along, absence_switch, latecomers)
