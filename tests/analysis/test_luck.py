"""Allowing for luck narrows a margin only as far as is true."""

from random import Random

import pytest

from wending.analysis.luck import estimate

SEEDS, TRIALS = range(60), 200


def any_of(random, chances):
    """Whether any of these rolls comes up, with the luck of each until one does."""
    luck = {}
    for kind, chance in enumerate(chances):
        came_up = random.random() < chance
        luck[kind] = came_up - chance
        if came_up:
            return True, luck
    return False, luck


def over_a_total(random):
    """Whether 4d6 come to 15 or more, which is no sum of the dice's luck."""
    faces = [random.randint(1, 6) for _ in range(4)]
    return sum(faces) >= 15, {kind: face - 3.5 for kind, face in enumerate(faces)}


def by_other_dice(random):
    """An even chance, with the luck of thirty rolls that have nothing to do with it."""
    return random.random() < 0.5, {kind: (random.random() < 0.1) - 0.1 for kind in range(30)}


@pytest.mark.parametrize(
    ("play", "truth", "widest"),
    [
        (lambda random: any_of(random, [1 / 6] * 4), 1 - (5 / 6) ** 4, 0.02),
        (lambda random: any_of(random, [0.3, 0.005, 0.005, 0.005]), 1 - 0.7 * 0.995**3, 0.03),
        (lambda random: any_of(random, [0.015]), 0.015, 0.025),
        (over_a_total, 575 / 1296, 0.055),
        (by_other_dice, 0.5, 0.085),
    ],
    ids=["any of four", "with rare causes", "rare", "a total", "no cause"],
)
def test_the_truth_is_within_the_margin_19_times_in_20(play, truth, widest):
    found = [estimate(*zip(*(play(random) for _ in range(TRIALS)), strict=True)) for random in map(Random, SEEDS)]
    assert sum(abs(chance - truth) <= margin for chance, margin in found) >= 54
    assert max(margin for _, margin in found) <= widest


def test_what_never_or_always_happened_is_given_as_that():
    lucks = [{0: 0.5}, {0: -0.5}] * 50
    assert (estimate([False] * 100, lucks).chance, estimate([True] * 100, lucks).chance) == (0, 1)


def test_what_has_been_seen_is_never_impossible():
    assert 0 < estimate([True] * 10 + [False] * 90, [{0: 2.0}] * 10 + [{0: 1.0}] * 90).chance < 0.01
