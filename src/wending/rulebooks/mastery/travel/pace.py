"""Speeds and paces, the miles that they make, and the record of a day on the road."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.rulebooks.mastery.sheet import ABSENT, BURDENED, EXHAUSTED, GALLOP, SMALL, TIERS, TROT, WALK
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.mounts import mount_of
from wending.sdk import (
    HOUR,
    Character,
    Cited,
    Group,
    Mark,
    Scene,
    Sum,
    greatest,
    half_up,
    resting_on,
)

PACES = TEXT.rule("pace")
DAY_HOURS, DAY_MILES, BASE_SPEED, SMALL_SPEED, BRISK_SPEED = (
    TEXT.setting(name, int) for name in ("day_hours", "day_miles", "base_speed", "small_speed", "brisk_speed")
)
BRISK_MINUTES = TEXT.setting("brisk_minutes", int)
PENALTIES, _PERCENTS = TEXT.column("paces", "penalty", int), TEXT.column("paces", "percent", int)

Pace = Literal["normal", "slow", "fast", "marathon"]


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
    """The seconds in a day's march."""
    return scene.setting(DAY_HOURS).value * HOUR


def day_miles(scene: Scene, speed: int, pace: Pace) -> Sum[Fraction]:
    """The miles that a Speed makes in a day at this pace."""
    base, percent, hours = map(scene.setting, (DAY_MILES, _PERCENTS[pace], DAY_HOURS))
    times = Fraction(percent.value, 100)
    why = base.why(f"A day: ({base.value} + {speed}) × {times}", percent, hours)
    return Sum((base.value + speed) * times, (why,))


def round_miles(scene: Scene, speed: int) -> Sum[Fraction]:
    """The miles that a Speed makes in a brisk round."""
    a_mile, minutes = scene.setting(BRISK_SPEED), scene.setting(BRISK_MINUTES)
    why = a_mile.why(f"A brisk round: {speed} × {1 / a_mile.value:.2g}", minutes)
    return Sum(Fraction(speed, a_mile.value), (why,))


def miles(amount: Fraction) -> str:
    """A distance in words, to a tenth of a mile."""
    tenths = half_up(amount * 10)
    return "1 mile" if tenths == 10 else f"{tenths / 10:g} miles"


def _speed(scene: Scene, member: Character, *, brisk: bool) -> tuple[int, str, list[Cited[int]]]:
    """A member's Speed, whose it is in words, and the settings that it rests on."""
    if member.kind == "animal":
        if scene.mark(BURDENED, member) or scene.mark(EXHAUSTED, member):
            gait, mark = "a walk", WALK
        else:
            gait, mark = ("a gallop", GALLOP) if brisk else ("a trot", TROT)
        return scene.mark(mark, member), f"{member.name}, at {gait}", []
    base = scene.setting(BASE_SPEED)
    speed, settings = base.value + scene.mark(TIERS["agility"], member), [base]
    if scene.mark(SMALL, member):
        small = scene.setting(SMALL_SPEED)
        speed -= small.value
        settings.append(small)
    return max(1, speed), member.name, settings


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


PARTS = (ROAD,)
