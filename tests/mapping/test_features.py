import pytest

from wending.engine.rules.command import Denied


def test_obvious_is_found_on_arrival_hidden_by_a_search_and_secret_by_the_gms_word(game):
    for visibility in ("obvious", "hidden", "secret"):
        game.do("new-place", name=visibility, at="0102", visibility=visibility)
    assert game.found("Ash") == []
    game.do("travel", to="0102")
    assert game.found("Ash") == ["obvious"]
    game.do("search")
    assert game.found("Ash") == ["hidden", "obvious"]
    game.do("reveal", feature="secret")
    game.do("conceal", feature="obvious")
    assert game.found("Ash") == ["hidden", "secret"]


def test_a_label_is_the_gms_until_they_tell_it(new_game):
    game = new_game('0101 plains town "Zanzibar"')
    assert (game.found("Ash"), "Zanzibar" in game.sent("Ash")) == (["Town"], False)
    game.do("reveal", feature="Town", true_name=True)
    assert game.found("Ash") == ["Zanzibar"]


def test_a_place_stays_as_last_seen(game):
    game.do("new-place", name="Mill")
    game.do("travel", to="0103")
    game.do("edit-feature", feature="Mill", name="Ashes")
    game.do("brush", at="0101", terrain="desert")
    assert (game.found("Ash"), game.look("place", "0101", "Ash").title) == (["Mill"], "0101, plains")
    game.do("travel", to="0101")
    assert (game.found("Ash"), game.look("place", "0101", "Ash").title) == (["Ashes"], "0101, desert")


def test_a_player_takes_out_only_the_groups_pins(game):
    game.do("pin", by="Ash", at="4040", text="Dragon?")
    game.do("new-place", name="Mill")
    assert game.found("Birch") == ["Dragon?", "Mill"]
    game.do("unpin", by="Birch", feature="Dragon?")
    with pytest.raises(Denied, match="not one of the group's pins"):
        game.do("unpin", by="Birch", feature="Mill")
    assert game.found("Ash") == ["Mill"]
