"""The links in a player's notes, for comparing between twin worlds."""

from collections.abc import Iterable

from wending.conformance.spec import SECRET
from wending.conformance.suite_game import SuiteGame
from wending.engine.widgets.notes import Link
from wending.views.notes.links import Linker


def all_that_could_be_mentioned(games: Iterable[SuiteGame]) -> list[str]:
    """The labels that anyone may tap, and the name of everything in any of these games, whether known or secret."""
    mentions = {SECRET}
    for game in games:
        world = game.campaign.state.world
        mentions.update(game.spec.places, world.regions())
        mentions.update(name for each in world.features.values() for name in (each.name, each.true_name))
        mentions.update(each.name for each in world.characters.values())
        mentions.update(each.name for each in world.tables.values())
        mentions.update(each.name for each in world.maps.values())
    return sorted(mentions)


def links_sent(game: SuiteGame, player: str, mentions: Iterable[str]) -> dict[str, Link]:
    """The links that a player would be sent with a note that had these mentions."""
    return Linker(game.viewpoint(player)).links(mentions)
