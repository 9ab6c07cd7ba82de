"""What carries over from this book when a campaign changes to another game."""

from collections.abc import Iterator

from wending.maps.zone.map import Link, ZoneMap
from wending.rulebooks.mastery.delving.numbers import AREA, THING
from wending.rulebooks.mastery.experience import BANK
from wending.rulebooks.mastery.sheet import EXHAUSTED, NIGHT_SIGHT, XP
from wending.sdk import AnyMap, Feature, Handover, Numbers, Place, Scene


def _numbers(scene: Scene, feature: Feature) -> Numbers:
    dc = scene.mark(THING, feature).dc or 0
    return Numbers(find=dc, disarm=dc if feature.kind == "trap" else 0)


def _link_numbers(scene: Scene, land: AnyMap) -> Iterator[tuple[Link, Numbers]]:
    """The DCs of locks and secret ways, which this book keys to the zones at their ends. The higher is taken."""
    if not isinstance(land, ZoneMap):
        return
    for link in land.links:
        dc = max(scene.mark(AREA, Place(land.id, zone)).dc or 0 for zone in (link.a, link.b))
        if dc and link.kind == "locked":
            yield link, Numbers(open=dc)
        elif dc and link.kind == "secret":
            yield link, Numbers(find=dc)


def _left_behind(scene: Scene) -> Iterator[str]:
    yield "Mastery's roles, camp projects and abilities, and the rounds that each zone takes to explore."
    if any(scene.mark(BANK, group) for group in scene.world.groups.values()):
        yield "Experience that is banked. Award it first, if you want it kept."


PARTS = (
    Handover(
        others={"darkvision": NIGHT_SIGHT, "exhaustion": EXHAUSTED, "experience": XP},
        numbers=_numbers,
        link_numbers=_link_numbers,
        left_behind=_left_behind,
    ),
)
