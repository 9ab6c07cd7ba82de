"""The crypt under B/X and the vault under Cairn, and the ways in which their twins differ from them.

In B/X a secret d6 can find anything, so a comparison ends at a search whose die shows that it did.
"""

from dataclasses import replace

from tests.support.specs import crypt, vault
from tests.support.specs.crypt import goes_east_of, records, room, thing
from tests.support.specs.vault import either, enters, go, makes_for, stock
from wending.conformance import SECRET, Twin
from wending.engine.model.events import FeatureSet, Moved
from wending.engine.rules.questions import Thrown
from wending.game.presets import presets


def does(*actions):
    return lambda entry: entry.command.action.rpartition(".")[2] in actions


def throws(word, most):
    """Whether a die whose key holds this word shows no more than this."""

    def test(entry):
        thrown = (each for each in entry.answers if isinstance(each, Thrown) and word in each.key)
        return any(each.faces[0].value <= most for each in thrown)

    return test


def steps_on(label):
    return records(Moved, lambda moved: moved.place.label == label)


def opens(name):
    return records(FeatureSet, lambda set: (set.feature.name, set.feature.state) == (name, "open"))


finds = throws("search", 1)


def under(preset, script):
    return {"procedure": ("set-procedure", {"procedure": presets()[preset]}), **script}


_CRYPT = crypt.SCRIPT | {
    "lock": ("lock", {"feature": "Gate"}),
    "urn": thing("Urn", "barrel", "2,1", holds="a ring"),
    "darts": ("trap", {"name": "Darts", "at": "5,3", "sign": "The wall is full of holes."}),
    "wire": ("trap", {"name": "Wire", "at": "1,2", "damage": ""}),
    "nearly two turns": ("add-time", {"minutes": 19}),
}

BX_ON_SQUARES = replace(
    crypt.SPEC,
    rules=("game",),
    script=under("bx", _CRYPT),
    twins=(
        Twin(
            "unseen rooms, and a secret door where there was wall",
            {"map": crypt.crypt(crypt.WIDER_CRYPT)},
            discovered=either(goes_east_of(10), finds),
        ),
        Twin(
            "a hidden trap",
            {"rocks": ("trap", {"name": SECRET, "at": "5,1", "sign": SECRET})},
            discovered=either(steps_on("5,1"), finds),
        ),
        Twin(
            "a trap on a chest",
            {"needle": ("trap", {"name": SECRET, "at": "3,1", "on_opening": True})},
            discovered=either(opens("Chest"), finds),
        ),
        Twin("a lock's DC and key", {"lock": ("lock", {"feature": "Gate", "dc": 9, "key": SECRET})}),
        Twin("a lock where there was none", {"hasp": ("lock", {"feature": "Chest"})}, discovered=opens("Chest")),
        Twin("what a chest holds", {"chest": thing("Chest", "chest", "3,1", holds=SECRET)}, discovered=opens("Chest")),
        Twin("a secret object underfoot", {"slab": thing(SECRET, "furniture", "3,2", hidden=True)}),
        Twin(
            "a creature beyond a door",
            {"ghoul": ("creature", {"name": SECRET, "at": "9,1"})},
            discovered=either(opens("Gate"), goes_east_of(5), throws("listen", 1)),
        ),
        Twin("room notes", {"hall": room("1,1", gm_text=SECRET)}),
        *(each for each in crypt.TWINS if each.name in ("the site's table", "secret acts")),
    ),
    set_piece=(
        ("Ash", ("move", {"to": "3,2"})),
        ("Birch", ("search", {})),
        ("Ash", ("travel", {"to": "5,2"})),
        ("Ash", ("listen", {"feature": "Gate"})),
        ("Ash", ("open", {"feature": "Gate"})),
        ("Ash", ("pick", {"feature": "Gate"})),
        (None, ("next-turn", {})),
        ("Ash", ("rest-turn", {})),
    ),
    plays=1,
    moves=20,
)

searches = does("search")

CAIRN_ON_ZONES = replace(
    vault.SPEC,
    rules=("game",),
    script=under("cairn", vault.SCRIPT | {"edge": ("numbers", {"feature": "Blades", "damage": "1d4"})}),
    twins=(
        Twin(
            "unseen zones, where exits lead, a lock, and secret and one-way links",
            {"map": vault.vault(vault.OTHER_VAULT)},
            discovered=either(
                enters("Deep", "Cell", "Nook"), makes_for("Door 3 from Hall", "Cell"), searches, does("listen")
            ),
        ),
        Twin("a secret occupant", {"lurker": stock("occupant", SECRET, "Hall", visibility="secret", holds=SECRET)}),
        Twin(
            "an occupant next door",
            {"ogre": stock("occupant", SECRET, "Store")},
            discovered=either(enters("Store"), does("listen")),
        ),
        Twin(
            "hidden treasure",
            {"hoard": stock("treasure", SECRET, "Hall", visibility="hidden", holds=SECRET)},
            discovered=searches,
        ),
        Twin("a trap beyond a lock", {"pit": stock("trap", SECRET, "Store")}, discovered=enters("Store")),
        Twin(
            "a trap's numbers",
            {"edge": ("numbers", {"feature": "Blades", "damage": "2d4", "disarm": 9})},
            discovered=vault.springs_a_trap,
        ),
        *(each for each in vault.TWINS if each.name in ("the GM's layout", "the site's table")),
    ),
    set_piece=(
        go("Way 1 from Gate"),
        go("Door 2 from Hall"),
        ("Birch", ("pick", {})),
        (None, ("next-turn", {})),
        go("Gate"),
    ),
    plays=1,
    moves=20,
)
