from itertools import combinations
from math import dist
from random import Random

import pytest

from wending.maps.zone.layout import CLEARANCE, laid_out
from wending.maps.zone.map import Link, Zone
from wending.maps.zone.text import read_zones


def spots(zones):
    return {zone.name: (zone.x, zone.y) for zone in zones}


def drawn(text):
    zones, links = read_zones(text)
    return spots(laid_out(zones, links)), links


def test_a_run_is_a_straight_line():
    assert drawn("A - B - C")[0] == {"A": (0, 0), "B": (1, 0), "C": (2, 0)}


def test_four_ways_make_a_cross():
    assert set(drawn("N - Hub - S\nE - Hub - W")[0].values()) == {(0, 0), (1, 0), (2, 0), (1, 1), (1, -1)}


@pytest.mark.parametrize("size", [3, 4, 7, 30])
def test_a_loop_is_round_and_closes_with_a_link_like_the_rest(size):
    at, links = drawn(" - ".join(f"Z{number % size}" for number in range(size + 1)))
    centre = [sum(axis) / size for axis in zip(*at.values(), strict=True)]
    assert [dist(at[link.a], at[link.b]) for link in links] == pytest.approx([1] * size, abs=0.02)
    assert [dist(spot, centre) for spot in at.values()] == pytest.approx([dist((0, 0), centre)] * size, abs=0.02)


def test_rooms_in_rows_come_out_in_rows():
    at, links = drawn("A - B - C\nD - E - F\nG - H - I\nA - D - G\nB - E - H\nC - F - I")
    assert {dist(at[link.a], at[link.b]) for link in links} == {1}


def test_a_new_zone_keeps_off_a_link_that_is_drawn():
    zones = [Zone("Here"), Zone("North", x=0.5, y=-2), Zone("South", x=0.5, y=2)]
    way, drawn_link = Link("Here", "New"), Link("North", "South")
    assert laid_out([Zone("New")], [way], zones)[-1].x > 0.5
    assert laid_out([Zone("New")], [way, drawn_link], zones)[-1].x < 0.5


@pytest.mark.parametrize(("size", "joins"), [(12, 0), (12, 14), (30, 25), (100, 120), (60, 400)])
def test_what_is_drawn_never_moves_and_no_zones_overlap(size, joins):
    random = Random(size + joins)
    zones = [Zone(str(number), "dim") for number in range(size)]
    links = [Link(*(zone.name for zone in random.sample(zones, 2))) for _ in range(joins)]
    first = laid_out(zones[: size // 2], links)
    whole = laid_out(zones[size // 2 :], links, first)
    assert whole[: size // 2] == first
    assert [(zone.name, zone.light) for zone in whole] == [(zone.name, "dim") for zone in zones]
    assert min(dist(*pair) for pair in combinations(spots(whole).values(), 2)) >= CLEARANCE


def test_zones_dragged_on_top_of_each_other_can_still_be_added_to():
    *_, new = laid_out([Zone("C")], [Link("A", "B"), Link("A", "C"), Link("B", "C")], [Zone("A"), Zone("B")])
    assert CLEARANCE <= dist((new.x, new.y), (0, 0)) <= 1.5
