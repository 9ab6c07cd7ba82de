import pytest

from wending.engine.model.calendar import DAY, Calendar, Month
from wending.engine.rules.command import Denied
from wending.play.world.month_text import read_months, write_months


@pytest.mark.parametrize(
    "text",
    [
        "Melt 30 wet,Seed 28",
        "Melt 30 wet; Seed 28,",
        "Melt 30, wet, Seed 28",
        "Melt, 30 days, wet, Seed, 28 days",
        "Melt: 30, Wet\n\nSeed: 28 wet",
    ],
)
def test_months_take_commas_as_other_lists_do(text):
    assert read_months(text) == [Month("Melt", 30, "wet"), Month("Seed", 28, "wet")]


def test_a_name_may_hold_a_number_or_be_left_out():
    months = read_months("1st Moon 29, Moon 2, 30 days\n91 dry, 90 wet")
    assert [(each.name, each.days) for each in months] == [("1st Moon", 29), ("Moon 2", 30), ("", 91), ("", 90)]


def test_names_with_no_lengths_are_not_taken_for_a_season():
    with pytest.raises(Denied, match="is not a month"):
        read_months("Melt 30, Seed, Reap")


def test_feast_days_stand_outside_the_week_year_after_year(game):
    game.do("calendar", months="Melt 2, Lantern Night 1 feast, Seed 1 dry, Revels 2 feast", weekdays="Ox, Elk")
    dates = [game.world.calendar.date(day * DAY).partition(", ")[2] for day in range(8)]
    assert dates == [
        *("Ox 1 Melt", "Elk 2 Melt", "Lantern Night", "Ox 1 Seed", "1 Revels", "2 Revels"),
        *("Elk 1 Melt", "Ox 2 Melt"),
    ]
    months = game.world.calendar.months
    assert [each.season for each in months] == ["spring", "spring", "dry", "dry"]
    assert tuple(read_months(write_months(months))) == months


def test_a_campaign_that_starts_after_a_feast_starts_on_the_first_weekday():
    calendar = Calendar(tuple(read_months("Yule 1 feast, Melt 9")), ("Ox", "Elk"), starts=2)
    assert calendar.date(0) == "Day 1, Ox 2 Melt"
