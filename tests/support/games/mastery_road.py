"""Games on the road under Mastery. Dice show their top faces unless a test names them, so nothing comes by itself."""

from tests.support.game import top_face
from tests.support.maps.hex_text import lane
from wending.app import files
from wending.app.dice_roller import DiceRoller
from wending.app.viewpoints import said_to
from wending.engine.model.events import ItemSet, MarkSet
from wending.rulebooks.mastery.sheet import EXHAUSTED, LEVELS, MAGAN, TIERS

ROAD = lane(*["plains"] * 12, road=11)
SHEET = {f"{name}_tier": 2 for name in TIERS} | {f"{name}_level": 1 for name in LEVELS} | {"endurance_tier": 3}
MEAL, HOT, REST = 3, 3, 3
"""The health that a member of a `company` gains from a ration, from its being hot, and from a night in the wild."""


def company(new_game, land=ROAD, *, rules=("mastery",), hp=10, rations=7, gear="", **party):
    """A game of characters named beside what differs on their sheets: level 4, Speed 5, at most 50 health."""
    game = new_game(land, party=(), rules=rules)
    for name, sheet in (party or {"Ash": {}, "Birch": {}}).items():
        more = {f"mastery.{key}": given for key, given in (SHEET | sheet).items()}
        game.do("add-character", name=name, level=4, hp=hp, max_hp=50, rations=rations, more=more)
    if gear:
        game.do("loot", text=gear)
    return game


def add_animal(game, name, **sheet):
    game.do("add-follower", name=name, kind="animal", max_hp=50)
    edit(game, name, **{"endurance_tier": 2} | sheet)


def edit(game, name, hp=None, **sheet):
    more = {f"mastery.{key}": given for key, given in sheet.items()}
    game.do("edit-character", who=name, more=more, **({} if hp is None else {"hp": hp}))


def add_town(game):
    game.do("new-place", at=game.at, name="Thorn", settlement=True)
    game.do("loot", text="100 gp")


def play(game, action, dice=None, *, by=None, **args):
    """Play an act with `dice`: the faces, in order, of the rolls whose keys hold each word. Gives what was told."""
    left = {word: list(faces) for word, faces in (dice or {}).items()}

    def die(name, sides):
        faces = next((faces for word, faces in left.items() if word in name and faces), None)
        return faces.pop(0) if faces else top_face(name, sides)

    entries = game.campaign.act(files.command(action, args, game.id(by)), roller=DiceRoller(die, unattended=True))
    assert not any(left.values()), f"These dice were never rolled: {left}"
    return " ".join(said_to(game.id(by), entries))


def camp(game, dice=None, **evenings):
    """Make camp, with each character named beside a role or a whole row of the form."""
    rows = {game.id(name): {"role": row} if isinstance(row, str) else row for name, row in evenings.items()}
    return play(game, "camp", dice, rows=rows)


def ambush(shift=1, side=1):
    """The dice that bring an encounter in the night."""
    return {"/night": [1], "/shift": [shift], "/side": [side]}


def on_the_road(game, **roles):
    for name, role in roles.items():
        game.do("role", who=name, phase="travelling", role=role)


def exhausted(game):
    return [game.scene.mark(EXHAUSTED, each) for each in game.scene.members]


def magan(game):
    return [game.scene.mark(MAGAN, each) for each in game.scene.members]


def foraged(game):
    """The meals of each fare that the newest act put in the pool, before any was eaten."""
    haul = {}
    for event in _events(game, ItemSet):
        if event.item.id not in haul and event.holder == game.scene.group.id:
            haul[event.item.id] = event.item
    return {item.name.split()[0]: item.count for item in haul.values()}


def tired(game):
    """The ids of those who became Exhausted during the newest act, even if its rest then cured them."""
    return {each.holder for each in _events(game, MarkSet) if each.name == EXHAUSTED.name and each.value}


def _events(game, kind):
    return [event for entry in game.entries for event in entry.events if isinstance(event, kind)]
