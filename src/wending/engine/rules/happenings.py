"""The neutral news by which books hear of each other. Each is about the group that is acting."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.feature import Numbers, Place

Shelter = Literal["rough", "campsite", "inn"]
"""Where a group sleeps."""

Mishap = Literal["encounter", "lost", "fatigued", "dead_horse", "out_of_food", "out_of_supplies"]


class TimePassed(Struct, frozen=True):
    """The group's clock has run from `since` to `until`, with no dawn, dusk or alarm in between."""

    since: int
    until: int


class Dawned(Struct, frozen=True):
    """One day has ended and the next begun."""


class Entered(Struct, frozen=True):
    """The whole group has come to a place."""

    place: Place


class SettingOut(Struct, frozen=True):
    """The rest of this command's time is spent on the way to the next hex."""


class TakingAWay(Struct, frozen=True):
    """The group is going through an entrance or by stairs. `Entered` follows."""


class GroundChanged(Struct, frozen=True):
    """The ground has changed at the places with these `labels`."""

    map: str
    labels: tuple[str, ...]


class Furnished(Struct, frozen=True):
    """A feature has been added with its map.

    - `feature`: the feature's id.
    - `numbers`: the numbers that the map's source gave for it, for a book to keep in its own marks.
    """

    feature: str
    numbers: Numbers


class Emptied(Struct, frozen=True):
    """The group has taken the last thing from this treasure."""

    feature: str


class Walked(Struct, frozen=True):
    """One character or creature has crossed these places of a site, starting from the first."""

    who: str
    labels: tuple[str, ...]


class Joined(Struct, frozen=True):
    """Someone has become a member of the group.

    - `who`: the character's id.
    - `with_group`: whether they came as part of a whole group that joined this one.
    """

    who: str
    with_group: bool = False


class RestedAtHome(Struct, frozen=True):
    """A member who has just joined has been at home for long enough to be well again."""

    who: str


class Leaving(Struct, frozen=True):
    """A member is about to be left, dismissed, dead or at home, and so in no group."""

    who: str


class Disbanding(Struct, frozen=True):
    """The group is about to end.

    - `into`: the id of the group that its members join, or None if they wait at home.
    """

    into: str | None


class BeganToWait(Struct, frozen=True):
    """The rest of this command's time is only let pass, and is not spent on anything."""


class BeddedDown(Struct, frozen=True):
    """The group means to rest for this long. `Slept` follows when the rest ends, or is given up."""

    seconds: int


class Intruded(Struct, frozen=True):
    """Something that no check of a book's has brought, such as a roamer, has just broken the group's sleep."""


class LayDownAgain(Struct, frozen=True):
    """The group takes up a rest that was interrupted.

    - `broken`: whether the interruption was an encounter.
    """

    broken: bool


class Slept(Struct, frozen=True):
    """A rest has ended.

    - `seconds`: how much sleep counts.
    - `healed`: whether a book has already healed for this rest, in which case no other should.
    """

    seconds: int
    shelter: Shelter = "rough"
    healed: bool = False


class Lodged(Struct, frozen=True):
    """The group has had the last night or day of a stay at an inn, or as much of it as was not interrupted."""


class Encountered(Struct, frozen=True):
    """An encounter has been drawn. A book with its own way of settling surprise or distance rolls for it now."""


class FightBegan(Struct, frozen=True):
    """A fight is to be played at the table. A book with its own way of settling surprise does so now."""


class Befell(Struct, frozen=True):
    """The group has met with a mishap, which a forecast counts."""

    mishap: Mishap


class Unknowable(Struct, frozen=True):
    """The chance of a mishap cannot be given: the rule ran on a player's knowledge, which lacks what it needs."""

    mishap: Mishap


class UnknowableRisk(Struct, frozen=True):
    """The same for a `risk` that a preview would name, whether or not any roll for it was made."""

    risk: str


Happening = (
    Befell | Unknowable | GroundChanged | TimePassed | Dawned | Entered | Walked | Joined | BeddedDown | Slept
    | LayDownAgain | Encountered | FightBegan | Disbanding | Leaving | Furnished | Emptied | BeganToWait | RestedAtHome
    | SettingOut | TakingAWay | Lodged | UnknowableRisk | Intruded
)  # fmt: skip
