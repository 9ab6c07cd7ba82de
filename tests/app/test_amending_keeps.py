"""What an amendment does not touch stays as it was: ids, dice and the acts that rest on them."""

import pytest

from tests.support.amending import Amending, last_entry
from wending.procedures.encounters.encounter import PENDING


@pytest.fixture
def game(new_game):
    """With empty packs."""
    game = new_game()
    for who in ("Ash", "Birch"):
        for each in game.world.pack(game.id(who)):
            game.do("use-up", item=each.id)
    return game


def item(game, name, holder=None):
    return next(each.id for each in game.world.pack(game.id(holder) or game.scene.group_id) if each.name == name)


@pytest.mark.parametrize("way", [Amending.recalculate, Amending.adjust])
def test_gifts_outlast_a_new_first_thing_in_the_loot(game, way):
    game.do("loot", text="silver idol, jade frog")
    loot = last_entry(game)
    game.do("give", item=item(game, "silver idol"), to="Ash")
    game.do("give", item=item(game, "jade frog"), to="Birch")
    amending = Amending(game, loot, args={"text": "ruby ring, silver idol, jade frog"})
    assert amending.preview.broken == []
    way(amending)
    assert [game.pack(who) for who in (None, "Ash", "Birch")] == [
        {"ruby ring": 1},
        {"silver idol": 1},
        {"jade frog": 1},
    ]


def test_a_gift_outlasts_striking_what_came_before_it_or_how_it_got_there(game):
    game.do("loot", text="rope, 2 rations")
    first = last_entry(game)
    game.do("loot", text="idol, 3 rations")
    game.do("give", item=item(game, "idol"), to="Ash")
    middle = last_entry(game)
    game.do("give", item=item(game, "idol", "Ash"), to="Birch")
    game.do("give", item=item(game, "ration"), amount="1", to="Birch")
    for entry in (first, middle):
        Amending(game, entry, strike=True).recalculate()
    assert (game.pack(), game.pack("Birch")) == ({"ration": 2}, {"idol": 1, "ration": 1})


def test_a_gift_outlasts_the_loot_going_to_someone_else(game):
    game.do("loot", text="idol, idol")
    loot = last_entry(game)
    game.do("give", item=item(game, "idol"), to="Birch")
    Amending(game, loot, args={"to": "Ash"}).recalculate()
    assert (game.pack("Ash"), game.pack("Birch")) == ({"idol": 1}, {"idol": 1})


def test_each_thing_in_the_loot_keeps_its_dice(game):
    game.do("loot", text="1d6 torches", faces=[2])
    Amending(game, last_entry(game), args={"text": "1d6 rations, 1d6 torches"}).recalculate()
    assert game.pack() == {"ration": 6, "torch": 2}


def test_a_picked_encounter_outlasts_a_new_first_row(game):
    game.do("table", name="Beasts", text="wolf\nbear", purpose="encounters", anywhere=True)
    written = last_entry(game)
    game.do("encounter")
    card = next(each for each in game.now().status.cards if each.id == "encounter")
    [field] = next(each for each in card.offers if each.title == "Pick").fields
    game.do("encounter", **{field.name: field.options[1].value})
    Amending(game, written, args={"text": "crow\nwolf\nbear"}).recalculate()
    assert game.scene.mark(PENDING, game.scene.group_id).what == "bear"


def test_a_line_struck_from_the_bank_is_still_the_same_line(new_game):
    game = new_game(rules=("mastery",))
    game.do("bank", what="a riddle")
    first = last_entry(game)
    for what in ("a bridge", "a bargain"):
        game.do("bank", what=what)
    [field] = next(each for each in game.now().status.cards if each.id == "xp").offers[1].fields
    game.do("strike", **{field.name: field.options[1].value})
    Amending(game, first, strike=True).recalculate()
    banked = next(each for each in game.now().status.cards if each.id == "xp").secret
    assert ("bridge" in banked, "bargain" in banked) == (False, True)


@pytest.mark.parametrize("onward", [("end-encounter", {}), ("travel-on", {}), ("travel", {"to": "0106"})])
def test_the_second_encounter_of_a_journey_outlasts_the_first(game, onward):
    game.do("table", name="Beasts", text="wolf\nbear\nboar", purpose="encounters", anywhere=True)
    game.do("travel", to="0106", faces=[1, 1, 1])
    journey = game.campaign.history.acts[-1].entries[0].number
    game.do(onward[0], **onward[1], faces=[5, 5, 1, 1, 2])
    before = game.at, game.hours, game.scene.mark(PENDING, game.scene.group_id).what
    assert (before[0], before[2]) == ("0104", "bear")
    row = Amending(game, journey).preview.answers[0]
    Amending(game, journey, answers={row.id: {field.name: 6 for field in row.fields}}).recalculate()
    assert (game.at, game.hours, game.scene.mark(PENDING, game.scene.group_id).what) == before
    again = Amending(game, journey, answers={row.id: {field.name: 5 for field in row.fields}})
    again.recalculate()
    assert (game.at, game.hours, game.scene.mark(PENDING, game.scene.group_id).what) == before


def test_adjusting_a_pack_tells_its_group(game):
    game.do("loot", text="12 gp", to="Ash")
    Amending(game, last_entry(game), args={"text": "20 gp"}).adjust()
    assert "Ash gains 8 gp" in game.viewpoint("Ash").log[-1].notices[0].text


def test_adjusting_takes_a_thing_from_whoever_has_it_now(game):
    game.do("loot", text="silver idol")
    loot = last_entry(game)
    game.do("give", item=item(game, "silver idol"), to="Ash")
    Amending(game, loot, args={"text": "gold idol"}).adjust()
    assert (game.pack(), game.pack("Ash")) == ({"gold idol": 1}, {})
