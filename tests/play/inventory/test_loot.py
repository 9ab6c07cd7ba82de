import pytest

from wending.engine.model.item import money
from wending.engine.rules.command import Denied
from wending.procedures.supplies.loot_text import read_loot
from wending.procedures.supplies.money import coppers


@pytest.mark.parametrize(
    ("text", "things"),
    [
        ("340 gp, silver idol", [("coins", 34000), ("silver idol", 1)]),
        ("1,200GP; 5 silver pieces\r\n\r\n3 Rations", [("coins", 120000), ("coins", 50), ("ration", 3)]),
        ("3 silver rings, 50 ft rope, and a torch", [("silver rings", 3), ("50 ft rope", 1), ("torch", 1)]),
        ("potion (red, heals 2d4), 2x ruby", [("potion (red, heals 2d4)", 1), ("ruby", 2)]),
        ("2d6x10 gp, d4 opals", [("coins", 700), ("opals", 7)]),
    ],
)
def test_loot_as_it_is_typed(text, things):
    assert [(item.name, item.count) for item in read_loot(text, lambda _: 7)] == things


def test_a_note_runs_to_the_end_of_its_line():
    assert [item.gm_note for item in read_loot("5 gp, idol | cursed, and fake\nrope", int)] == [
        "",
        "cursed, and fake",
        "",
    ]


def test_money_reads_back():
    assert [coppers(money(amount)) for amount in (0, 7, 123456)] == [0, 7, 123456]
    assert coppers("2.5 gp") == 250
    for unclear in ("12", "1.200 gp", "-3 gp", "0.5 cp"):
        with pytest.raises(Denied, match=unclear):
            coppers(unclear)


def test_loot_is_given_and_split_and_its_notes_stay_with_the_gm(new_game):
    game = new_game(party=["Ash", "Birch", "Cedar"])
    game.do("add-follower", name="Porter")
    game.do("loot", text="1 gp, idol | zanzibar")
    game.do("split")
    game.do("give", by="Ash", item="idol", to="Porter")
    assert (game.pack(), game.pack("Birch")["coins"], game.pack("Porter")) == ({"coins": 1}, 33, {"idol": 1})
    assert "zanzibar" in str(game.look("packs"))
    assert "idol" in str(game.look("packs", by="Ash"))
    assert "zanzibar" not in str(game.look("packs", by="Ash"))


def test_a_player_cannot_take_from_another(game):
    game.do("loot", text="idol", to="Birch")
    with pytest.raises(Denied, match="No such thing is in reach"):
        game.do("give", by="Ash", item="idol", to="Ash")


def test_a_cache_can_be_opened_only_where_it_lies(game):
    game.do("loot", text="50 gp")
    game.do("cache", by="Ash", item="coins", amount="20 gp")
    game.do("use-up", item="coins")
    game.do("travel", to="0102")
    with pytest.raises(Denied, match="in reach"):
        game.do("give", item="coins", to="Ash")
    game.do("travel", to="0101")
    game.do("give", by="Birch", item="coins", to="Birch")
    assert game.pack("Birch")["coins"] == 2000


def test_more_than_there_is_cannot_be_taken(game):
    with pytest.raises(Denied, match="only 7 rations"):
        game.do("give", by="Ash", item="ration", amount="8", to="Birch")
