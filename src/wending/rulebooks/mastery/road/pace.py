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
    Character,
    Cited,
    Denied,
    Mark,
    Option,
    Scene,
    Table,
    Why,
    Widget,
    action,
    display,
    field_of,
    greatest,
    half_up,
    line,
    named,
    resting_on,
    value,
)

PACES = TEXT.rule("pace")
DAY_HOURS, DAY_MILES, BASE_SPEED, SMALL_SPEED, BRISK_SPEED = (
    TEXT.setting(name, int) for name in ("day_hours", "day_miles", "base_speed", "small_speed", "brisk_speed")
)
BRISK_MINUTES = TEXT.setting("brisk_minutes", int)
PENALTIES, _PERCENTS = TEXT.column("paces", "penalty", int), TEXT.column("paces", "percent", int)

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


ROAD = Mark("mastery.road", Road, Road(), seen_by="group", shared=greatest(lambda road: road.total))


def present(scene: Scene) -> list[Character]:
    """The people who march and eat, which a companion that is phased out does not."""
    return [member for member in people(scene) if not scene.mark(ABSENT, member.id)]


def days_march(scene: Scene) -> int:
    """In seconds."""
    return scene.setting(DAY_HOURS).value * HOUR


def day_miles(scene: Scene, speed: int, pace: Pace) -> tuple[Fraction, Why]:
    base, percent, hours = map(scene.setting, (DAY_MILES, _PERCENTS[pace], DAY_HOURS))
    times = Fraction(percent.value, 100)
    return (base.value + speed) * times, base.why(f"A day: ({base.value} + {speed}) × {times}", percent, hours)


def round_miles(scene: Scene, speed: int) -> tuple[Fraction, Why]:
    a_mile, minutes = scene.setting(BRISK_SPEED), scene.setting(BRISK_MINUTES)
    return Fraction(speed, a_mile.value), a_mile.why(f"A brisk round: {speed} × {1 / a_mile.value:.2g}", minutes)


def miles(amount: Fraction) -> str:
    tenths = half_up(amount * 10)
    return "1 mile" if tenths == 10 else f"{tenths / 10:g} miles"


def mount_of(scene: Scene, member: Character) -> Character | None:
    return next((each for each in scene.members if each.id == scene.mark(MOUNT, member.id)), None)


def _speed(scene: Scene, member: Character, *, brisk: bool) -> tuple[int, str, list[Cited[int]]]:
    """With whose it is, and the settings that it rests on."""
    if member.kind != "animal":
        base, small = scene.setting(BASE_SPEED), [scene.setting(SMALL_SPEED)] * scene.mark(SMALL, member.id)
        speed = base.value + scene.mark(TIERS["agility"], member.id) - sum(each.value for each in small)
        return max(1, speed), member.name, [base, *small]
    fit = not (scene.mark(BURDENED, member.id) or scene.mark(EXHAUSTED, member.id))
    gait, mark = ("a walk", WALK) if not fit else ("a gallop", GALLOP) if brisk else ("a trot", TROT)
    return scene.mark(mark, member.id), f"{member.name}, at {gait}", []


def miles_an_hour(scene: Scene, pace: Pace | None) -> tuple[Fraction, tuple[Why, ...]]:
    """For the slowest of those on their own feet. With no pace, it is a brisk round's."""
    rates, hours = [], scene.setting(DAY_HOURS).value
    for member in (each for each in scene.members if not mount_of(scene, each) and not scene.mark(ABSENT, each.id)):
        speed, whose, settings = _speed(scene, member, brisk=pace is None)
        far, reckoned = day_miles(scene, speed, pace) if pace else round_miles(scene, speed)
        how = f"{miles(far)} a day, {pace}" if pace else f"{miles(far)} a brisk round"
        why = resting_on(replace(reckoned, text=f"Speed {speed} ({whose}): {how}"), *settings)
        spent = scene.mark(EXHAUSTED, member.id) == 3
        rate = far / hours if pace else far * 60 / scene.setting(BRISK_MINUTES).value
        rates.append((rate / (1 + spent), (why, *[PACES.rules("Exhausted 3: half that")] * spent)))
    return min(rates, key=lambda each: each[0], default=(day_miles(scene, 5, pace or "normal")[0] / hours, ()))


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
