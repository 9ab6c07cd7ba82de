"""The cards of the campaign's creatures in Prep."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.creature_card import creature_card, matching
from wending.content.roster import all_creatures
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Widget
from wending.prep.creatures.keeping import remove_creature
from wending.prep.creatures.writing import creature_form

MOST_CARDS = 60
"""The most creatures that have cards. Any more are reached by searching."""

_SECTION = "Creatures"


@display("prep")
def creature_cards(scene: Scene, sought: str) -> Iterator[Widget]:
    """A card for each creature that matches the text `sought`, up to `MOST_CARDS`."""
    blank = replace(creature_form(scene, Creature(""), "Write a creature"), icon="add")
    yield Card("creatures", "A new creature", "add", offers=(blank,), section=_SECTION)
    found = matching(all_creatures(scene.world), sought)
    for each in found[:MOST_CARDS]:
        offers = creature_form(scene, each, "Edit"), offer(scene, remove_creature, {"name": each.name})
        yield creature_card(each, offers, _SECTION)
    if len(found) > MOST_CARDS:
        more = f"{len(found) - MOST_CARDS:,} more"
        yield Card("more creatures", more, "creature", "search to find them", section=_SECTION)


PARTS = (creature_cards,)
