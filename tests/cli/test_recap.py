"""`wending recap`."""

import pytest


def test_the_whole_story_one_evening_and_the_page(wending):
    wending("act lane.wending travel to=0102 --dice 1,1")
    wending("act lane.wending end-evening")
    wending("act lane.wending travel to=0103 --dice 6,6")
    assert "0101 → 0102 → 0103" in wending("recap lane.wending --as Ash")
    assert ": 0102 → 0103" in wending.json("recap lane.wending --evening last")["markdown"]
    assert "(GM only)" in wending("recap lane.wending --evening 1")
    safe = wending("recap lane.wending --players --page")
    assert (safe.startswith("<!doctype html>"), "0102" in safe, "GM only" in safe) == (True, True, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--as Cedar", "Cedar"), ("--group Nobody", "Nobody"), ("--evening 2", "no evening 2"), ("--evening x", "“x”")],
)
def test_bad_options_are_refused(wending, options, cause):
    assert cause in wending.refuses(f"recap lane.wending {options}")
