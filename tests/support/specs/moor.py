"""A moor to play on, and all the ways in which its twin differs from it."""

from dataclasses import replace

from wending.app.books import installed_books
from wending.conformance import SECRET, Spec, Twin
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.hex_text import Drawing, Sketch
from wending.engine.model.calendar import DAY, HOUR
from wending.engine.model.events import Moved
from wending.engine.rules.questions import Thrown
from wending.maps.hex.grid import HexGrid, cell_of

LEGEND = {".": "plains", "f": "forest", "h": "hills", "w": "water", "s": "swamp", "m": "mountains"}
MOOR = """
    . . f h . . . .
    . . . f . . f .
    w . h . . . . .
    w . . s . h . .
"""
WIDER_MOOR = """
    . . f h . . w _ f f
    . . . f . . m w f f
    w . h . . . s . m .
    w . . s . h w m . .
"""
FEATURES = (
    FeatureDraft("0202", "Peatside", "village", text="Smoke and geese.", settlement=True),
    FeatureDraft("0201", "A punt", "boat"),
    FeatureDraft("0303", "A cairn", "stones", text="It leans to [[A buried hall]] and [[Peatside]], not 0902."),
    FeatureDraft("0302", "A dry well", "ruin", "hidden"),
    FeatureDraft("0302", "A buried hall", "tomb", "secret"),
    FeatureDraft("0102", "A dropped pack", "chest", holds="12 gp, a horn"),
)
REMINDER_AT = 3 * DAY + 12 * HOUR


def moor(rows, *features):
    ways = {"road": ("0102 0202 0302",), "river": ("0402 0403 0304 0204 0104",)}
    draft = Sketch("The moor", Drawing(rows, LEGEND), ways=ways, features=(*features, *FEATURES)).draft()
    return "add-map", {"draft": draft, "start": "0202"}


def comes_within(steps, *labels):
    def discovered(entry):
        places = [event.place for event in entry.events if isinstance(event, Moved) and cell_of(event.place.label)]
        return any(HexGrid().distance(cell_of(at.label), cell_of(label)) <= steps for at in places for label in labels)

    return discovered


def rolls_the_weather(entry):
    """Whether an entry rolls any weather, which is each region's own."""
    return any(isinstance(answer, Thrown) and answer.key.startswith("weather/") for answer in entry.answers)


def wilds(text):
    return "table", {"name": "Wilds", "text": text, "anywhere": True}


def rumours(truth=""):
    return "table", {"name": "Rumours", "text": f"The weir is haunted.{truth}", "purpose": "other"}


def leads(truth="true", notes=""):
    """Two leads that the group has heard, and one that it will hear at the inn."""
    secrets = {"truth": truth, "notes": notes}
    return {
        "heard lead": ("rumour", {"text": "Gold under the cairn.", "at": "0303", **secrets}),
        "far lead": ("rumour", {"text": "A tower walks.", "at": "0802", **secrets}),
        "lead abroad": ("add-lead", {"text": "The well is wet.", "at": "0302", "source": "0202", **secrets}),
    }


def loot(note=""):
    return "loot", {"text": f"90 gp{note}\n4 rations{note}\nsilver idol{note}"}


SCRIPT = {
    "map": moor(MOOR),
    "meals": ("set", {"name": "meals_a_day", "value": 1}),
    "ash": ("add-character", {"name": "Ash", "rations": 2}),
    "birch": ("add-character", {"name": "Birch", "torches": 0}),
    "mule": ("add-follower", {"name": "Mule", "kind": "animal"}),
    "lead": ("lead", {"who": "Ash"}),
    "wilds": wilds("1-3 2d4 wolves | hungry\n4-6 a pedlar"),
    "rumours": rumours(),
    **leads(),
    "loot": loot(),
}

