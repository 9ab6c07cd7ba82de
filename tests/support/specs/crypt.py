"""A crypt to play in, and all the ways in which its twin differs from it.

What is hidden has a DC that no roll meets, so that play goes on past a search that fails in one world and finds
nothing in the other.
"""

from textwrap import dedent

from msgspec.structs import replace

from wending.app.books import installed_books
from wending.conformance import SECRET, Spec, Twin
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.hex_text import Drawing, Sketch
from wending.content.maps.square_text import read_plan
from wending.engine.model.events import FeatureSet, ItemSet, Moved
from wending.maps.square.map import square_of

CRYPT = """\
    ##############
    #.....#...#..#
    #.....+.O.#..#
    #.:~*.#...#..#
    ##############
"""
WIDER_CRYPT = """\
    ################
    #.....#...#.L..#
    #.....+.O.#.##.#
    #.:~*.#...#..+.#
    ###S############
    ##...###########
"""
NEVER = 99


def crypt(rows):
    plan = read_plan(dedent(rows), name="The crypt")
    doors = [replace(door, name={"6,2": "Gate", "3,4": "Panel"}.get(door.at, SECRET)) for door in plan.features]
    stairs = FeatureDraft("1,1", "Steps", "stairs")
    return "add-map", {"draft": replace(plan, features=(*doors, stairs)), "start": "2,2"}


def thing(name, sort, at, **numbers):
    return "object", {"name": name, "sort": sort, "at": at, **numbers}


def stairs_to(at):
    return "link", {"at": "1,1", "to_map": "The deep", "to": at}


def wanderers(text):
    return "table", {"name": "Wanderers", "text": text, "sites": ["The crypt"]}


def room(at, **notes):
    return "room", {"at": at, "width": 5, "height": 3, "text": "Dust lies thick.", **notes}


def records(kind, test):
    return lambda entry: any(isinstance(event, kind) and test(event) for event in entry.events)


def goes_east_of(column):
    return records(Moved, lambda moved: (square_of(moved.place.label) or (0, 0))[0] > column)


SCRIPT = {
    "deep": ("add-map", {"draft": read_plan("....\n....", name="The deep")}),
    "map": crypt(CRYPT),
    "ash": ("add-character", {"name": "Ash", "hp": 4, "max_hp": 10}),
    "birch": ("add-character", {"name": "Birch", "torches": 0}),
    "lead": ("lead", {"who": "Ash"}),
    "torch": ("light", {"who": "Ash"}),
    "stairs": stairs_to("0,0"),
    "lock": ("lock", {"feature": "Gate", "dc": NEVER}),
    "chest": thing("Chest", "chest", "3,1"),
    "barrel": thing("Barrel", "barrel", "1,3"),
    "urn": thing("Urn", "barrel", "2,1", holds="a ring", private=True),
    "chair": thing("Chair", "chair", "4,1"),
    "darts": ("trap", {"name": "Dart Trap", "at": "5,3"}),
    "rat": ("creature", {"name": "Rat", "at": "7,3"}),
    "shade": ("creature", {"name": "Shade", "at": "4,3", "hidden": True}),
    "hall": room("1,1"),
    "wanderers": wanderers("1-3 2d4 rats\n4-6 a ghoul"),
}

TWINS = (
    Twin(
        "unseen rooms, and a secret door where there was wall",
        {"map": crypt(WIDER_CRYPT), "panel": ("edit-thing", {"feature": "Panel", "search_dc": NEVER})},
        discovered=goes_east_of(10),
    ),
    Twin(
        "a hidden trap",
        {
            "rocks": ("trap", {"name": "Falling Rocks", "at": "5,1"}),
            "its DC": ("edit-trap", {"feature": "Falling Rocks", "detect": NEVER, "kind": SECRET}),
        },
        discovered=records(Moved, lambda moved: moved.place.label == "5,1"),
    ),
    Twin("a lock's DC and key", {"lock": ("lock", {"feature": "Gate", "dc": NEVER - 1, "key": SECRET, "step": 5})}),
    Twin(
        "a lock where there was none",
        {"chest's lock": ("lock", {"feature": "Chest"})},
        discovered=records(FeatureSet, lambda set: (set.feature.name, set.feature.state) == ("Chest", "open")),
    ),
    Twin(
        "what a chest holds",
        {"chest": thing("Chest", "chest", "3,1", holds=SECRET, search_dc=NEVER, hp=3)},
        discovered=records(ItemSet, lambda set: set.item.name == SECRET),
    ),
    Twin(
        "a mimic",
        {"barrel": thing("Barrel", "barrel", "1,3", mimic=NEVER)},
        discovered=records(FeatureSet, lambda set: set.feature.name == "Mimic"),
    ),
    Twin("a secret object underfoot", {"slab": thing(SECRET, "furniture", "3,2", hidden=True)}),
    Twin(
        "a hidden creature",
        {"lurker": ("creature", {"name": SECRET, "at": "9,1", "hidden": True})},
        discovered=goes_east_of(7),
    ),
    Twin(
        "an unseen creature and its lamp",
        {"ghoul": ("creature", {"name": "Rat", "at": "11,1", "gm_text": SECRET}), "lamp": ("lamp", {"at": "11,2"})},
        discovered=goes_east_of(10),
    ),
    Twin(
        "room notes",
        {"hall": room("1,1", gm_text=SECRET), "vault": room("11,1", text=SECRET, name=SECRET)},
        discovered=goes_east_of(10),
    ),
    Twin("the site's table", {"wanderers": wanderers(f"1 3d6 {SECRET}\n2-20 a {SECRET}")}),
    Twin("where stairs lead", {"stairs": stairs_to("3,1")}, discovered=lambda entry: entry.command.action == "enter"),
    Twin(
        "secret acts",
        midway=(
            ("creature", {"name": SECRET, "at": "11,3", "map": "The crypt", "hidden": True}),
            ("brush", {"at": ["11,2"], "map": "The crypt", "terrain": "snow"}),
            ("note", {"text": SECRET, "at": "2,2", "map": "The crypt"}),
        ),
    ),
)

PLACES = ("1,1", "2,1", "3,1", "4,1", "1,2", "2,2", "4,2", "5,2", "1,3", "3,3", "4,3", "5,3", "7,2", "8,2", "20,20")

SET_PIECE = (
    ("Ash", ("search", {"feature": "Chest"})),
    ("Birch", ("search", {"feature": "Barrel"})),
    ("Ash", ("search", {"feature": "Urn"})),
    ("Ash", ("move", {"to": "3,2"})),
    ("Ash", ("move", {"to": "3,3"})),
    ("Ash", ("seek", {})),
    ("Ash", ("travel", {"to": "5,2"})),
    ("Birch", ("seek", {})),
    ("Ash", ("open", {"feature": "Gate"})),
    ("Ash", ("pick", {"feature": "Gate"})),
    ("Birch", ("force", {"feature": "Gate"})),
    (None, ("swing", {"feature": "Gate"})),
    (None, ("fight", {})),
    ("Ash", ("move", {"to": "7,2"})),
    ("Ash", ("attack", {"target": "Rat"})),
    ("Ash", ("end-turn", {})),
    (None, ("end-fight", {})),
    ("Birch", ("move", {"to": "5,3"})),
    ("Ash", ("seek", {})),
    ("Ash", ("short-rest", {})),
)

SPEC = Spec(installed_books(), ("grid",), SCRIPT, PLACES, TWINS, plays=2, moves=30, set_piece=SET_PIECE)

OUTSIDE = {"land": ("add-map", {"draft": Sketch("The down", Drawing(". .", {".": "plains"})).draft(), "start": "0101"})}
