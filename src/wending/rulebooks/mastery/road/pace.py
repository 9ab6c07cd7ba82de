"""Speed, miles and mounts, and the day's tally of them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.mastery.sheet import ABSENT, BURDENED, EXHAUSTED, GALLOP, SMALL, TIERS, TROT, WALK, people
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    HOUR,
    KEEPING_THE_DAY,
    Character,
    Cited,
    Denied,
    Group,
    Mark,
    Option,
    Scene,
    Sum,
    Table,
    Widget,
    action,
    display,
    field_of,
    greatest,
    half_up,
    line,
    named,
    only,
    resting_on,
    value_offer,
)

PACES = TEXT.rule("pace")
DAY_HOURS, DAY_MILES, BASE_SPEED, SMALL_SPEED, BRISK_SPEED = (
    TEXT.setting(name, int) for name in ("day_hours", "day_miles", "base_speed", "small_speed", "brisk_speed")
)
BRISK_MINUTES = TEXT.setting("brisk_minutes", int)
PENALTIES, _PERCENTS = TEXT.column("paces", "penalty", int), TEXT.column("paces", "percent", int)

Pace = Literal["normal", "slow", "fast", "marathon"]

MOUNT = Mark("mastery.mount", str, "", on=Character, seen_by="group")


class Road(Struct, frozen=True):
    """The day so far: `seconds` at each pace, `miles` and those `galloped`, and the last `brisk` round's end."""

    seconds: dict[Pace, int] = {}
    miles: str = "0"
    galloped: str = "0"
    brisk: int | None = None

    @property
    def total(self) -> int:
        return sum(self.seconds.values())


ROAD = Mark("mastery.road", Road, Road(), on=Group, seen_by="group", shared=greatest(lambda road: road.total))


def present(scene: Scene) -> list[Character]:
    """The people who march and eat, which a companion that is phased out does not."""
    return [member for member in people(scene) if not scene.mark(ABSENT, member)]


def days_march(scene: Scene) -> int:
    """In seconds."""
    return scene.setting(DAY_HOURS).value * HOUR


def day_miles(scene: Scene, speed: int, pace: Pace) -> Sum[Fraction]:
    base, percent, hours = map(scene.setting, (DAY_MILES, _PERCENTS[pace], DAY_HOURS))
    times = Fraction(percent.value, 100)
    why = base.why(f"A day: ({base.value} + {speed}) × {times}", percent, hours)
    return Sum((base.value + speed) * times, (why,))


def round_miles(scene: Scene, speed: int) -> Sum[Fraction]:
    a_mile, minutes = scene.setting(BRISK_SPEED), scene.setting(BRISK_MINUTES)
    why = a_mile.why(f"A brisk round: {speed} × {1 / a_mile.value:.2g}", minutes)
    return Sum(Fraction(speed, a_mile.value), (why,))


def miles(amount: Fraction) -> str:
    tenths = half_up(amount * 10)
    return "1 mile" if tenths == 10 else f"{tenths / 10:g} miles"


def mount_of(scene: Scene, member: Character) -> Character | None:
    return next((each for each in scene.members if each.id == scene.mark(MOUNT, member)), None)


def _speed(scene: Scene, member: Character, *, brisk: bool) -> tuple[int, str, list[Cited[int]]]:
    """With whose it is, and the settings that it rests on."""
    if member.kind != "animal":
        base, small = scene.setting(BASE_SPEED), [scene.setting(SMALL_SPEED)] * scene.mark(SMALL, member)
        speed = base.value + scene.mark(TIERS["agility"], member) - sum(each.value for each in small)
        return max(1, speed), member.name, [base, *small]
    fit = not (scene.mark(BURDENED, member) or scene.mark(EXHAUSTED, member))
    gait, mark = ("a walk", WALK) if not fit else ("a gallop", GALLOP) if brisk else ("a trot", TROT)
    return scene.mark(mark, member), f"{member.name}, at {gait}", []


def _own_miles_an_hour(scene: Scene, member: Character, pace: Pace | None) -> Sum[Fraction]:
    speed, whose, settings = _speed(scene, member, brisk=pace is None)
    if pace:
        far, span = day_miles(scene, speed, pace), f"a day, {pace}"
        hourly = far.total / scene.setting(DAY_HOURS).value
    else:
        far, span = round_miles(scene, speed), "a brisk round"
        hourly = far.total * 60 / scene.setting(BRISK_MINUTES).value
    why = replace(far.why[0], text=f"Speed {speed} ({whose}): {miles(far.total)} {span}")
    rate = Sum(hourly, (resting_on(why, *settings),))
    if scene.mark(EXHAUSTED, member) == 3:
        return rate.times(Fraction(1, 2), PACES.rules("Exhausted 3: half that"))
    return rate


def miles_an_hour(scene: Scene, pace: Pace | None) -> Sum[Fraction]:
    """The rate of the slowest member who is not riding. With no pace, it is that of a brisk round."""
    walkers = [each for each in scene.members if not mount_of(scene, each) and not scene.mark(ABSENT, each)]
    if not walkers:
        return Sum(day_miles(scene, 5, pace or "normal").total / scene.setting(DAY_HOURS).value)
    return min((_own_miles_an_hour(scene, each, pace) for each in walkers), key=lambda rate: rate.total)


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
    table.set_mark(MOUNT, rider, mount.id if mount else "")
    table.tell_group(f"{rider.name} {f'rides {mount.name}' if mount else 'walks'}.")


@display("character")
def mount_choice(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    animals = [Option(each.id, each.name) for each in scene.members if each.kind == "animal"]
    if animals and member in people(scene) and scene.acts_for(member):
        field = field_of(ride, "mount", scene.mark(MOUNT, member))
        yield value_offer(
            scene, ride, {"who": who}, replace(field, kind="choice", options=(Option("", "On foot"), *animals))
        )


PARTS = (MOUNT, ROAD, ride, *only(KEEPING_THE_DAY, mount_choice))
