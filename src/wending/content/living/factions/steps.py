"""A step towards a faction's goal, and the closed list of things that one can do to the world."""

from typing import Annotated

from msgspec import Meta, Struct

from wending.engine.model.feature import Place
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.roll_table import Truth
from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT
from wending.engine.rules.mark_places import PlaceIfAny

MOST_EFFECTS = 8
MOST_HEXES = 2000
LOWEST_PERCENT, HIGHEST_PERCENT = 10, 1000
"""The bounds of a settlement's prices, as a percentage of the usual."""

Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
Name = Annotated[str, Meta(max_length=LONGEST_LINE, pattern=r"\S")]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Hexes = Annotated[tuple[Place, ...], Meta(max_length=MOST_HEXES)]


class _Effect(Struct, frozen=True, tag_field="kind"):
    pass


class StartRumour(_Effect, frozen=True, tag="rumour"):
    """Sets a rumour going. It is about the hex `at`, if any, and spreads from there or else from the faction's seat."""

    text: Annotated[str, Meta(max_length=LONGEST_TEXT, pattern=r"\S")]
    truth: Truth = "true"
    at: PlaceIfAny = None


class TakeHexes(_Effect, frozen=True, tag="take"):
    """Adds hexes to the faction's territory, and takes them from any other's."""

    hexes: Hexes


class ChangePlace(_Effect, frozen=True, tag="change"):
    """Changes the keyed place whose id is `feature`.

    - `text`, `name`: what those who come now find, and what it is now called. A blank leaves either as it is.
    - `ruined`: it becomes a ruin, and so has no inn or shop.
    """

    feature: str
    text: Text = ""
    name: Line = ""
    ruined: bool = False


class AddPlace(_Effect, frozen=True, tag="add"):
    """Keys a new place to a hex. `text` is what those who come find."""

    at: Place
    name: Name
    text: Text = ""
    icon: PlaceIcon = "camp"


class ChangeEncounters(_Effect, frozen=True, tag="encounters"):
    """Changes what is met in a `region`, or with none in the faction's territory.

    - `met`: an encounter in the words of a table's row, which makes up half of those there.
    - `table`: the id of a table that is rolled there in place of the usual one.
    """

    met: Line = ""
    table: str = ""
    region: Line = ""


class ChangePrices(_Effect, frozen=True, tag="prices"):
    """Sets the prices in the settlement whose id is `feature`, as a percentage of the usual."""

    feature: str
    percent: Annotated[int, Meta(ge=LOWEST_PERCENT, le=HIGHEST_PERCENT)] = 200


class SendRoamer(_Effect, frozen=True, tag="roamer"):
    """Sends out a roamer, which walks its route in a loop."""

    name: Name
    route: Hexes


Effect = StartRumour | TakeHexes | ChangePlace | AddPlace | ChangeEncounters | ChangePrices | SendRoamer


class FactionStep(Struct, frozen=True):
    """One step towards a goal, in the GM's words. With no `effects`, it changes nothing by itself."""

    text: Name
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MOST_EFFECTS)] = ()
