"""Games on a zone map."""

from tests.support.game import numbers
from wending.views.feed import Feed

CORRIDOR = "A - B - C - D - E"


def site(new_game, text=CORRIDOR, *, book="zones", **options):
    """A game whose group stands in the first zone, with Ash leading."""
    game = new_game(None, rules=(book,), **options)
    game.do("zone-map", name="Site", text=text, start=True)
    game.do("lead", who="Ash")
    return game


def heist(new_game, text=CORRIDOR, **stats):
    """A site under The Kleptonomicon. Ash has these stats, and the rest are 0."""
    game = site(new_game, text, book="kleptonomicon")
    level = {"might": 0, "artifice": 0, "tuning": 0}
    game.do("edit-character", who="Ash", **level | stats)
    game.do("edit-character", who="Birch", **level)
    return game


def sketch(game, by="Ash"):
    """The links on a player's map, each as its kind, by its ends."""
    [chunk] = Feed().update(game.viewpoint(by)).chunks
    return {f"{link.a} {'>' if link.one_way else '-'} {link.b}": link.kind for link in chunk.links}


def scores(game):
    """The Score of each Test in the newest act of a heist."""
    return [numbers(line)[0] for line in game.told("kleptonomicon.test")]