TWINS = (
    Twin(
        "terrain and bounds out of sight",
        {
            "map": moor(
                WIDER_MOOR, FeatureDraft("0802", SECRET, text=SECRET), FeatureDraft("0202", SECRET, "pin", "secret")
            )
        },
        discovered=comes_within(1, "0701", "0702", "0703", "0704"),
    ),
    Twin(
        "regions",
        {"region": ("brush", {"at": ["0202", "0302", "0303"], "region": SECRET})},
        discovered=rolls_the_weather,
    ),
    Twin(
        "a terrain of the GM's own",
        {
            "terrain": ("terrain", {"name": SECRET, "going": "very difficult", "height": 3}),
            "price": ("set", {"name": f"base_hours.{SECRET}", "value": 5}),
            "paint": ("brush", {"at": ["0803"], "terrain": SECRET}),
        },
        discovered=comes_within(1, "0803"),
    ),
    Twin(
        "secret features",
        {
            f"secret {at}": ("new-place", {"name": SECRET, "at": at, "visibility": "secret", "settlement": True})
            for at in ("0202", "0302", "0203")
        },
    ),
    Twin(
        "a secret boat",
        {"boat": ("new-place", {"name": SECRET, "at": "0202", "visibility": "secret", "icon": "boat"})},
    ),
    Twin(
        "a hidden feature",
        {"hidden": ("new-place", {"name": SECRET, "at": "0203", "visibility": "hidden", "text": SECRET})},
        discovered=lambda entry: entry.command.action == "search" and entry.place.label == "0203",
    ),
    Twin(
        "the GM's names and text on obvious features",
        {
            name: ("edit-feature", {"feature": name, "gm_name": SECRET, "gm_text": SECRET})
            for name in ("Peatside", "A punt", "A cairn", "A dry well")
        },
    ),
    Twin("notes", {"note": ("note", {"text": SECRET, "at": "0202"})}),
    Twin(
        "tables, and the cards drawn from them",
        {
            "wilds": wilds(f"1 3d6 {SECRET} [{SECRET}] | {SECRET}\n2-20 a {SECRET}"),
            "rumours": rumours(f" (False: {SECRET})"),
            "names": ("table", {"name": SECRET, "text": f"{SECRET}\n{SECRET}", "purpose": "other"}),
        },
        discovered=lambda entry: bool(entry.command.args.get("true_name")),
    ),
    Twin("the truth of leads", leads("false", SECRET)),
    Twin(
        "a roamer whose path they have not crossed",
        {"roamer": ("roamer", {"name": SECRET, "route": ["0502", "0503"], "sign": SECRET, "notes": SECRET})},
        discovered=comes_within(0, "0502", "0503"),
    ),
    Twin("notes on items", {"loot": loot(f" | {SECRET}")}),
    Twin(
        "a reminder",
        {"reminder": ("remind", {"text": SECRET, "day": 4, "time": "12:00"})},
        discovered=lambda entry: entry.clock >= REMINDER_AT,
    ),
    Twin("blind rolls", rolls=lambda command: command.action == "roll" and command.args.get("blind")),
    Twin(
        "secret acts",
        midway=(
            ("note", {"text": SECRET}),
            ("roll", {"blind": True, "reason": SECRET}),
            ("roll-table", {"table": "Wilds"}),
            ("new-place", {"name": SECRET, "visibility": "secret"}),
            ("brush", {"at": ["0202", "0203"], "region": f"{SECRET} too"}),
            ("remind", {"text": SECRET, "day": 900}),
        ),
    ),
)

PLACES = (
    "0101",
    "0102",
    "0103",
    "0201",
    "0202",
    "0203",
    "0204",
    "0302",
    "0303",
    "0304",
    "0403",
    "0502",
    "0802",
    "0902",
)

SPEC = Spec(installed_books(), ("zones",), SCRIPT, PLACES, TWINS)


def with_no_settings(twin):
    """A twin of the moor's without its settings, which only the Zones book has."""
    return replace(twin, edits={name: step for name, step in twin.edits.items() if step[0] != "set"})
