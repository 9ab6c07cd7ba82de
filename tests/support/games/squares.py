"""Games on a square map."""

from tests.support.game import numbers


def dungeon(new_game, rows, *, dark=False, rules=("grid",), walls=(), **party):
    """A game on a square map, with each character named beside their square. The first of them leads."""
    game = new_game(None, party=party, rules=rules)
    game.add_plan(rows, next(iter(party.values())), dark=dark, walls=walls)
    for name, square in [*party.items()][1:]:
        game.do("put", who=name, to=square)
    game.do("lead", who=next(iter(party)))
    return game


def walked(game, who, to, by=None):
    """Move a character or a creature. Gives the feet that the move was said to cost, and the square where it ended."""
    said = game.do("move", who=who, to=to, by=by)
    [mover] = [each for each in (*game.world.characters.values(), *game.world.features.values()) if each.name == who]
    return numbers(said)[0], mover.place.label
