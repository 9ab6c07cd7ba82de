"""What carries over from this book when a campaign changes to another game."""

from collections.abc import Iterator

from wending.common.wording import counted
from wending.maps.zone.map import ZoneMap
from wending.rulebooks.kleptonomicon.lore import LORE
from wending.sdk import Feature, FeatureSet, Handover, Place, Scene, Table


def _holders(scene: Scene) -> Iterator[tuple[Place | Feature, Place, str]]:
    """All that lore can be keyed to, each with its place and the title for a note of that lore."""
    for land in scene.world.maps.values():
        if isinstance(land, ZoneMap):
            places = (Place(land.id, zone.name) for zone in land.zones)
            yield from ((place, place, "Lore") for place in places)
    for feature in sorted(scene.world.features.values(), key=lambda each: each.id):
        yield feature, feature.place, f"Lore of {feature.true_name}"


def _note_the_lore(table: Table) -> None:
    """Turn the lore of each zone and thing into a secret note, which any game shows to the GM."""
    keyed = [(place, title, facts) for holder, place, title in _holders(table) if (facts := table.mark(LORE, holder))]
    for place, title, facts in keyed:
        lines = "\n".join(f"- {fact.skill}: {fact.text}" for fact in facts)
        note = Feature(table.numbered_id("lore"), place, "Note", "pin", "secret", gm_name=title, gm_text=lines)
        table.record(FeatureSet(note))
    if keyed:
        table.tell_gm(f"Keyed lore becomes {counted(len(keyed), 'secret note')}.")


def _left_behind(_: Scene) -> Iterator[str]:
    yield "Keyed magic and tasks, what it takes to pass a link, and questions that players have earned and not asked."


PARTS = (Handover(wind_up=_note_the_lore, left_behind=_left_behind),)
