"""Games on maps that are pictures."""

import pytest

from tests.support.maps.painted import Painted, saved
from wending.formats.source import Source
from wending.importing.pictures.plan import plan_picture
from wending.maps.alignment import Alignment
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import SIDE, TOP_LEVEL, Tiles

FLAT, SQUARES = Painted(), Painted("square", 12, 10, 20)


def aligned(painted, first=(1, 1)):
    return Alignment(painted.shape, painted.columns, painted.rows, first, painted.raised, painted.box)


def on_a_picture(new_game, painted, content=None, *, first=(1, 1), start="0303", horizon=None, rules=("zones",)):
    """A game on a painted map, with Ash alone."""
    game = new_game(None, party=("Ash",), rules=rules)
    source = Source(content or saved(painted.picture()), "land.png")
    plan = plan_picture(source, aligned(painted, first), "Land", horizon=horizon, start=start)
    game.campaign.act(plan.command, pictures=plan.pictures)
    return game


def in_a_pictured_site(new_game, content=None, horizon=2):
    return on_a_picture(new_game, SQUARES, content, first=(0, 0), start="5,5", horizon=horizon, rules=("grid",))


def repicture(game, painted, picture, first=(1, 1), map="Land"):
    plan = plan_picture(Source(saved(picture), "land.png"), aligned(painted, first), replaces=map)
    game.campaign.act(plan.command, pictures=plan.pictures)


def mosaic(game, by):
    return presenter(game.viewpoint(by).land).mosaic(Tiles(game.campaign.store.picture), game.world)


def every_tile(game, by):
    tiles = mosaic(game, by)
    spans = {level: range(-1, 14 // (tiles.span << level) + 1) for level in range(TOP_LEVEL + 1)}
    return [tiles.tile(level, x, y).tobytes() for level, span in spans.items() for x in span for y in span]


def colour_at(game, by, point, level=1):
    """The colour that a viewer's tiles show at a point, to compare loosely."""
    tiles = mosaic(game, by)
    (x, across), (y, down) = (divmod(at / (tiles.span << level), 1) for at in point)
    return pytest.approx(tiles.tile(level, int(x), int(y)).getpixel((int(across * SIDE), int(down * SIDE))), abs=8)
