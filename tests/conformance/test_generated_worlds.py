"""A generated region and generated dungeons keep the conformance suite's promises, each in one short play."""

import pytest

from wending.app.books import installed_books
from wending.conformance import SECRET, Spec, Twin
from wending.conformance.promises import amending, previews, sums, twins
from wending.conformance.suite import holds
from wending.generation.dungeons import DungeonRequest, make_dungeon
from wending.generation.materials import Materials
from wending.generation.regions import RegionRequest, make_region
from wending.maps.hex.grid import HexGrid, cell_of, label_of

PARTY = {"ash": ("add-character", {"name": "Ash"}), "birch": ("add-character", {"name": "Birch"})}
LEAD = {"lead": ("lead", {"who": "Ash"})}
SECRET_ACTS = Twin("secret acts", midway=(("words", {"name": "Surnames", "text": SECRET}), ("note", {"text": SECRET})))


def in_a_region(rules):
    start = make_region("1", RegionRequest(8, 8), Materials()).start
    places = [label_of(cell) for cell in HexGrid().within(cell_of(start), 2)]
    script = PARTY | {"region": ("generate-region", {"seed": "1", "columns": 8, "rows": 8})} | LEAD
    notes = Twin("the key", {"notes": ("edit-feature", {"feature": "History and powers", "gm_text": SECRET})})
    return Spec(installed_books(), (rules,), script, places, (notes, SECRET_ACTS), plays=1, moves=16)


def in_a_dungeon(rules, kind):
    (level,) = make_dungeon("1", DungeonRequest(kind, rooms=6)).draft.levels
    places = list(dict.fromkeys([level.arrival, *(each.at for each in level.features)]))
    script = PARTY | {"dungeon": ("generate-dungeon", {"seed": "1", "rooms": 6, "kind": kind})} | LEAD
    script["torch"] = ("light", {"who": "Ash"})
    return Spec(installed_books(), (rules,), script, places, (SECRET_ACTS,), plays=1, moves=16)


@pytest.mark.parametrize(
    ("world", "args"), [(in_a_region, ["bx"]), (in_a_dungeon, ["bx", "square"]), (in_a_dungeon, ["zones", "zone"])]
)
def test_a_generated_world_is_played_as_any_other(world, args):
    spec = world(*args)
    holds(sums.numbers_cite_rules, spec, "priced time")
    holds(previews.previews_come_true, spec, "a preview held against play")
    holds(amending.play_runs_again_alike, spec, "a play run again")
    holds(twins.twins_look_alike, spec, "a player's act")
