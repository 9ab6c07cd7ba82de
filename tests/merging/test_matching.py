from wending.merging.matching import Matcher, match_alike


def initial(word):
    return word[0]


def test_a_surer_pass_goes_first_and_nothing_is_matched_twice():
    assert match_alike(["mine", "mill", "moat"], ["mill", "manor"], str, initial) == {1: 0, 0: 1}


def test_a_sign_of_none_matches_nothing():
    assert match_alike(["mill"], ["mill"], lambda _: None) == {}


def test_things_with_one_sign_are_matched_in_order_unless_it_is_used_once():
    new, old = ["mine", "moat"], ["mill", "manor", "well"]
    matcher = Matcher(new, old)
    matcher.match(initial, lambda word: [initial(word)])
    assert (matcher.pairs, matcher.unmatched) == ({0: 0, 1: 1}, ["well"])
    assert match_alike(new, old, initial) == {0: 0}


def test_an_old_thing_with_several_signs_is_matched_only_once():
    matcher = Matcher(["inn", "tavern"], [("tavern", "inn")])
    matcher.match(str, tuple)
    assert matcher.pairs == {0: 0}


def test_a_pair_that_fails_the_further_test_leaves_both_free():
    matcher = Matcher(["manor", "mine"], ["mill", "march"])
    matcher.match(initial, lambda word: [initial(word)], only_if=lambda new, old: len(new) == len(old))
    assert matcher.pairs == {0: 1, 1: 0}
