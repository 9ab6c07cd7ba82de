"""The recaps that a GM may post."""

from wending.app.discord.schedule import Post
from wending.app.recaps import Recaps
from wending.engine.knowledge.home import outings
from wending.engine.knowledge.state import State
from wending.engine.model.calendar import DAY
from wending.engine.rules.command import Denied, derived_id
from wending.engine.widgets.vocabulary import Option
from wending.views.posts.discord import about_recap
from wending.views.recap.shapes import NOTHING_YET
from wending.views.recap.story import LATEST

_OUTING, _GROUP = "outing/", "group/"
_MOST_OUTINGS = 30


def recap_choices(state: State) -> list[Option]:
    """The latest outings that have come home, and then each group's latest evening."""
    home = [
        Option(_OUTING + each.id, f"{each.name}: home on day {each.back // DAY + 1}")
        for each in outings(state)[:_MOST_OUTINGS]
    ]
    return [*home, *(Option(_GROUP + id, f"{each.name}: latest evening") for id, each in state.world.groups.items())]


def recap_post(recaps: Recaps, choice: str) -> Post:
    """The post for one of the `recap_choices`. Its key rests on its words, so the same story is posted once."""
    if choice.startswith(_OUTING):
        recap = recaps.of_outing(choice.removeprefix(_OUTING))
    else:
        recap = recaps.for_players(recaps.group_named(choice.removeprefix(_GROUP)), LATEST)
    if not recap.tales:
        raise Denied(NOTHING_YET)
    message = about_recap(recap)
    return Post(f"recap/{derived_id(message.text)}", message)
