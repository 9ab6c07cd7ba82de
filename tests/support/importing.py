"""Importing maps, tables and map keys into a game."""

from tests.support.files.sources import source
from wending.app.viewpoints import said_to
from wending.engine.model.feature import Place
from wending.importing.maps.plan import plan_map
from wending.importing.maps.reading import read_map
from wending.importing.maps.updatable import updatable_maps
from wending.importing.roll_tables.plan import plan_tables
from wending.importing.roll_tables.reading import read_tables


def import_map_again(game, content, filename="land.txt", wanted=None, words=None, **options):
    """Import a map, as a newer copy of one that the game has if it matches. Gives what the GM was told."""
    file = source(content, filename)
    found = read_map(file, words or {}, **options)
    plan = plan_map(file, found, updatable_maps(game.campaign.history), update=wanted)
    return said_to(None, game.campaign.act(plan.command, pictures=plan.pictures))


def feature_at(game, at, kind):
    return next(each for each in game.world.features_at(Place(game.scene.land.id, at)) if each.kind == kind)


def plan_every_table(scene, file, choices=None):
    return plan_tables(scene, read_tables(scene, file), choices or {})


def plan_typed_tables(game, text, name="", choices=None, **options):
    return plan_tables(game.scene, read_tables(game.scene, source(text, name)), choices or {}, **options)


def import_tables(game, *args, **options):
    """Import tables from text. Gives the report."""
    read = plan_typed_tables(game, *args, **options)
    game.campaign.act(read.command)
    return read.report


def roll_on(game, name, *faces):
    """Roll on a table, and give the result's text."""
    return game.do("roll-table", table=name, faces=faces).removeprefix(f"{name}: ")


def import_with(game, plan, content, name="notes.txt", **options):
    """Import a file with a planning function, such as a map key's. Gives the report."""
    read = plan(game.scene, source(content, name), **options)
    game.campaign.act(read.command)
    return read.report


def keyed_features(game):
    """Each feature's place, name and GM's text."""
    return sorted((each.place.label, each.gm_name or each.name, each.gm_text) for each in game.world.features.values())
