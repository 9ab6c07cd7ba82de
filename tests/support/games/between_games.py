"""A club between games: one group at the table, and characters who wait at home."""

from wending.app.undoing.set_aside import is_set_aside


def between_games(new_game):
    """Ash is at 0102 with The party. Birch and Cedar have just come home with 5 gp each, and rope costs 2 gp there.

    The last act at the table is their disbanding, and the one before it gave them their coin.
    """
    game = new_game(party=("Ash", "Birch", "Cedar"))
    game.do("new-place", name="Hythe", settlement=True)
    game.do("home", feature="Hythe")
    game.do("prices", feature="Hythe", text="rope 2 gp")
    for name in ("Ash", "Birch", "Cedar"):
        game.do("purse", who=name, coin="0 gp")
    game.do("new-group", name="Rooks", who=("Birch", "Cedar"))
    game.do("place", to="0102")
    game.turn_to("Rooks").do("loot", text="10 gp")
    game.do("disband")
    return game.turn_to("Ash")


def gold_and_rope(game, name):
    pack = game.world.pack(game.id(name))
    return sum(each.count for each in pack if each.kind == "coin") / 100, game.pack(name).get("rope", 0)


def pins(game):
    return sorted(each.name for each in game.world.features.values() if each.is_note)


def set_aside(game):
    """The commands of the acts from home that wait for the GM's ruling."""
    return [act.command for each in game.campaign.waiting if is_set_aside(each) for act in each.dropped]
