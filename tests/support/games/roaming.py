"""Games on open plains, seven hexes square, and what is known there of roamers."""

from wending.content.living.roamers.tracks import tracks_on
from wending.content.maps.hex_text import Drawing, Sketch

LEGEND = {".": "plains", "w": "water"}
PLAINS = ". . . . . . .\n" * 7


def on_plains(new_game, rows=PLAINS, *, start="0101", features=(), **options):
    game = new_game(land=None, **options)
    game.do("add-map", draft=Sketch("Plains", Drawing(rows, LEGEND), features=features).draft(), start=start)
    return game


def track(game):
    """The track of the first roamer."""
    return tracks_on(game.world, next(iter(game.world.maps)))[0]


def tokens(game):
    """The hex of each roamer on the GM's map, by name."""
    return {each.name: each.label for each in game.now().behind.roamers}


def remembered(game, label, by=None):
    """The lines on a hex's card of what has happened there, newest first."""
    cards = (each for each in game.look("place", label, by).cards if each.id == "memories")
    return [f"{line.label}: {line.text}" for card in cards for line in card.readouts]
