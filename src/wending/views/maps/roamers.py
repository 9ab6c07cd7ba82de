"""The roamers on a map, as the GM's screen is sent them."""

from msgspec import Struct

from wending.content.living.roamers.tracks import tracks_on
from wending.engine.rules.scene import Scene


class RoamerToken(Struct, frozen=True):
    """A roamer in the hex with this `label`. It goes next to the hex `onward`, which is blank if it never moves."""

    id: str
    name: str
    label: str
    onward: str


def roamer_tokens(scene: Scene, map: str) -> list[RoamerToken]:
    """The roamers that are about on a map, where they are at the date of the scene's group."""
    tokens, now = [], scene.clock
    for track in tracks_on(scene.world, map):
        if label := track.at(now):
            move = track.next_move(now)
            tokens.append(RoamerToken(track.roaming.id, track.title, label, move[1] if move else ""))
    return tokens
