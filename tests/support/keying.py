"""Bringing a map's key into a game."""

from tests.support.files.tables import source


def bring(game, plan, content, name="notes.txt", **options):
    read = plan(game.scene, source(content, name), **options)
    game.campaign.act(read.command)
    return read.report


def keyed(game):
    return sorted((each.place.label, each.gm_name or each.name, each.gm_text) for each in game.world.features.values())
