"""An expedition's goal. It is picked from what is known at home and worded from that, whoever picks it."""

from msgspec import Struct

from wending.content.living.leads.heard import heard_by
from wending.engine.knowledge.home import HOME_GROUP
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge
from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Option
from wending.journal.club import Goal
from wending.views.club.shapes import GoalChoices
from wending.views.maps.markers import markers
from wending.views.maps.presenters import presenter
from wending.views.notes.parsing import plain
from wending.views.place_name import place_name
from wending.views.viewpoint import VisibleWorld

LONGEST_LABEL = 80
LONGEST_GOAL = 300


class GoalPick(Struct, frozen=True):
    """A `place` on a map, or the id of a `lead`. With neither, there is no goal."""

    place: Place | None = None
    lead: str | None = None


def goal_from(known: Knowledge, pick: GoalPick) -> Goal | None:
    """The goal that a pick stands for. Raises `Denied` if home knows nothing of it.

    Unknown land can be a goal, and is worded as any lead that points there.
    """
    if pick.lead is not None:
        heard = heard_by(known).get(pick.lead)
        if heard is None:
            raise Denied("That lead has not been heard at home.", argument="goal")
        return Goal(_shortened(heard.text), heard.at)
    if pick.place is None:
        return None
    land = known.maps.get(pick.place.map)
    label = land.label(pick.place.label) if land and len(pick.place.label) <= LONGEST_LABEL else None
    if land is None or label is None:
        raise Denied("That is not a place on the map at home.", argument="goal")
    place = Place(land.id, label)
    leads = [each for each in heard_by(known).values() if each.at == place and not each.settled]
    if leads and not known.ground_at(place):
        return Goal(_shortened(leads[-1].text), place)
    name = place_name(known, place)
    return Goal(name if name == label else f"{name} ({label})", place)


def _shortened(text: str) -> str:
    words = plain(text)
    return words if len(words) <= LONGEST_GOAL else f"{words[: LONGEST_GOAL - 1]}…"


def goal_choices(known: Knowledge) -> GoalChoices:
    """The map that home is on, as it is known there, and the leads that are still open."""
    leads = [Option(id, plain(each.text)) for id, each in reversed(heard_by(known).items()) if not each.settled]
    home = known.groups[HOME_GROUP].place if HOME_GROUP in known.groups else None
    if home is None:
        return GoalChoices(None, [], [], None, leads)
    land, visible = known.maps[home.map], VisibleWorld(known, known)
    return GoalChoices(
        presenter(land).info(), [*presenter(land).chunks(visible)], markers(land, visible), home.label, leads
    )
