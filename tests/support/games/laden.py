"""A B/X group on a quiet road, with things to carry."""

from tests.support.games.upkeep import quiet_game
from wending.game.load.carriers import carriers
from wending.game.sheet.stats import speed_of

ROAD = """
0101 plains town "Weir"
0102 plains
0103 plains
0104 plains
0105 plains
0106 plains
0107 plains
0108 plains
"""


def laden_game(new_game, preset="bx", parts=None, **options):
    """Ash and Birch, a hex from the town of Weir, an hour into play."""
    game = quiet_game(new_game, preset, parts, **{"land": ROAD, "start": "0102"} | options)
    game.do("add-time", hours=1)
    return game


def loads(game, by=None):
    return [each.load for each in carriers(game.viewpoint(by).scene).values()]


def speeds(game):
    return [speed_of(game.scene, each).total for each in game.scene.members]


def coins(game, name=None):
    """The coins of a character or of the pool, in words."""
    pack = game.world.pack(game.id(name) or game.scene.group.id)
    return " ".join(str(item.coins) for item in pack if item.kind == "coin")


def card(game, id, by=None):
    """The status card with this id, or None."""
    return next((each for each in game.look("status", by=by).cards if each.id == id), None)


def facts(card):
    return {each.label: each.text for each in card.readouts}
