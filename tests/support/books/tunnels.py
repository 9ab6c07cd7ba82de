"""A tiny book that runs square maps, with squares of 10 ft and no sheet."""

from msgspec import toml

from wending.sdk import (
    AnyOne,
    BookText,
    Doors,
    DungeonTurn,
    Glow,
    Movement,
    Rulebook,
    Sight,
    Speeds,
    Walking,
    check_for_encounter,
    dungeon_turn_parts,
    parse,
    walking_parts,
)

TEXT = toml.decode(
    """
    id = "tunnels"
    version = 1
    title = "Tunnels"
    plays = "Slow going underground, by torchlight."
    credit = "Written for Wending's tests."

    [rules.delving]
    title = "Delving"
    text = "Everyone covers 60 ft in a minute. Nobody swims, and rubble is slow. A noise may come as each turn ends."
    settings.square_feet = { label = "Feet to a square", default = 10, least = 1, most = 20, origin = "rules" }
    settings.rubble = { label = "Rubble multiplies cost by", default = 3, least = 1, most = 5, origin = "rules" }
    settings.seconds = { label = "Seconds to cover 60 ft", default = 60, least = 1, most = 600, origin = "rules" }
    settings.sight = { label = "Furthest sight, in squares", default = 12, least = 1, most = 30, origin = "rules" }
    settings.reach = { label = "Reach, in feet", default = 10, least = 0, most = 30, origin = "rules" }
    settings.turn = { label = "Minutes in a turn", default = 1, least = 1, most = 60, origin = "rules" }
    """,
    type=BookText,
)
DELVING = TEXT.rule("delving")
FEET, RUBBLE, SECONDS, SIGHT, REACH, TURN = (TEXT.setting(name, int) for name in TEXT.settings)

WALKING = Walking(
    TEXT.id,
    Movement(
        DELVING,
        square_feet=FEET,
        difficult_factor=RUBBLE,
        speeds=lambda scene, mover: Speeds(60),
        step_cost=lambda token, ground: {"floor": "plain", "difficult": "difficult"}.get(ground, "barred"),
        seconds=lambda scene: scene.setting(SECONDS),
    ),
    Sight(SIGHT, flame=lambda scene, sort: Glow(30, 0)),
    Doors(DELVING, REACH),
)


def listen(table, moment):
    if check_for_encounter(table, f"noise/{moment}", DELVING.says("A noise"), parse("1d6"), AnyOne()):
        table.tell_group("Something stirs.")


TURNS = DungeonTurn(
    TEXT.id, ("square",), lambda scene: scene.setting(TURN), has_rolls=lambda _: True, at_its_end=listen
)

BOOK = Rulebook(TEXT, (*walking_parts(WALKING), *dungeon_turn_parts(TURNS)), maps=("square",))
