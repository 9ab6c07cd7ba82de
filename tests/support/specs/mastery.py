"""The moor and the vault again, under Mastery, with twins for that book's own secrets."""

from dataclasses import replace

from tests.support.specs import moor, vault
from tests.support.specs.moor import with_no_settings
from tests.support.specs.vault import go, springs_a_trap, stock
from wending.conformance import SECRET, Twin

SHEET = {"mastery.perception_tier": 4, "mastery.alertness_level": 3, "mastery.wilderness_level": 4}


def role(who, name, phase):
    return "role", {"who": who, "role": name, "phase": phase}


def thing(name, **numbers):
    return "thing", {"feature": name, **numbers}


def does(action, at):
    return lambda entry: entry.command.action == action and entry.place.label == at


SECRET_TRIALS = Twin(
    "secret trials",
    midway=(("trial", {"discipline": "Lore", "secret": True}), ("bank", {"what": "a riddle"})),
    rolls=lambda command: command.action == "trial" and command.args.get("secret"),
    discovered=lambda entry: entry.command.action == "award",
)

ON_HEXES = replace(
    moor.SPEC,
    rules=("mastery",),
    script={name: step for name, step in moor.SCRIPT.items() if name != "meals"}
    | {
        "ash": ("add-character", {"name": "Ash", "rations": 2, "hp": 4, "max_hp": 12, "more": SHEET}),
        "kits": ("loot", {"text": "2 healer's kit, repair kit"}),
        "scout": role("Ash", "scout", "travelling"),
        "forager": role("Birch", "forager", "travelling"),
        "snare": role("Ash", "snare", "camping"),
        "healer": role("Birch", "healer", "camping"),
    },
    twins=(
        *(with_no_settings(twin) for twin in moor.TWINS),
        Twin("a hidden feature's DC", {"its DC": thing("A dry well", dc=40)}),
        SECRET_TRIALS,
    ),
    plays=2,
    moves=24,
)

IN_A_SITE = replace(
    vault.SPEC,
    rules=("mastery",),
    script=vault.SCRIPT
    | {
        "ash": ("add-character", {"name": "Ash", "more": SHEET}),
        "investigator": role("Ash", "investigator", "exploring"),
        "watchman": role("Birch", "watchman", "exploring"),
        "shade": stock("occupant", "Shade", "Hall"),
        "its light": thing("Shade", light="dark_edge"),
        "no search finds the way that a twin adds": ("area", {"at": "Hall", "dc": 40}),
    },
    twins=(
        *(twin for twin in vault.TWINS if "hidden" not in twin.name),
        Twin(
            "what is too well hidden to find",
            {
                "lurker": stock("occupant", f"{SECRET} lurker", "Gate", visibility="hidden"),
                "its stealth": thing(f"{SECRET} lurker", dc=40, stealth=1),
                "hoard": stock("treasure", f"{SECRET} hoard", "Hall", visibility="hidden", holds=SECRET),
                "its worth": thing(f"{SECRET} hoard", dc=40, magic_items=2),
                "pit": stock("trap", f"{SECRET} pit", "Store"),
                "its DC": thing(f"{SECRET} pit", dc=40),
            },
            discovered=springs_a_trap,
        ),
        Twin(
            "a secret way that a search can find",
            {"its DC for ways": ("area", {"at": "Gate", "dc": 40})},
            discovered=does("explore", "Gate"),
        ),
        Twin(
            "what is Concealed",
            {
                "shade": stock("occupant", f"{SECRET} shade", "Hall", text=SECRET),
                "its light": thing(f"{SECRET} shade", light="dark_edge", distance=300),
            },
            discovered=lambda entry: entry.command.action in ("thing", "reveal", "edit-character"),
        ),
        Twin("a trap's damage", {"arm": thing("Blades", damage="1d4")}, discovered=springs_a_trap),
        SECRET_TRIALS,
    ),
    moves=24,
    set_piece=(
        go("Way 1 from Gate"),
        ("Ash", ("explore", {})),
        go("Door 2 from Hall"),
        ("Birch", ("breach", {})),
        (None, ("startle", {})),
        ("Birch", ("fall", {"height_ft": 10})),
    ),
)
