"""Who rides which animal."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    KEEPING_THE_DAY,
    Character,
    Denied,
    Mark,
    Option,
    Scene,
    Table,
    Widget,
    action,
    display,
    field_of,
    line,
    named,
    only,
    value_offer,
)

PACES = TEXT.rule("pace")

MOUNT = Mark("mastery.mount", str, "", on=Character, seen_by="group")


def mount_of(scene: Scene, member: Character) -> Character | None:
    return next((each for each in scene.members if each.id == scene.mark(MOUNT, member)), None)


class Ride(Struct, frozen=True):
    mount: Annotated[str, line("Rides")] = ""
    who: str = ""


@action("ride", "Ride", "animal", Ride, access="player")
def ride(table: Table, args: Ride) -> None:
    rider = table.character(args.who)
    if rider.kind == "animal":
        raise Denied(f"{rider.name} is an animal, and does not ride.")
    animals = (each for each in table.members if each.kind == "animal")
    mount = named(animals, args.mount, "animal") if args.mount else None
    for other in people(table):
        if mount and other != rider and mount_of(table, other) == mount:
            table.require(False, f"{other.name} is already riding it.", PACES)
            break
    table.set_mark(MOUNT, rider, mount.id if mount else "")
    table.tell_group(f"{rider.name} rides {mount.name}." if mount else f"{rider.name} walks.")


@display("character")
def mount_choice(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    animals = [Option(each.id, each.name) for each in scene.members if each.kind == "animal"]
    if animals and member in people(scene) and scene.acts_for(member):
        field = field_of(ride, "mount", scene.mark(MOUNT, member))
        yield value_offer(
            scene, ride, {"who": who}, replace(field, kind="choice", options=(Option("", "On foot"), *animals))
        )


PARTS = (MOUNT, ride, *only(KEEPING_THE_DAY, mount_choice))
