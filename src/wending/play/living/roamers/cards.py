"""The GM's cards for roamers: on the hexes where they are and where they live, and on the World tab."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from wending.common.wording import counted
from wending.content.creature_card import stat_lines
from wending.content.generated.subjects import hex_map_named
from wending.content.living.roamers.roamer import round_of
from wending.content.living.roamers.tracks import Track, tracks_on, tracks_through
from wending.content.roster import creatures_in
from wending.engine.model.calendar import moment
from wending.engine.model.feature import Place
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Importance, Offer, Readout, Widget
from wending.play.living.roamers.editing import edit_roamer, new_roamer, remove_roamer
from wending.play.living.roamers.meeting import slay_roamer
from wending.play.living.roamers.signs import sign_of


def _card(scene: Scene, map: str, track: Track, editing: Importance) -> Card:
    roamer, which = track.roaming.roamer, {"roamer": track.roaming.id}
    offers = [
        _picked_on(map, offer(scene, edit_roamer, which, values=asdict(roamer), importance=editing)),
        offer(scene, remove_roamer, which, importance=editing),
    ]
    if track.roaming.is_about(scene.clock):
        offers.insert(1, offer(scene, slay_roamer, which, importance=editing))
    return Card(
        track.roaming.id,
        track.title,
        "tracks",
        track.whereabouts(scene.clock),
        secret=roamer.notes,
        readouts=tuple(_readouts(scene, track)),
        offers=tuple(offers),
    )


def _readouts(scene: Scene, track: Track) -> Iterator[Readout]:
    roamer, died = track.roaming.roamer, track.roaming.died
    yield Readout("compass", "Roams", round_of(roamer))
    yield Readout("clock", "Speed", f"{counted(roamer.speed, 'hex', 'hexes')} a day")
    if move := track.next_move(scene.clock):
        yield Readout("walk", "Next", f"{move[1]} on {moment(move[0])}")
    if not track.loop:
        yield Readout("stop", "Stranded", f"Nothing that {roamer.gait} can be there now", warn=True)
    if died is not None:
        yield Readout("skull", "Died" if died <= scene.clock else "Dies", moment(died))
    yield Readout("tracks", "Sign", sign_of(scene.world, roamer))
    yield from stat_lines(creatures_in(scene.world, roamer.name))


def _picked_on(map: str, form: Offer) -> Offer:
    """A form whose lair and route are picked on the map with this id."""
    fields = (replace(each, place_on=map) if each.name in ("lair", "route") else each for each in form.fields)
    return replace(form, fields=tuple(fields))


@display("place")
def on_a_hex(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.state.partial or not scene.world.hex_at(place):
        return
    for track in tracks_through(scene.world, place):
        if track.at(scene.clock) == place.label:
            yield _card(scene, place.map, track, "editing")
        elif track.roaming.roamer.lair == place.label:
            yield replace(_card(scene, place.map, track, "editing"), importance="folded")
    lairs = (each for each in scene.world.features_at(place) if each.role == "lair")
    dwellers = [kind for each in lairs for kind in creatures_in(scene.world, f"{each.true_name}. {each.gm_text}")]
    form = offer(
        scene,
        new_roamer,
        {"lair": place.label, "map": place.map},
        values={"name": dwellers[0].appearing} if dwellers else {},
        title="A roamer from here",
        importance="editing",
    )
    yield _picked_on(place.map, form)


@display("roamers")
def on_the_world_tab(scene: Scene, _: str) -> Iterator[Widget]:
    for map in scene.world.maps:
        for track in tracks_on(scene.world, map):
            yield replace(_card(scene, map, track, "ordinary"), importance="folded")
    if any(each.overland for each in scene.world.maps.values()):
        land = hex_map_named(scene, "")
        yield _picked_on(land.id, offer(scene, new_roamer, {"map": land.id}))


PARTS = (on_a_hex, on_the_world_tab)
