"""The settlement that groups set out from, and where characters wait between outings."""

from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.common.wording import counted
from wending.engine.model.calendar import DAY, moment
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import RestedAtHome
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Option, Readout, Widget
from wending.mapping.features import feature_named
from wending.mapping.shared_news import news_from
from wending.play.groups.known_at_home import pins_at_home
from wending.play.groups.left_maps import newest_first, read_map
from wending.play.party.characters import enlist
from wending.procedures.characters.conditions import heal
from wending.procedures.supplies.settlements import HOME, home_of, settlement_here

AT_HOME = TEXT.rule("home")
HOME_DAYS = TEXT.setting("home_days", int)


def is_at_home(scene: Scene) -> bool:
    """Whether the group is at the campaign's home, and knows that it is."""
    home = home_of(scene)
    return home is not None and scene.world.is_with(scene.group, home.place) and not scene.group.believes


def welcome_back(table: Table, character: Character) -> None:
    """Bring someone who is in no group into this one. The time that they have spent apart is not played out."""
    late = f"{character.name} has already lived until {moment(character.clock)}, and cannot go back in time."
    table.require(character.clock <= table.clock, late, AT_HOME)
    enlist(table, replace(character, fate=None, absent=False))
    if character.kind == "player":
        table.teach([character.id], partial(news_from, table.known))
        if character.fate == "home":
            _take_along_what_was_known(table, character.id)
    days = table.setting(HOME_DAYS)
    rested = character.fate == "home" and 0 < days.value * DAY <= table.clock - character.clock
    if rested:
        table.announce(RestedAtHome(character.id))
    if rested and (healed := heal(table, character.id, character.max_hp)):
        why = days.why(f"{counted(days.value, 'day')} at home restore full health")
        table.tell_group(f"{character.name} has healed {healed} at home.", why)


def _take_along_what_was_known(table: Table, who: str) -> None:
    """Teach one who has waited at home the maps that were there by the group's date. At home it reads them anyway."""
    if not is_at_home(table):
        for id in (id for id, left in newest_first(table) if left.clock <= table.clock):
            read_map(table, [who], id)
        table.teach([who], partial(pins_at_home, table))


class Town(Struct, frozen=True):
    feature: Annotated[str, line("Settlement")]


@action("home", "Make it home", "flag", Town)
def name_home(table: Table, args: Town) -> None:
    town = feature_named(table, args.feature)
    if not town.settlement:
        raise Denied(f"{town.name} is not a settlement.")
    table.set_mark(HOME, table.world, town.id)
    table.tell_gm(f"{town.true_name} is home.")


def home_to_name(scene: Scene) -> Iterator[Offer]:
    """The form that names a home, while there is none. It starts on the settlement where the group stands."""
    towns = sorted((each for each in scene.world.features.values() if each.settlement), key=attrgetter("true_name"))
    if towns and home_of(scene) is None:
        likeliest = settlement_here(scene) or towns[0]
        options = {"feature": [Option(each.id, each.true_name) for each in towns]}
        yield offer(scene, name_home, values={"feature": likeliest.id}, options=options, title="Name a home")


@display("club")
def the_clubs_home(scene: Scene, _: str) -> Iterator[Widget]:
    if town := home_of(scene):
        yield Readout("flag", "Home", town.true_name)
        return
    offers = tuple(replace(each, style="open") for each in home_to_name(scene))
    text = "It is the settlement where characters wait between games, and from which expeditions set out."
    lacking = "" if offers else " There is none yet: make a region, or edit a place to be one."
    yield Card("home", "A club needs a home", "flag", text=text + lacking, offers=offers)


@display("feature")
def home_or_offer(scene: Scene, id: str) -> Iterator[Widget]:
    if id == scene.mark(HOME, scene.world):
        yield Readout("flag", "Home", "where maps are shared")
    elif scene.world.features[id].settlement:
        yield offer(scene, name_home, {"feature": id}, importance="editing")


@display("home")
def the_town(scene: Scene, _: str) -> Iterator[Widget]:
    if town := home_of(scene):
        yield Card(town.id, town.name, town.icon, text=town.text)


PARTS = (HOME, name_home, the_clubs_home, home_or_offer, the_town)
