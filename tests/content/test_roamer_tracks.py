"""Where a roamer is, checked against walking its loop step by step."""

from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from wending.content.living.roamers.circuit import Visit
from wending.content.living.roamers.loops import Ground, loop_of
from wending.content.living.roamers.roamer import Roamer, Roaming
from wending.content.living.roamers.tracks import Track
from wending.engine.model.calendar import HOUR
from wending.maps.hex.grid import HexGrid, cell_of, label_of
from wending.maps.hex.map import Edge, Hex, HexMap, lay_edge
from wending.maps.layer import Layer

GRID = HexGrid()
CELLS = [*product(range(1, 7), repeat=2)]
labels = st.sampled_from([*map(label_of, CELLS)])


def ground(hexes, gait="walks"):
    return Ground(HexMap("map", "Map", "zones", GRID, Layer().put(hexes.items())), frozenset({"water"}), gait)


@settings(max_examples=60)
@given(
    water=st.sets(st.sampled_from(CELLS), max_size=14),
    roamer=st.builds(
        Roamer,
        st.just("It"),
        labels,
        st.integers(0, 4),
        st.lists(labels, max_size=3).map(tuple),
        st.integers(1, 4),
        st.sampled_from(["walks", "swims", "flies"]),
    ),
)
def test_a_loop_is_unbroken_and_keeps_to_its_range_and_its_ground(water, roamer):
    hexes = {cell: Hex("water" if cell in water else "plains") for cell in CELLS}
    loop = loop_of(ground(hexes, roamer.gait), roamer, "seed")
    assert all(GRID.distance(here, there) <= 1 for here, there in pairwise(loop + loop[:1]))
    allowed = {"walks": set(CELLS) - water, "swims": water, "flies": set(CELLS)}[roamer.gait]
    assert set(loop) <= allowed
    assert bool(loop) == any(cell_of(label) in allowed for label in (roamer.lair, *roamer.route))
    if not roamer.route:
        assert all(GRID.distance(cell_of(roamer.lair), cell) <= roamer.range for cell in loop)


def test_a_walker_goes_round_a_cliff_that_a_flier_crosses():
    hexes = dict.fromkeys(CELLS, Hex("plains"))
    lay_edge(hexes, GRID, (1, 1), Edge("cliff", 3))
    roamer = Roamer("It", route=("0101", "0102"))
    assert loop_of(ground(hexes), roamer, "") == [(1, 1), (2, 1), (1, 2), (2, 1)]
    assert loop_of(ground(hexes, "flies"), roamer, "") == [(1, 1), (1, 2)]


@settings(max_examples=150)
@given(
    loop=st.lists(st.sampled_from("abc"), min_size=2, max_size=6).map(tuple).filter(lambda loop: len(set(loop)) > 1),
    speed=st.sampled_from([2, 3, 4, 6]),
    sent_out=st.booleans(),
    died=st.none() | st.integers(0, 300).map(lambda hours: hours * HOUR),
    hour=st.integers(100, 250),
)
def test_visits_and_arrivals_agree_with_watching_hour_by_hour(loop, speed, sent_out, died, hour):
    track = Track(Roaming("id", Roamer("It", speed=speed), 150 * HOUR, sent_out, died), loop)
    seen = [track.at(each * HOUR) for each in range(400)]
    for label in set(loop):
        arrivals = [each for each in range(1, 400) if seen[each] == label != seen[each - 1]]
        coming = next((each * HOUR for each in arrivals if each > hour), None)
        assert track.next_arrival(label, hour * HOUR) == coming
        came = max((each for each in arrivals if each <= hour), default=None)
        if came is not None:
            left = next(each for each in range(came, 401) if each > hour or seen[each] != label)
            ended = seen[left] and Visit(came * HOUR, left * HOUR, seen[left])
            assert track.last_visit(label, hour * HOUR) == (Visit(came * HOUR) if left > hour else ended)
        elif sent_out:
            assert track.last_visit(label, hour * HOUR) is None
