"""Every kind of map has a handler in each layer, and shared code never asks which kind it has."""

import ast
from fnmatch import fnmatch
from typing import get_args

import pytest

from tests.support.paths import ROOT
from wending.analysis.map_checks import map_findings
from wending.engine.model.events import fold
from wending.engine.model.map_events import map_events
from wending.engine.model.world import World
from wending.maps.kind import MapKind
from wending.views.maps.presenters import presenter

KINDS = get_args(MapKind)
CLASSES = {f"{kind.capitalize()}Map{ending}" for kind in KINDS for ending in ("", "Draft")}

CHOOSERS = (
    "engine/model/world.py",
    "engine/model/events.py",
    "engine/model/map_events.py",
    "mapping/handlers.py",
    "analysis/map_checks.py",
    "analysis/unreached.py",
    "views/maps/presenters.py",
    "content/demo_files.py",
    "content/maps/draft.py",
    "importing/pictures/cutting.py",
    "prep/maps/builders/__init__.py",
    "prep/maps/builders/cells.py",
    "prep/maps/repicture.py",
)
"""The modules that hold, or choose between, code for several kinds."""

FOR_ONE_KIND = (
    "maps/*/*",
    "content/maps/*",
    "content/living/leads/pointing.py",
    "content/living/roamers/*",
    "content/generated/results.py",
    "content/generated/subjects.py",
    "generation/regions.py",
    "generation/campaign/factions.py",
    "generation/campaign/reading.py",
    "generation/stocking/__init__.py",
    "generation/stocking/map_to_stock.py",
    "generation/dungeons/on_squares.py",
    "generation/dungeons/on_zones.py",
    "importing/map_keys/printed_region.py",
    "importing/pictures/*",
    "mapping/*/*",
    "procedures/travel/*",
    "procedures/dungeon/*",
    "game/dungeon/squares/*",
    "game/dungeon/zones/*",
    "game/load/way_home.py",
    "game/travel/straying.py",
    "play/groups/known_at_home.py",
    "play/living/*",
    "play/world/keys.py",
    "play/world/traps.py",
    "prep/generated/living.py",
    "prep/generated/rewording.py",
    "prep/generated/storing.py",
    "prep/generated/tables.py",
    "prep/maps/*",
    "views/maps/*",
    "views/drawing/*",
    "views/recap/prose/hexes.py",
    "rulebooks/*",
)
"""The modules that may each serve one kind."""

NOT_HELD = (
    "conformance/*",
    "formats/*",
    "content/roll_tables/draft.py",
)
"""Where a file says which kind it holds, and the conformance suite, which checks each kind."""


def kinds_named(source):
    """The kinds whose classes some code names, or that it compares a `.kind` with."""
    named = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Name) and node.id in CLASSES:
            named.add(node.id.partition("Map")[0].lower())
        elif isinstance(node, ast.Compare) and getattr(node.left, "attr", "") == "kind":
            named.update(each.value for each in ast.walk(node) if getattr(each, "value", None) in KINDS)
    return named


def most_kinds(module):
    if any(fnmatch(module, pattern) for pattern in (*CHOOSERS, *NOT_HELD)):
        return len(KINDS)
    return 1 if any(fnmatch(module, pattern) for pattern in FOR_ONE_KIND) else 0


@pytest.mark.parametrize(
    ("source", "kinds"),
    [
        ("isinstance(land, HexMap) or world.map_as(ZoneMap, id)", {"hex", "zone"}),
        ("land.kind in ('hex', 'square')", {"hex", "square"}),
        ("land.tactical and feature.kind == 'door'", set()),
    ],
)
def test_a_branch_on_a_kind_is_noticed(source, kinds):
    assert kinds_named(source) == kinds


def test_shared_code_asks_a_map_or_its_handler_and_never_tests_its_kind():
    package = ROOT / "src" / "wending"
    modules = {path.relative_to(package).as_posix(): path.read_text("utf-8") for path in package.rglob("*.py")}
    named = {module: kinds_named(source) for module, source in modules.items()}
    assert {module: kinds for module, kinds in named.items() if len(kinds) > most_kinds(module)} == {}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_can_be_started_stated_checked_and_shown(new_game, kind):
    game = new_game(None)
    game.do("blank-map", kind=kind, name="New")
    [land] = game.world.maps.values()
    shown = presenter(land)
    assert (land.kind, shown.info().name) == (kind, "New")
    assert fold(World(), map_events(land).whole()).maps == {land.id: land}
    assert shown.place_facts(game.viewpoint().visible).keys() == land.labels()
    assert [each for each in map_findings(game.world, land) if each.topic == "Out of reach"] == []
