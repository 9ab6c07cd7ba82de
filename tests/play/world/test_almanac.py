import pytest

from wending.engine.rules.command import Denied


def sky(game, by=None):
    return next(each.text for each in game.now(by).status.readouts if each.label == "Weather")


def test_the_gm_names_months_weekdays_and_seasons(game):
    game.do("calendar", months="Thaw 30 Wet\nHigh Sun, 2 days, dry\nEmber 30", weekdays="Sun, Moon", starts=30)
    dates = []
    for _ in range(4):
        dates.append((game.now("Ash").group.date, game.world.calendar.season(game.scene.clock)))
        game.do("add-time", days=1)
    assert dates == [
        ("Day 1, Sun 30 Thaw", "wet"),
        ("Day 2, Moon 1 High Sun", "dry"),
        ("Day 3, Sun 2 High Sun", "dry"),
        ("Day 4, Moon 1 Ember", "dry"),
    ]


def test_a_month_with_no_length_is_refused(game):
    with pytest.raises(Denied, match="“Thaw” is not a month"):
        game.do("calendar", months="Thaw")


def test_weather_is_rolled_each_dawn_on_the_seasons_table(game):
    game.do("calendar", months="Thaw 2 spring\nFrost 9 winter")
    game.do("usual-weather")
    game.do("camp", faces=[20])
    assert sky(game, "Ash") == "Gale"
    game.do("camp", faces=[20])
    assert sky(game, "Ash") == "Blizzard"


def test_a_regions_weather_is_rolled_once_a_day_and_holds_only_there(game):
    game.do("brush", at="0102,0103", region="Cinders")
    game.do("table", name="Sky", text="ash fall | severity 1, obscures\nclear", purpose="weather", regions="Cinders")
    game.do("travel", to="0102", faces=[6, 6, 1])
    game.do("travel", to="0103")
    assert (sky(game, "Ash"), game.hours) == ("Ash fall", 1 + 4)
    game.do("place", to="0101")
    assert sky(game) == "Clear"
    assert "Cinders" not in game.sent("Ash")


def test_weather_that_does_not_say_what_it_is_like_is_refused(game):
    with pytest.raises(Denied, match="“frogs” needs to say"):
        game.do("table", name="Sky", text="frogs", purpose="weather")


def test_a_reminder_ends_a_wait_on_the_dot_and_repeats(game):
    game.do("remind", text="zanzibar burns", day=3, time="12:00", every=2)
    assert game.preview("add-time", days=9).warnings[0].endswith("day 3, 12:00: zanzibar burns")
    game.do("add-time", days=9)
    assert game.hours == 52
    assert [card.secret for card in game.now().status.cards if card.secret] == ["zanzibar burns"]
    game.do("add-time", days=9)
    assert game.hours == 100
    assert "zanzibar" not in game.sent("Ash")


def test_a_reminder_in_the_night_ends_the_journey_in_camp(game):
    game.do("remind", text="fire", day=2)
    game.do("travel", to="0108")
    assert (game.at, game.time) == ("0105", "06:00")


def test_the_weather_is_said_to_turn_just_when_the_groups_sky_changes(game):
    game.do("brush", at="0102", region="Cinders")
    game.do("brush", at="0103", region="Embers")
    for region in ("Cinders", "Embers"):
        game.do("table", name=region, text="ash fall | severity 1", purpose="weather", regions=region)
    said = [game.do("place", to=label) for label in ("0102", "0103", "0101", "0102")]
    assert [each.count("The weather turns") for each in said] == [1, 0, 1, 1]
