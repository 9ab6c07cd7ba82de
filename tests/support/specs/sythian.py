"""The moor again, under Sythian hexploration, with twins for that book's own secrets."""

from dataclasses import replace

from tests.support.specs import moor
from tests.support.specs.moor import with_no_settings
from wending.conformance import SECRET, Twin
from wending.engine.rules.questions import Thrown

KIT = "cart, chest, 2 tents, tack, cookware, net, shovel, rope, hammer, 10 candles, ladder, cartographer's kit"
SHEET = {"speed": 25, "con": 1, "survival": 4, "survival_rank": "expert"}

SCRIPT = {name: step for name, step in moor.SCRIPT.items() if name != "meals"} | {
    "ash": ("add-character", {"name": "Ash", "rations": 2, "hp": 4, "max_hp": 12, "more": SHEET}),
    "kit": ("loot", {"text": KIT}),
}


def rolls(*kinds):
    def discovered(entry):
        return any(isinstance(each, Thrown) and each.key.partition("/")[0] in kinds for each in entry.answers)

    return discovered


def tries_the_land(label):
    def discovered(entry):
        camps = entry.command.action.rpartition(".")[2] in ("camp", "outfit")
        return entry.place.label == label and (camps or rolls("survey")(entry))

    return discovered


TWINS = (
    *(with_no_settings(twin) for twin in moor.TWINS if twin.name != "a hidden feature"),
    Twin(
        "a region's DCs",
        {
            "fen": ("brush", {"at": ["0204", "0304"], "region": f"{SECRET} fen"}),
            "way": ("set", {"name": f"navigation_dc.{SECRET} fen", "value": 30}),
            "danger": ("set", {"name": f"encounter_dc.{SECRET} fen", "value": 2}),
        },
        discovered=moor.comes_within(1, "0204", "0304"),
    ),
    Twin(
        "how a hex is to camp in",
        {"land": ("land", {"at": "0302", "subsist": "master", "favourable": False, "obscure": True})},
        discovered=tries_the_land("0302"),
    ),
    Twin(
        "hidden features and their DCs",
        {
            "hidden": ("new-place", {"name": f"A {SECRET}", "at": "0203", "visibility": "hidden", "text": SECRET}),
            "its DC": ("find-dc", {"feature": f"A {SECRET}", "dc": 60}),
            "the well's DC": ("find-dc", {"feature": "A dry well", "dc": 60}),
        },
        discovered=lambda entry: rolls("find")(entry) and entry.place.label == "0302",
    ),
    Twin("the other side's modifiers", rolls=lambda command: command.action == "notice"),
)

SPEC = replace(moor.SPEC, rules=("sythian",), script=SCRIPT, twins=TWINS, plays=4)
