import ast
from pathlib import Path
from typing import get_args

import pytest

import wending
from wending.engine.model.feature import Feature, Place
from wending.engine.model.feature_role import FeatureRole, role_for
from wending.engine.model.icons import PlaceIcon

SOURCE = Path(wending.__file__).parent


@pytest.mark.parametrize(
    ("icon", "role"),
    [("boat", "boat"), ("pin", "note"), ("tomb", "entrance"), ("chair", "movable"), ("statue", "plain")],
)
def test_the_symbol_that_the_gm_picks_gives_the_role_which_players_know_too(icon, role):
    feature = Feature("id", Place("map", "0101"), "Something", icon)
    assert feature.role == feature.as_found().role == role


def test_every_role_can_be_had_by_picking_a_symbol():
    assert {role_for(icon) for icon in get_args(PlaceIcon)} == set(get_args(FeatureRole))


def icon_tests(source):
    """The lines that compare an `.icon`, match on one, or look something up by one."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left=left, comparators=others):
                tested = [left, *others]
            case ast.Match(subject=subject) | ast.Subscript(slice=subject):
                tested = [subject]
            case _:
                continue
        if any(isinstance(each, ast.Attribute) and each.attr == "icon" for each in tested):
            yield node.lineno


def test_nothing_is_decided_by_an_icon_except_how_an_imported_place_is_drawn():
    assert list(icon_tests('thing.icon == "boat"\nPRICES[thing.icon]\nCard(thing.icon)')) == [1, 2]
    files = (path for path in SOURCE.rglob("*.py") if not path.is_relative_to(SOURCE / "formats"))
    assert [f"{path}:{line}" for path in files for line in icon_tests(path.read_text(encoding="utf-8"))] == []
