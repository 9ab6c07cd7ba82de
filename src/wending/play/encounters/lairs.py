"""The creatures that a keyed place names: their stat lines on its card, and the offer to meet them there."""

import re
from collections.abc import Iterator

from wending.content.creature import Creature
from wending.content.creature_card import stat_lines
from wending.content.living.roamers.cleared import clearing_of
from wending.content.roll_tables.row_text import DICE
from wending.content.roster import creatures_in, plurals_of
from wending.engine.model.feature import Feature
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Widget
from wending.play.encounters.drawing import draw_encounter
from wending.play.encounters.homes import lives_elsewhere
from wending.procedures.encounters.encounter import encounter_of
from wending.procedures.encounters.fight import fight_of

MOST_SHOWN = 4


@display("feature")
def on_a_features_card(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features.get(id)
    if feature is None:
        return
    text = f"{feature.true_name}. {feature.gm_text}"
    creatures = creatures_in(scene.world, text)[:MOST_SHOWN]
    yield from stat_lines(creatures)
    is_free = not (encounter_of(scene) or fight_of(scene))
    if creatures and is_free and scene.world.is_with(scene.group, feature.place) and not _is_empty(scene, feature):
        for each in creatures:
            counted = _as_counted(each, text)
            if counted or not lives_elsewhere(scene.world, each, feature):
                what = counted or each.appearing
                yield offer(scene, draw_encounter, {"what": what}, ask=[], title=f"Meet: {each.name}")


def _is_empty(scene: Scene, feature: Feature) -> bool:
    cleared = clearing_of(scene.world, feature)
    return cleared is not None and cleared.since <= scene.clock


def _as_counted(creature: Creature, text: str) -> str:
    """The creature with its number, as in "7 wolves", or "" if the text gives it none."""
    names = "|".join(re.escape(each) for each in (creature.many, *plurals_of(creature.name), creature.name))
    counted = re.search(rf"(?:{DICE.pattern}|\b\d{{1,3}}|\ban?) (?:{names})\b", text, re.IGNORECASE)
    return counted[0] if counted else ""


PARTS = (on_a_features_card,)
