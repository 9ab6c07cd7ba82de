"""Speed, miles and mounts, and the day's tally of them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import line
from wending.engine.calendar import HOUR, half_up
from wending.engine.character import Character
from wending.engine.citation import Why
from wending.engine.command import Denied
from wending.engine.offers import field_of, value
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene, named
from wending.engine.setting import Mark
from wending.engine.sharing import greatest
from wending.engine.table import Table
from wending.engine.widgets import Option, Widget
from wending.rulebooks.mastery.sheet import ABSENT, BURDENED, EXHAUSTED, GALLOP, SMALL, TIERS, TROT, WALK, people
from wending.rulebooks.mastery.tables import TABLES
from wending.rulebooks.mastery.text import TEXT

PACES = TEXT.rule("pace")
DAYS_MARCH = 8 * HOUR

Pace = Literal["normal", "slow", "fast", "marathon"]

MOUNT = Mark("mastery.mount", str, "", seen_by="group")


class Road(Struct, frozen=True):
    """The day so far: `seconds` at each pace, `miles` and those `galloped`, and the last `brisk` round's end."""

    seconds: dict[Pace, int] = {}
    miles: str = "0"
    galloped: str = "0"
    brisk: int | None = None

    @property
    def total(self) -> int:
        return sum(self.seconds.values())

    @property
    def penalty(self) -> int:
        return min((TABLES.paces[pace].penalty for pace in self.seconds), default=0)


ROAD = Mark("mastery.road", Road, Road(), seen_by="group", shared=greatest(lambda road: road.total))


def present(scene: Scene) -> list[Character]:
    """The people who march and eat, which a companion that is phased out does not."""
    return [member for member in people(scene) if not scene.mark(ABSENT, member.id)]


def day_miles(speed: int, pace: Pace) -> Fraction:
    return (18 + speed) * Fraction(TABLES.paces[pace].times)


def round_miles(speed: int) -> Fraction:
    return Fraction(speed, 5)


def miles(amount: Fraction) -> str:
    tenths = half_up(amount * 10)
    return "1 mile" if tenths == 10 else f"{tenths / 10:g} miles"


def mount_of(scene: Scene, member: Character) -> Character | None:
    return next((each for each in scene.members if each.id == scene.mark(MOUNT, member.id)), None)


def _speed(scene: Scene, member: Character, *, brisk: bool) -> tuple[int, str]:
    if member.kind != "animal":
        return 3 + scene.mark(TIERS["agility"], member.id) - scene.mark(SMALL, member.id), member.name
    fit = not (scene.mark(BURDENED, member.id) or scene.mark(EXHAUSTED, member.id))
    gait, mark = ("a walk", WALK) if not fit else ("a gallop", GALLOP) if brisk else ("a trot", TROT)
    return scene.mark(mark, member.id), f"{member.name}, at {gait}"


def miles_an_hour(scene: Scene, pace: Pace | None) -> tuple[Fraction, tuple[Why, ...]]:
    """For the slowest of those on their own feet. With no pace, it is a brisk round's."""
    rates = []
    for member in (each for each in scene.members if not mount_of(scene, each) and not scene.mark(ABSENT, each.id)):
        speed, whose = _speed(scene, member, brisk=pace is None)
        rate = round_miles(speed) * 6 if pace is None else day_miles(speed, pace) / 8
        spent = scene.mark(EXHAUSTED, member.id) == 3
        how = (
            f"{miles(round_miles(speed))} a brisk round"
            if pace is None
            else f"{miles(day_miles(speed, pace))} a day, {pace}"
        )
        why = PACES.says(f"Speed {speed} ({whose}): {how}"), *[PACES.rules("Exhausted 3: half that")] * spent
        rates.append((rate / (1 + spent), why))
    return min(rates, key=lambda each: each[0], default=(day_miles(5, pace or "normal") / 8, ()))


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
    ridden = [each.name for each in people(table) if mount and each != rider and mount_of(table, each) == mount]
    table.require(not ridden, f"{''.join(ridden[:1])} is already riding it.", PACES)
    table.set_mark(MOUNT, rider.id, mount.id if mount else "")
    table.tell_group(f"{rider.name} {f'rides {mount.name}' if mount else 'walks'}.")


@display("character")
def mount_choice(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    animals = [Option(each.id, each.name) for each in scene.members if each.kind == "animal"]
    if animals and member in people(scene) and scene.acts_for(member) and scene.keeps_the_day(TEXT.id):
        field = field_of(ride, "mount", scene.mark(MOUNT, who))
        yield value(scene, ride, {"who": who}, replace(field, kind="choice", options=(Option("", "On foot"), *animals)))


PARTS = (MOUNT, ROAD, ride, mount_choice)
