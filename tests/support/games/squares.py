"""Games on a square map."""


def dungeon(new_game, rows, *, dark=False, rules=("grid",), walls=(), **party):
    """A game on a square map, with each character named beside their square. The first of them leads."""
    game = new_game(None, party=party, rules=rules)
    game.add_plan(rows, next(iter(party.values())), dark=dark, walls=walls)
    for name, square in [*party.items()][1:]:
        game.do("put", who=name, to=square)
    game.do("lead", who=next(iter(party)))
    return game
