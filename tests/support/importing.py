"""Bringing files into a game."""

from wending.app.viewpoints import said_to
from wending.engine.model.feature import Place
from wending.formats.source import Source
from wending.importing.maps.plan import plan_map
from wending.importing.maps.reading import read_map
from wending.importing.maps.updatable import updatable_maps
from wending.importing.roll_tables.plan import plan_tables
from wending.importing.roll_tables.reading import read_tables


def again(game, content, filename="land.txt", wanted=None, words=None, **options):
    content = content.encode() if isinstance(content, str) else content
    source = Source(content, filename)
    found = read_map(source, words or {}, **options)
    plan = plan_map(source, found, updatable_maps(game.campaign.history), update=wanted)
    return said_to(None, game.campaign.act(plan.command, pictures=plan.pictures))


def thing(game, at, kind):
    return next(each for each in game.world.features_at(Place(game.scene.land.id, at)) if each.kind == kind)


def all_tables(scene, source, choices=None):
    return plan_tables(scene, read_tables(scene, source), choices or {})


def offered(game, text, name="", choices=None, **options):
    return plan_tables(game.scene, read_tables(game.scene, Source(text.encode(), name)), choices or {}, **options)


def bring(game, *args, **options):
    read = offered(game, *args, **options)
    game.campaign.act(read.command)
    return read.report


def rolled(game, name, *faces):
    return game.do("roll-table", table=name, faces=faces).removeprefix(f"{name}: ")
