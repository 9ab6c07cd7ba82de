"""What a group makes of a zone map, and how it finds its way."""

import pytest

from tests.support.games.zones import site, sketch
from tests.support.panels import offered
from wending.engine.rules.command import Denied

LOOP = "Gate - Hall - Crypt\nGate -door- Well - Crypt"


def test_two_exits_are_not_known_to_meet_until_they_have_been_there(new_game):
    game = site(new_game, LOOP)
    for to in ("Way 1 from Gate", "Gate", "Door 1 from Gate"):
        game.do("travel", to=to, by="Ash")
    assert list(sketch(game))[2:] == ["Hall - Way 1 from Hall", "Well - Way 1 from Well"]
    assert "Crypt" not in game.sent("Ash")
    game.do("travel", to="Way 1 from Well", by="Ash")
    assert sorted(sketch(game)) == ["Gate - Hall", "Gate - Well", "Hall - Crypt", "Well - Crypt"]


def test_a_zone_not_entered_is_refused_like_one_that_does_not_exist(new_game):
    game = site(new_game, LOOP)
    for name in ("Hall", "Moon"):
        with pytest.raises(Denied, match=f"“{name}” is not a zone of Site"):
            game.do("travel", to=name, by="Ash")


def test_the_gm_is_shown_a_proposal_by_the_zones_true_name(new_game):
    game = site(new_game, LOOP)
    game.send("travel", to="Door 1 from Gate", by="Birch")
    assert game.questions()[0].offer.args["to"] == "Well"


def test_the_gm_takes_them_by_the_way_that_they_know(new_game):
    game = site(new_game, "A - B - C - D\nA - Short cut - Other cut - D\nA - X")
    for to in ("B", "C", "D"):
        game.do("travel", to=to)
    assert game.preview("travel", to="X").route == ["D", "C", "B", "A", "X"]


def test_a_one_way_link_is_no_exit_from_its_far_end_until_the_gm_makes_it_one(new_game):
    game = site(new_game, "Top -> Pit\nLedge -> Top")
    assert sketch(game) == {"Top - Way 1 from Top": "open"}
    game.do("travel", to="Pit")
    assert sketch(game) == {"Top > Pit": "open"}
    with pytest.raises(Denied, match="No way that they know of"):
        game.do("travel", to="Top", by="Ash")
    game.do("edit-link", at="Top", to="Pit", one_way=False)
    game.do("travel", to="Top", by="Ash")
    assert game.at == "Top"


def test_a_secret_link_does_not_say_where_it_leads(new_game):
    game = site(new_game, "A - B - C\nA -secret- C")
    game.do("travel", to="C")
    assert list(sketch(game)) == ["A - B", "B - C"]
    assert "Reveal" in offered(game, "place", "C")
    game.do("reveal-link", at="A", to="C")
    assert sketch(game)["C - Door 1 from C"] == "secret"
    game.do("travel", to="Door 1 from C", by="Ash")
    assert (game.at, sketch(game)["A - C"]) == ("A", "secret")


def test_a_lock_is_learnt_by_trying_and_the_gm_can_overrule_it(new_game):
    game = site(new_game, "Gate -locked- Vault")
    assert sketch(game) == {"Gate - Door 1 from Gate": "door"}
    game.do("travel", to="Door 1 from Gate", by="Ash")
    assert (game.at, game.interrupted) == ("Gate", True)
    assert sketch(game) == {"Gate - Door 1 from Gate": "locked"}
    assert "Vault" not in game.sent("Ash")
    with pytest.raises(Denied, match="A locked door") as refused:
        game.do("travel", to="Vault")
    game.do("travel", to="Vault", waive=[refused.value.refusal.rule])
    assert game.at == "Vault"


def test_a_forgotten_zone_is_again_an_exit(new_game):
    game = site(new_game)
    game.do("stock", what="treasure", name="Urn", at="B")
    game.do("travel", to="C")
    game.do("brush", at=["B"], fog="unknown")
    assert sorted(sketch(game)) == ["A - Way 1 from A", "C - Way 1 from C", "C - Way 2 from C"]
    assert game.found("Ash") == []


def test_a_link_removed_behind_them_is_found_gone_on_coming_back(new_game):
    game = site(new_game)
    game.do("travel", to="C")
    game.do("edit-link", at="A", to="B", kind="gone")
    assert "A - B" in sketch(game)
    game.do("travel", to="A", by="Ash")
    assert game.at == "B"
    assert "A - B" not in sketch(game)


def test_an_exit_that_the_gm_turns_round_is_rubbed_out(new_game):
    game = site(new_game)
    game.do("edit-link", at="B", to="A", one_way=True)
    assert sketch(game) == {}


def test_editing_a_link_keeps_what_was_not_named(new_game):
    game = site(new_game, "A -soundproof-> B")
    game.do("edit-link", at="B", to="A", kind="door")
    [link] = game.scene.land.links
    assert (link.a, link.kind, link.one_way, link.soundproof) == ("A", "door", True, True)


def test_a_pin_beyond_an_exit_is_in_the_zone_once_they_get_there(new_game):
    game = site(new_game)
    game.do("pin", at="Way 1 from A", text="Growling", by="Ash")
    game.do("travel", to="B")
    assert [card.title for card in game.look("place", "B", by="Ash").cards] == ["Growling"]


def test_in_the_dark_they_find_only_the_exits(new_game):
    game = site(new_game, "A - B (dark) - C")
    game.do("stock", name="Ghoul", at="B")
    game.do("stock", what="treasure", name="Urn", at="B")
    game.do("travel", to="B")
    assert (game.found("Ash"), len(sketch(game))) == ([], 2)
    game.do("light", who="Ash")
    assert game.found("Birch") == ["Ghoul", "Urn"]


@pytest.mark.parametrize("book", ["zones", "kleptonomicon"])
def test_going_in_and_out_from_a_hex(new_game, book):
    game = new_game(rules=("zones", "kleptonomicon"))
    game.do("lead", who="Ash")
    game.do("zone-map", name="Tomb", text="Porch (dark) - Nave", entrance="0101", book=book)
    assert "Porch" not in game.sent("Ash")
    game.do("enter", by="Ash", **offered(game, "place", "0101", by="Ash")["Go in"].args)
    game.do("travel", to="Way 1 from Porch", by="Ash")
    with pytest.raises(Denied, match="must first get to Way out"):
        game.do("enter", feature="Way out", by="Ash")
    game.do("travel", to="Porch", by="Ash")
    game.do("enter", feature="Way out", by="Ash")
    assert game.seconds == {"zones": 600, "kleptonomicon": 120}[book]
    game.do("travel", to="0102", by="Ash")
    assert game.at == "0102"
