"""The worked plays of Sythian hexploration."""

import pytest

from tests.support.game import numbers
from tests.support.games.sythian import KIT, camp, expedition, fail_to_navigate, go_by, ha_left
from tests.support.maps.hex_text import lane
from tests.support.panels import card_readouts, chances
from tests.support.party import having, health, rations
from wending.app.dice_roller import in_order
from wending.engine.rules.command import Denied

PLAINS = "\n".join(f"{column:02}{row:02} plains" for column in range(1, 6) for row in range(1, 6))


def test_cart_day(new_game):
    game = expedition(new_game, lane("plains", "plains", "forest", "forest", road=2), horses=1, gear=f"cart, {KIT}")
    assert ha_left(game) == "4 of 4"
    game.do("travel", to="0102")
    assert ha_left(game) == "3 of 4"
    game.do("travel", to="0103")
    assert ha_left(game) == "2 of 4"

    for viewer in (None, "Ash"):
        for nights in ("camp", "stop"):
            warnings = game.preview("travel", to="0104", nights=nights, by=viewer).warnings
            assert [numbers(each) for each in warnings if "campsite" in each] == [[104, 3, 2]]  # 0104 costs 3 HA, of 2.
    game.do("travel", to="0104", nights="stop")
    assert (game.at, ha_left(game)) == ("0103", "0 of 4")
    assert chances(game.preview("push", by="Ash"))["Cedar is Fatigued"] == 50
    game.do("push", faces=[9, 11, 10, 20])
    assert (game.at, having(game, "Fatigued")) == ("0104", ["Ash", "Cedar"])

    camp(game)
    assert (health(game), having(game, "Fatigued"), rations(game)) == ([12] * 4, ["Ash", "Cedar"], [6] * 4)
    camp(game, Birch="campsite", Dock="campsite")
    assert (health(game), having(game, "Fatigued")) == ([15] * 4, [])


def test_blizzard(new_game):
    game = expedition(new_game, lane("plains", "swamp"))
    game.do("weather", name="blizzard")
    assert numbers(game.preview("travel", to="0102", nights="stop").headline)[:3] == [5, 3, 2]  # Swamp 3, blizzard 2.
    promised = game.preview("travel", to="0102").seconds
    game.do("travel", to="0102")
    assert (game.at, ha_left(game), game.hours, game.seconds) == ("0102", "3 of 4", 24, promised)


def test_horses(new_game):
    game = expedition(new_game, lane(*["plains"] * 11, road=10), horses=4)
    go_by(game, "mounted")
    assert ha_left(game) == "8 of 8"
    game.do("travel", to="0111", nights="stop")
    assert game.at == "0109"

    game.do("push", faces=[20] * 4 + [10, 8, 12, 6])
    assert (game.at, having(game, "Fatigued")) == ("0110", ["Horse 1", "Horse 2", "Horse 4"])
    assert chances(game.preview("push"))["A horse dies"] == 88

    game.campaign.die = in_order([14, 13, 12, 9])
    game.send("push")
    for _ in range(4):
        game.answer(20)
    assert (game.at, game.character("Horse 4").fate) == ("0111", None)
    assert "Horse 4" in game.questions()[0].prompt
    assert "ride" in game.answer(choice="dead")
    assert (game.character("Horse 4").fate, ha_left(game)) == ("dead", "0 of 4")
    with pytest.raises(Denied, match=r"4 horses.* 3"):
        go_by(game, "mounted")


def test_veer(new_game):
    veered, straight = (expedition(new_game, PLAINS, "0302", gear="compass", survival=5) for _ in range(2))
    assert fail_to_navigate(veered, "0303", "0402", face=11) == ["delay", "0202", "0402", "encounter"]
    assert {"Survival: +5", "No landmark: -2", "Navigate, DC 15"} <= {*veered.sums()}
    assert veered.rolled("navigate") == [[11]]
    assert any("1d20+3" in line for line in veered.sums())
    straight.do("travel", to="0303", faces=[12])

    assert (veered.now().group.place, veered.now().group.believes) == ("0402", "0303")
    assert veered.sent_without_ids("Ash") == straight.sent_without_ids("Ash")


def test_stacking(new_game):
    game = expedition(new_game, lane("plains"))
    game.do("activity", who="Birch", activity="scout_ahead")
    game.do("set", name="encounter_dc", value=15)
    camp(game, faces=[15, 15, 1], Ash="fortify")
    assert card_readouts(game, "encounter")["Dock's initiative"] == "Perception +2"
    fortified, scouted = [each for each in game.sums() if each.startswith("Dock's initiative")][1:]
    assert ("fortified" in fortified, numbers(fortified), "not counted" in fortified) == (True, [2], False)
    assert ("Scout Ahead" in scouted, numbers(scouted), "not counted" in scouted) == (True, [2], True)
