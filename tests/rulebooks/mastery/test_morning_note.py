"""What Camp says that the night will do for Exhausted."""

import pytest


@pytest.mark.parametrize(("tier", "words"), [(1, "still Exhausted 1"), (2, "Exhausted 2 to 1")])
def test_a_tier_that_the_night_will_not_ease_is_said_to_stay(new_game, tier, words):
    game = new_game(rules=("mastery",))
    game.do("edit-character", who="Ash", exhausted=tier)
    assert words in repr(game.look("camp"))
