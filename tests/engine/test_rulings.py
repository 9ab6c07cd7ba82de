"""Refusals, waivers, proposals and requests."""

import pytest

from tests.support.books import tides
from wending.engine.rules.command import Denied


def test_the_gm_can_waive_a_refusal_and_the_log_says_so(game):
    with pytest.raises(Denied, match="takes a boat") as denied:
        game.do("travel", to="0201")
    game.do("travel", to="0201", waive=[denied.value.refusal.rule])
    sums = [why for notice in game.viewpoint().log[-1].notices for why in notice.why]
    assert game.at == "0201"
    assert (sums[0].rule, sums[0].origin) == (denied.value.refusal.rule, "house")
    assert denied.value.refusal.reason in sums[0].text


def test_a_player_cannot_waive(game):
    game.do("lead", who="Ash")
    with pytest.raises(Denied, match="Only the GM can overrule"):
        game.do("travel", by="Ash", to="0201", waive=["common.terrain"])


@pytest.mark.parametrize(
    ("ruling", "hp"), [({"choice": "apply"}, 4), ({"choice": "apply", "amount": 1}, 9), ({"choice": "ignore"}, 10)]
)
def test_harm_is_applied_changed_or_ignored(game, ruling, hp):
    game.send("harm", who=["Ash"], dice="1d6")
    assert (game.character("Ash").hp, game.questions("Ash")) == (10, [])
    game.answer(**ruling)
    assert game.character("Ash").hp == hp


@pytest.mark.parametrize(("choice", "at"), [("apply", "0102"), ("ignore", "0101")])
def test_a_player_who_does_not_lead_proposes(game, choice, at):
    game.send("travel", by="Birch", to="0102", pace="cautious")
    [request] = game.questions()
    assert all(word in request.prompt for word in ("Birch", "0102", "cautious"))
    assert game.viewpoint("Ash").waiting == []
    game.answer(choice=choice)
    assert game.at == at
    assert ("turns down" in game.sent("Birch"), "turns down" in game.sent("Ash")) == (choice == "ignore", False)


def test_a_players_refusal_never_words_a_secret(new_game):
    def dig(table):
        for feature in table.world.features_at(table.place):
            raise Denied(f"{feature.name} is in the way.")

    game = new_game(rules=("zones", "tides"), books=tides.trial(dig, "player"))
    game.do("new-place", name="A vault", visibility="secret")
    with pytest.raises(Denied, match=r"^That cannot be done just now"):
        game.do("try", by="Ash")
    game.do("reveal", feature="A vault")
    with pytest.raises(Denied, match="A vault is in the way"):
        game.do("try", by="Ash")


@pytest.mark.parametrize(
    ("by", "action", "args", "complaint"),
    [
        (None, "fly", {}, "There is no action “fly”"),
        (None, "travel", {}, "Hex is needed"),
        (None, "travel", {"to": "0102", "speed": 2}, "There is no “speed” here"),
        (None, "travel", {"to": "0102", "pace": "brisk"}, "one of normal, cautious, reckless, not “brisk”"),
        (None, "travel", {"to": "0909"}, "There is no hex 0909"),
        (None, "rest", {"hours": 25}, "a whole number from 1 to 24, not “25”"),
        (None, "rest", {"hours": "many"}, "a whole number"),
        (None, "set", {"name": "search_hours", "value": "nan"}, "a number from 0 to 48"),
        (None, "add-character", {"name": " "}, "^Name cannot be blank"),
        (None, "roll", {"blind": "perhaps"}, "true or false"),
        (None, "leg", {"index": 0}, "That happens by itself"),
        ("Ash", "add-time", {"hours": 1}, "Only the GM can add time"),
        ("Ash", "travel", {"to": "0102", "no_path": False}, "Only the GM can set no path"),
        ("Ash", "edit-character", {"who": "Birch", "hp": 1}, "Birch is not yours to play"),
    ],
)
def test_a_bad_command_is_refused_plainly_and_changes_nothing(game, by, action, args, complaint):
    before = game.sent()
    with pytest.raises(Denied, match=complaint):
        game.send(action, by=by, **args)
    game.restart()
    assert game.sent() == before
