"""Games under a procedure, on a strip of land three hexes wide, down whose middle the group travels south."""

from msgspec import toml
from msgspec.structs import replace

from tests.support.paths import FILES
from wending.analysis.calculator import calculate
from wending.content.maps.hex_text import Drawing, Sketch
from wending.content.procedure.shape import Procedure
from wending.engine.rules.questions import Thrown
from wending.game.kept import rules_of
from wending.game.presets import presets

LEGEND = {
    ".": "plains", "f": "forest", "h": "hills", "j": "jungle", "s": "swamp", "m": "mountains", "d": "desert",
    "w": "water",
}  # fmt: skip

PLAINS = "." * 12


def procedure_of(rules):
    """The procedure of a preset's id, of a sample file's name, or of the text of a file."""
    if rules in presets():
        return presets()[rules]
    if "=" in rules:
        return toml.decode(f'name = "Ours"\n{rules}', type=Procedure)
    return toml.decode((FILES / "procedures" / f"{rules}.toml").read_bytes(), type=Procedure)


def strip(new_game, rules, rows=PLAINS, *, party=("Ash",), features=(), start="0201", **ways):
    """A game on these `rows`, each of which is a sign for every hex, or one sign for three."""
    game = new_game(land=None, party=(), rules=("own",))
    game.do("set-procedure", procedure=procedure_of(rules))
    drawn = "\n".join(" ".join(row * 3 if len(row) == 1 else row) for row in rows)
    ways = {kind: (labels,) for kind, labels in ways.items()}
    game.do("add-map", draft=Sketch("Strip", Drawing(drawn, LEGEND), ways=ways, features=features).draft(), start=start)
    for name in party:
        game.do("add-character", name=name, rations=7)
    return game


def change(game, **parts):
    """Edit the game's procedure in mid-play."""
    game.do("set-procedure", procedure=replace(rules_of(game.scene).procedure, **parts))


def rolls(game):
    """The names of the procedure's rolls that the newest act made, in order."""
    known = {roll.name for roll in rules_of(game.scene).procedure.rolls}
    keys = (each.key for entry in game.entries for each in entry.answers if isinstance(each, Thrown))
    return [name for key in keys if (name := key.partition("#")[0].partition("/")[2].partition("/")[0]) in known]


def hours(game, terrain, **args):
    """The hours that the calculator gives for a hex under the game's procedure."""
    return calculate(game.books, "game", "hex", {"terrain": terrain, **args}, None, game.world).result["seconds"] / 3600


def chance(game, question, terrain, **args):
    """The calculator's chance of getting `lost` or of an `encounter` under the game's procedure."""
    return calculate(game.books, "game", question, {"terrain": terrain, **args}, None, game.world).odds.get(
        question, "0"
    )


def rations(game):
    """The rations in all the group's packs."""
    holders = [None, *(each.name for each in game.scene.members)]
    return sum(count for holder in holders for name, count in game.pack(holder).items() if "ration" in name)
