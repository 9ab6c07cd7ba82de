import pytest
from msgspec import Struct

from wending.merging.three_way import (
    keep_current,
    merge,
    merge_amount,
    merge_fields,
    merge_members,
    merge_struct,
    take_new,
)


class Door(Struct, frozen=True):
    name: str = "Door"
    locked: bool = False
    hp: int = 10


@pytest.mark.parametrize("conflict", [take_new, keep_current])
@pytest.mark.parametrize(
    ("new", "current", "merged"),
    [("oak", "oak", "oak"), ("iron", "oak", "iron"), ("oak", "iron", "iron"), ("iron", "iron", "iron")],
)
def test_a_change_on_one_side_or_the_same_on_both_is_no_conflict(conflict, new, current, merged):
    assert merge("oak", new, current, conflict) == merged


def test_the_caller_says_who_wins_a_conflict():
    assert merge("oak", "iron", "stone", take_new) == "iron"
    assert merge("oak", "iron", "stone", keep_current) == "stone"
    assert merge("oak", "iron", "stone", lambda *values: values) == ("oak", "iron", "stone")


def test_a_struct_takes_each_sides_changes_and_conflicts_only_by_field():
    new, current = Door("Gate", hp=20), Door("Hatch", locked=True)
    assert merge(Door(), new, current, take_new) == Door("Gate", locked=True, hp=20)
    assert merge(Door(), new, current, keep_current) == Door("Hatch", locked=True, hp=20)


def test_a_fields_own_rule_is_used_even_where_both_sides_agree():
    assert merge_struct(Door(), Door(hp=7), Door(hp=7), take_new, {"hp": merge_amount}) == Door(hp=4)


def test_a_mapping_within_a_field_is_one_value():
    last, new, current = ({"at": {"map": map, "label": label}} for map, label in ("a1", "a2", "b1"))
    assert merge_fields(last, new, current, keep_current) == current


def test_a_field_that_the_last_copy_lacks_has_changed():
    assert merge_fields({}, {"name": "Gate"}, {"name": "Door"}, take_new) == {"name": "Gate"}


def test_members_are_dropped_and_gained_one_by_one():
    assert merge_members("abc", "bcdx", "xcay") == ("x", "c", "y", "d")


def test_an_amount_moves_by_the_difference_and_stops_at_zero():
    assert [merge_amount(10, new, 4) for new in (12, 7, 1)] == [6, 1, 0]
