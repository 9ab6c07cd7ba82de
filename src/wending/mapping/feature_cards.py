"""The cards of the features in a place, and the GM's offers on them."""

from collections.abc import Iterator

from msgspec.structs import asdict

from wending.content.map_keys.gazetteer import room_number
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Option, Readout, Widget
from wending.mapping.features import conceal, edit_feature, new_place, note, remove_feature, reveal
from wending.mapping.finding import as_told
from wending.mapping.handlers import handler_at


def feature_card(scene: Scene, feature: Feature, section: str = "") -> Card:
    """A feature's card, with whatever the books add to it, and the GM's offers."""
    found, added = scene.known.features.get(feature.id), scene.widgets("feature", feature.id)
    facts: list[str] = [feature.state] if feature.state else []
    if not scene.state.partial:
        facts.append("found" if found else feature.visibility)
    return Card(
        feature.id,
        _title(feature),
        feature.icon,
        ", ".join(facts),
        feature.text,
        feature.gm_text,
        tuple(each for each in added if isinstance(each, Readout)),
        (*(each for each in added if isinstance(each, Offer)), *_gm_offers(scene, feature, found)),
        section,
    )


def _title(feature: Feature) -> str:
    """The GM's name for a feature, with the players' name after it unless that is part of the GM's."""
    if not feature.gm_name or feature.name in feature.gm_name:
        return feature.true_name
    return f"{feature.gm_name} ({feature.name})"


def _has_a_private_name(feature: Feature) -> bool:
    """Whether the GM's name for a feature is other than the players', a room's number apart."""
    number = room_number(feature)
    unnumbered = feature.true_name.removeprefix(f"{number[0]}: ") if number else feature.true_name
    return feature.name not in (feature.true_name, unnumbered)


@display("place")
def feature_cards(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place.map not in scene.world.maps:
        return
    for feature in handler_at(scene.world, place).features_at(scene.world, place):
        yield feature_card(scene, feature)
    if scene.world.ground_at(place):
        yield offer(scene, new_place, {"at": place.label, "map": place.map}, importance="editing")
        yield offer(scene, note, {"at": place.label, "map": place.map}, importance="editing")


def _gm_offers(scene: Scene, feature: Feature, found: Feature | None) -> Iterator[Offer]:
    which = {"feature": feature.id}
    if found != as_told(scene.world, feature):
        yield offer(scene, reveal, which, ask=[], title="Tell the changes" if found else "Reveal")
    players = [Option(each.id, each.name) for each in scene.members if each.kind == "player"]
    if players and not found and feature.kind != "creature":
        yield offer(
            scene, reveal, which, ask=["who"], options={"who": players}, title="Tell just one", importance="folded"
        )
    if _has_a_private_name(feature):
        yield offer(scene, reveal, {**which, "true_name": True}, ask=[], title="Tell its name")
    if found:
        yield offer(scene, conceal, which, importance="editing")
    yield offer(scene, edit_feature, which, values=asdict(feature), importance="editing")
    yield offer(scene, remove_feature, which, importance="editing")


@display("tools")
def improvise(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, new_place, {"at": "", "map": ""})


PARTS = (feature_cards, improvise)
