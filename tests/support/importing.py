"""Bringing files into a game."""

from wending.app.importing import imports, tables
from wending.app.importing.editions import editions, matched
from wending.app.viewpoints import said_to
from wending.engine.model.feature import Place
from wending.formats.source import Source


def again(game, content, filename="land.txt", wanted=None, words=None, **options):
    content = content.encode() if isinstance(content, str) else content
    found = imports.read(content, filename, words or {}, **options)
    found, edition = matched(found, content, filename, editions(game.campaign.history), wanted)
    command = edition.updating(found) if edition else imports.adding(found)
    return said_to(None, game.campaign.act(command, pictures=imports.pictures(found)))


def thing(game, at, kind):
    return next(each for each in game.world.features_at(Place(game.scene.land.id, at)) if each.kind == kind)


def offered(game, text, name="", choices=None, **options):
    return tables.offer(game.scene, tables.find(game.scene, Source(text.encode(), name)), choices or {}, **options)


def bring(game, *args, **options):
    read = offered(game, *args, **options)
    game.campaign.act(read.command)
    return read.report


def rolled(game, name, *faces):
    return game.do("roll-table", table=name, faces=faces).removeprefix(f"{name}: ")
