"""A mine to play in under the Tunnels book, with d20 Grid not installed, and the ways in which its twin differs."""

from textwrap import dedent

from msgspec.structs import replace

from tests.support.books import tunnels
from tests.support.specs.crypt import goes_east_of
from wending.app.books import installed_books
from wending.conformance import SECRET, Spec, Twin
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.square_text import read_plan

BOOKS = {id: book for id, book in installed_books().items() if id != "grid"} | {"tunnels": tunnels.BOOK}

MINE = """\
    ###########
    #....#....#
    #....+....#
    #.:W.#....#
    ###########
"""
DEEPER_MINE = """\
    ###########
    #....#....#
    #....+....#
    #.:W.#....#
    #S#########
    #...#######
"""
GALLERY = FeatureDraft("6,1", "Gallery", "pin", text="Pit props lean.", kind="room", extent=(4, 3))


def mine(rows, *features):
    plan = read_plan(dedent(rows), name="The mine")
    doors = [replace(door, name="Gate" if door.at == "5,2" else SECRET) for door in plan.features]
    return "add-map", {"draft": replace(plan, features=(*doors, GALLERY, *features)), "start": "2,2"}


SCRIPT = {
    "map": mine(MINE),
    "ash": ("add-character", {"name": "Ash"}),
    "birch": ("add-character", {"name": "Birch", "torches": 0}),
    "lead": ("lead", {"who": "Ash"}),
    "torch": ("light", {"who": "Ash"}),
}

TWINS = (
    Twin("a secret door where there was wall", {"map": mine(DEEPER_MINE)}),
    Twin(
        "a hidden thing underfoot", {"map": mine(MINE, FeatureDraft("3,2", SECRET, "chest", "hidden", kind="object"))}
    ),
    Twin(
        "a creature behind the door",
        {"map": mine(MINE, FeatureDraft("9,1", "Bat", "creature", gm_text=SECRET, kind="creature"))},
        discovered=goes_east_of(5),
    ),
)

PLACES = ("1,1", "3,1", "4,1", "1,2", "2,2", "3,2", "4,2", "1,3", "2,3", "3,3", "1,4", "6,2", "7,2", "20,20")

SET_PIECE = (
    ("Ash", ("move", {"to": "1,3"})),
    ("Birch", ("move", {"to": "3,2"})),
    ("Ash", ("travel", {"to": "4,2"})),
    ("Ash", ("open", {"feature": "Gate"})),
    (None, ("next-turn", {})),
)

SPEC = Spec(BOOKS, ("tunnels",), SCRIPT, PLACES, TWINS, plays=2, moves=20, set_piece=SET_PIECE)
