import pytest


@pytest.fixture
def walked(wending):
    """Two hexes, in three hours. Gives the first one's entry."""
    wending("act lane.wending travel to=0102 --dice 6,6")
    entry = wending.json("show lane.wending")["log"][-1]["entry"]
    wending("act lane.wending travel to=0103 --dice 5,5")
    return entry


def where(wending):
    group = wending.json("show lane.wending")["groups"][0]
    return group["place"], group["when"][-5:]


def test_amend_recalculates_says_what_changed_and_is_undone(wending, walked):
    assert "Time: Day 1, 11:00 → Day 1, 12:00" in wending(f"act lane.wending amend entry={walked} pace=cautious")
    assert where(wending) == ("0103", "12:00")
    wending("act lane.wending undo")
    assert where(wending) == ("0103", "11:00")


def test_dice_stand_in_for_the_entrys_own(wending, walked):
    wending(f"act lane.wending amend entry={walked} --dice 4")
    (line,) = (each for each in wending.json("show lane.wending")["log"] if each["entry"] == walked)
    assert any("(4, 6)" in why["text"] for why in line["why"])


def test_a_forgotten_fact_can_be_adjusted_for(wending, walked):
    told = wending(f"act lane.wending edit-character who=Ash overloaded=true --before {walked} --from-now")
    assert "day 1, 13:00" in told
    assert where(wending) == ("0103", "13:00")


def test_a_strike_names_what_no_longer_works(wending):
    wending("act lane.wending board")
    entry = wending.json("show lane.wending")["log"][-1]["entry"]
    wending("act lane.wending travel to=0201 --dice 6,6")
    assert f"Entry {entry + 1} no longer works" in wending(f"act lane.wending amend entry={entry} --strike")
    assert where(wending) == ("0101", "08:00")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("amend pace=cautious", "entry=N"),
        ("amend entry=99 pace=cautious", "no entry 99"),
        ("amend entry={}", "Say what to change"),
        ("amend entry={} --dice 7", "no face 7"),
        ("amend entry={} pace=cautious --as Ash", "Only the GM"),
        ("amend entry={} pace=cautious --strike", "only entry=N"),
        ("travel to=0104 --from-now", "with amend or --before"),
        ("travel to=0104 --strike", "goes with amend"),
    ],
)
def test_a_bad_amendment_is_refused(wending, walked, words, cause):
    assert cause in wending.refuses(f"act lane.wending {words.format(walked)}")
