"""How a game's party is faring, as a list in the order of its members."""


def having(game, condition):
    """The names of the members who have a condition."""
    return [each.name for each in game.scene.members if condition in each.conditions]


def health(game):
    """The health of each player character."""
    return [each.hp for each in game.scene.members if each.kind == "player"]


def rations(game):
    """The rations in each player character's own pack."""
    return [game.pack(each.name).get("ration", 0) for each in game.scene.members if each.kind == "player"]
