"""Games underground, under a procedure."""

from msgspec import convert, to_builtins

from tests.support.games.squares import dungeon
from tests.support.panels import status
from wending.content.procedure.shape import Procedure
from wending.game.kept import rules_of

GALLERY = "\n".join(["#" * 82, *["#" + "." * 80 + "#"] * 2, "#" * 82])
"""Two rows of floor, from 1,1 to 80,2."""

CELLS = """
    ###########
    #....#....#
    #....+....#
    #....#....#
    ##S########
    #....######
    ###########
"""
"""Two rooms with a door at 5,2 between them, and a secret door at 2,4."""


def on_squares(new_game, preset, rows=CELLS, **party):
    """A game on a square map. By default Ash leads, and stands at 4,2 in front of Birch."""
    return dungeon(new_game, rows, rules=(preset,), **(party or {"Ash": "4,2", "Birch": "3,2"}))


def on_zones(new_game, preset, text):
    """A game on a zone map, in the first zone of its text. Ash leads Birch."""
    game = new_game(None, rules=(preset,))
    game.do("zone-map", name="The deep", text=text, start=True)
    game.do("lead", who="Ash")
    return game


def house_rule(game, **parts):
    """Change the game's procedure. A part given as a dict is laid over what it had, and any other replaces it."""
    kept = to_builtins(rules_of(game.scene).procedure)
    changed = {name: kept.get(name, {}) | new if isinstance(new, dict) else new for name, new in parts.items()}
    game.do("set-procedure", procedure=convert(kept | changed, Procedure))


def turn(game, by=None):
    """What the status bar says of the turn, or None."""
    return status(game, by).get("Turn")


def minutes(game):
    return game.seconds / 60


def door_at(game, label):
    return next(each for each in game.world.features.values() if each.kind == "door" and each.place.label == label)
