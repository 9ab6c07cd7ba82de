"""Games under Sythian hexploration, in which the way is found and nothing comes unless a test names such dice."""

from tests.support.maps.hex_text import PLAINS
from wending.app import files
from wending.app.dice_roller import DiceRoller

FOUR = ("Ash", "Birch", "Cedar", "Dock")
KIT = "chest, 2 tents, tack, cookware, net, shovel, rope, hammer, 10 candles, ladder"
NEVER = 21
PROPER, ROUGH = 3, 2
"""The health that a night restores to a member of an `expedition`, in a proper campsite and without one."""
SHEET = {"speed": 25, "con": 1, "perception": 0, "stealth": 0, "survival": 0, "crafting": 0, "society": 0, "lore": 0}


def expedition(new_game, land, start="0101", *, party=FOUR, horses=0, gear="", rules=("sythian",), **sheet):
    """A game in which everyone is of level 3, and has 10 of 30 health."""
    game = new_game(land, start, party=(), rules=rules, encounter_dc=NEVER)
    for name in party:
        more = {f"sythian.{key}": given for key, given in (SHEET | sheet).items()}
        game.do("add-character", name=name, level=3, hp=10, max_hp=30, more=more)
    for number in range(1, horses + 1):
        game.do("add-follower", name=f"Horse {number}", kind="animal")
    if gear:
        game.do("loot", text=gear)
    return game


def camp(game, faces=(), **jobs):
    """Make camp, with characters named beside their jobs. The rest have none."""
    members = [each.name for each in game.scene.members]
    rows = {game.id(name): {"job": jobs.get(name, "none")} for name in FOUR if name in members}
    return game.do("camp", rows=rows, faces=faces)


def fail_to_navigate(game, to, outcome, *, by=None, face=1, **args):
    """One step, on which the GM picks the `outcome`. Gives the options that there were."""
    roller = DiceRoller(lambda name, _: face if "/navigate/" in name else 1)
    game.campaign.act(files.command("travel", {"to": to, **args}, game.id(by)), roller=roller)
    [question] = game.questions()
    game.answer(choice=outcome)
    return [option.value for option in question.options]


def go_by(game, transport):
    game.campaign.act(files.command("transport", {"by": transport}, None))


def ha_left(game):
    return next(each.text for each in game.look("status").readouts if each.label == "HA left")


def on_the_plains(new_game, more="", **options):
    game = expedition(new_game, f"{PLAINS}\n{more}", "0502", party=("Ash", "Birch"), speed=60, **options)
    game.do("lead", who="Ash")
    return game


def lost(new_game, more=""):
    """A game whose group believes that it is at 0503, and is at 0602."""
    game = on_the_plains(new_game, more)
    fail_to_navigate(game, "0503", "0602")
    return game
