"""Campaigns with a generated region, and ways to find what is in one."""

from tests.support.game import Game
from wending.content.generated.marks import generated_at, stock_of
from wending.engine.model.feature import Place

SMALL = {"seed": "1", "columns": 12, "rows": 9}


def in_a_region(path, rules=("bx",), **args):
    """Ash and Birch, in the chief settlement of a small region."""
    game = Game(path, land=None, rules=rules)
    game.do("generate-region", **SMALL | args)
    return game


def hex_maps(game):
    return [land for land in game.world.maps.values() if land.overland]


def stock(game):
    """The stock of the campaign's first hex map."""
    return stock_of(game.world, hex_maps(game)[0])


def keyed(game, label):
    """The generated place in a hex of the first hex map."""
    return generated_at(game.world, Place(hex_maps(game)[0].id, label))


def empty_hex(game):
    """The label of a hex of dry land on the first hex map, with nothing in it."""
    land = hex_maps(game)[0]
    labels = sorted(f"{x:02}{y:02}" for (x, y), each in land.hexes.items() if each.terrain != "water")
    return next(label for label in labels if not game.world.features_at(Place(land.id, label)))
