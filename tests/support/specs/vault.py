"""A vault of zones under each book that runs one, and all the ways in which its twin differs from it."""

from dataclasses import replace

from tests.support.specs.crypt import records, wanderers
from wending.app.books import installed_books
from wending.conformance import SECRET, Spec, Twin
from wending.engine.model.events import FeatureSet, Moved
from wending.engine.rules.questions import Decided

VAULT = """
    Gate - Hall -door- Chapel - Gate
    Hall -locked- Store
    Chapel - Stair (dark) -> Deep
    Hall -door- Cell
    Chapel -door- Nook
"""
OTHER_VAULT = f"""
    Gate -soundproof- Hall -door- Chapel - Gate
    Hall -locked- Store
    Chapel - Stair (dark) -> Deep - {SECRET} (dim) - {SECRET} too
    Hall -locked- Cell
    Chapel -door- Cell
    Cell - Nook
    Gate -secret- {SECRET}
    {SECRET} too -> Hall
"""
PLACES = ("Gate", "Hall", "Chapel", "Stair", "Store")


def vault(text):
    return "zone-map", {"name": "The crypt", "text": text, "start": True}


def stock(what, name, at, **more):
    return "stock", {"what": what, "name": name, "at": at, **more}


def enters(*zones):
    return records(Moved, lambda moved: moved.place.label in zones)


def makes_for(*names):
    return lambda entry: entry.command.args.get("to") in names


springs_a_trap = records(FeatureSet, lambda set: set.feature.state == "sprung")


def is_ruled_to_find(entry):
    """Whether a search found something. With nobody to ask, it goes as suggested and finds whatever is there."""
    rulings = (each for each in entry.answers if isinstance(each, Decided))
    return any(each.question.key == "search" and each.choice != "nothing" for each in rulings)


def either(*tests):
    return lambda entry: any(test(entry) for test in tests)


SCRIPT = {
    "map": vault(VAULT),
    "ash": ("add-character", {"name": "Ash"}),
    "birch": ("add-character", {"name": "Birch", "torches": 0}),
    "lead": ("lead", {"who": "Ash"}),
    "guard": stock("occupant", "Guard", "Hall"),
    "urn": stock("treasure", "Urn", "Gate", holds="12 gp"),
    "blades": stock("trap", "Blades", "Chapel"),
    "wanderers": wanderers("1-3 2d4 rats\n4-6 a ghoul"),
}

TWINS = (
    Twin(
        "unseen zones, where exits lead, a lock, and secret and one-way links",
        {"map": vault(OTHER_VAULT)},
        discovered=either(enters("Deep", "Cell", "Nook"), makes_for("Door 3 from Hall", "Cell"), is_ruled_to_find),
    ),
    Twin("the GM's layout", {"drag": ("edit-zone", {"at": "Hall", "x": 9, "y": -4})}),
    Twin("a hidden occupant", {"lurker": stock("occupant", SECRET, "Gate", visibility="hidden", holds=SECRET)}),
    Twin("an occupant next door", {"ogre": stock("occupant", SECRET, "Store")}, discovered=enters("Store")),
    Twin("hidden treasure", {"hoard": stock("treasure", SECRET, "Hall", visibility="hidden", holds=SECRET)}),
    Twin("a hidden trap", {"pit": stock("trap", SECRET, "Gate")}),
    Twin("the site's table", {"wanderers": wanderers(f"1 3d6 {SECRET}\n2-20 a {SECRET}")}),
    Twin(
        "secret acts",
        midway=(
            stock("occupant", SECRET, "Deep", visibility="hidden"),
            ("add-zones", {"text": f"Hall -secret- {SECRET} three"}),
            ("edit-zone", {"at": "Gate", "x": 3, "y": 3}),
        ),
    ),
)

SPEC = Spec(installed_books(), ("zones",), SCRIPT, PLACES, TWINS, plays=2, moves=30)


def go(to, **how):
    return "Ash", ("travel", {"to": to, **how})


UNDER_ZONES = replace(
    SPEC,
    twins=(
        *(twin for twin in TWINS if twin.name != "a hidden trap"),
        Twin("a trap beyond a lock", {"pit": stock("trap", SECRET, "Store")}, discovered=makes_for("Store")),
        Twin("a trap's damage", {"arm": ("arm", {"feature": "Blades", "damage": "1d4"})}, discovered=springs_a_trap),
    ),
    set_piece=(
        ("Ash", ("work", {})),
        go("Way 1 from Gate", pace="reckless"),
        go("Door 2 from Hall", pace="cautious"),
        ("Ash", ("work", {})),
        go("Door 1 from Hall"),
        go("Door 1 from Hall"),
        ("Birch", ("travel", {"to": "Gate"})),
    ),
)


def is_blind(command):
    return command.action == "test" and command.args.get("skill") == "Sensing"


UNDER_KLEPTONOMICON = replace(
    SPEC,
    rules=("kleptonomicon",),
    twins=(
        *TWINS,
        Twin(
            "magic",
            {"ward": ("magic", {"name": SECRET, "at": "Hall", "minutes_ago": 1})},
            discovered=lambda entry: entry.command.args.get("skill") in ("Conjuring", "Enchanting"),
        ),
        Twin(
            "lore",
            {"lore": ("lore", {"at": "Hall", "skill": "Hiding", "text": SECRET})},
            discovered=lambda entry: entry.command.args.get("skill") == "Hiding",
        ),
        Twin("blind rolls", rolls=is_blind),
        Twin(
            "what bars a link",
            {
                "squeeze": ("squeeze", {"at": "Chapel", "to": "Stair", "style": SECRET}),
                "body": ("body", {"feature": "Guard", "blocks": "Store"}),
            },
            discovered=lambda entry: entry.command.action in ("travel", "zone-step") and entry.place.label == "Chapel",
        ),
    ),
    set_piece=(
        ("Ash", ("point-roll", {})),
        go("Way 1 from Gate", sneak=True),
        ("Birch", ("test", {"skill": "Sensing"})),
        ("Ash", ("test", {"skill": "History"})),
        (None, ("redirect", {"skill": "Rumor"})),
        ("Ash", ("investigate", {"advantage": 3})),
        ("Ash", ("ask", {"question": "way"})),
        go("Door 2 from Hall"),
        ("Birch", ("unlock", {})),
    ),
)
