from itertools import pairwise, product
from random import Random

import pytest

from tests.support.maps.squares import as_known, cells_of, plan, random_plan, unblocked
from wending.maps.square.map import Wall, covered, steps_between
from wending.maps.square.walking import Passage, paths


def steps_of(land):
    return [(a, b) for a, b in product(cells_of(land), repeat=2) if steps_between(a, b) == 1]


def level(cell, to):
    return 1


def test_steps_are_shapelys():
    for seed in range(20):
        land, doors = random_plan(seed)
        passage, steps = Passage(land, doors), steps_of(land)
        assert {step for step in steps if passage.allows(*step)} == unblocked([*land.walls, *doors], steps)


@pytest.mark.parametrize("size", [1, 2])
def test_known_pieces_allow_the_same_steps_as_the_truth(size):
    for seed in range(25):
        land, doors = random_plan(seed, count=24 // size**2)
        believed = as_known(land, doors, Random(seed).sample(cells_of(land), 52))
        truth, belief = Passage(land, doors), Passage(believed, doors)
        for cell, to in steps_of(believed):
            if all(believed.squares.get(each) for at in (cell, to) for each in covered(at, size, size)):
                assert belief.allows(cell, to, size) == truth.allows(cell, to, size)


def test_a_step_is_to_a_neighbour_on_the_map_and_cuts_no_corner():
    passage = Passage(plan(3, 3, [Wall(1, 1, 1, 3, see_through=True)]), ())
    assert [to for to in covered((-1, -1), 4, 4) if passage.allows((0, 0), to)] == [(1, 0), (0, 1)]


@pytest.mark.parametrize("width", [1, 2])
@pytest.mark.parametrize("upright", [False, True])
def test_a_large_creature_needs_a_corridor_two_wide(width, upright):
    sides = [(3, 2, 6, 2), (3, 2 + width, 6, 2 + width), (3, 0, 3, 2), (3, 2 + width, 3, 9)]
    walls = [Wall(y1, x1, y2, x2) if upright else Wall(x1, y1, x2, y2) for x1, y1, x2, y2 in sides]
    passage = Passage(plan(9, 9, walls), ())
    for start, goal in [((0, 0), (7, 7)), ((7, 7), (0, 0))]:
        assert (goal in paths(passage, start, level, 2, goal=goal).costs) == (width == 2)
        assert goal in paths(passage, start, level, goal=goal).costs


def test_a_large_creature_does_not_stand_round_a_post_or_off_the_map():
    passage = Passage(plan(3, 3, [Wall(1, 1, 1, 1)]), ())
    assert [cell for cell in covered((0, 0), 3, 3) if passage.fits(cell, 2)] == [(1, 0), (0, 1), (1, 1)]


@pytest.mark.parametrize("size", [1, 2])
def test_paths_equal_brute_force(size):
    for seed in range(15):
        (land, doors), random = random_plan(seed, count=8 // size), Random(seed)
        passage, start = Passage(land, doors), random.choice(cells_of(land))
        prices = {step: random.choice([2, 2, 2, 4, 7, None]) for step in steps_of(land)}
        open_steps = {step: cost for step, cost in prices.items() if cost and passage.allows(*step, size)}
        least = {start: 0}
        for _, ((cell, to), cost) in product(cells_of(land), open_steps.items()):
            if cell in least:
                least[to] = min(least.get(to, 999), least[cell] + cost)

        def price(cell, to, prices=prices):
            return prices.get((cell, to))

        everywhere = paths(passage, start, price, size)
        assert everywhere.costs == least
        assert paths(passage, start, price, size, budget=6).costs == {at: n for at, n in least.items() if n <= 6}
        for goal in random.sample(cells_of(land), 10):
            found = paths(passage, start, price, size, goal=goal, least=random.choice([1, 2]))
            assert found.costs.get(goal) == least.get(goal)
            if goal in least:
                assert found.trail(goal) == everywhere.trail(goal)
                assert sum(open_steps[step] for step in pairwise(found.trail(goal))) == least[goal]


def test_paths_over_open_ground_are_straight():
    found = paths(Passage(plan(9, 9), ()), (1, 4), level)
    assert found.trail((1, 4)) == [(1, 4)]
    assert found.trail((7, 4)) == [(x, 4) for x in range(1, 8)]
    assert found.trail((7, 6)) == [(1, 4), (2, 4), (3, 5), (4, 5), (5, 5), (6, 6), (7, 6)]


@pytest.mark.parametrize("shut_in", [False, True])
def test_a_near_goal_is_settled_without_searching_the_map(shut_in):
    closet = [Wall(33, 30, 35, 30), Wall(35, 30, 35, 32), Wall(35, 32, 33, 32), Wall(33, 32, 33, 30)]
    found = paths(Passage(plan(60, 60, closet if shut_in else ()), ()), (30, 30), lambda *_: 5, goal=(33, 30))
    assert found.costs.get((33, 30)) == (None if shut_in else 15)
    assert len(found.costs) < 50
