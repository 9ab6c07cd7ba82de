"""Commands that wait beside the journal, while everyone else plays on."""

import pytest

from tests.support.books import tides
from tests.support.game import numbers
from wending.app.files import command
from wending.engine.rules.arguments import ActionSignature, NoArguments
from wending.engine.rules.command import Denied
from wending.views.shapes import GmSwitches


def test_a_groups_command_holds_the_group_and_nothing_else(game):
    game.campaign.set_switches(GmSwitches(real_dice=True))
    game.send("travel", to="0102")
    for action, args in (("rest", {}), ("roll", {"who": ["Ash"]})):
        with pytest.raises(Denied, match="That must wait"):
            game.send(action, **args)
    game.send("edit-character", by="Ash", overloaded=True)
    game.answer(3, 4)
    assert (game.at, game.hours) == ("0102", 2), "it ran again on the present world, where Ash is Overloaded"


def test_a_character_is_asked_for_one_command_at_a_time(game):
    game.send("roll", who=["Ash"])
    game.send("roll", who=["Birch"])
    with pytest.raises(Denied, match="That must wait"):
        game.send("roll", who=["Ash"])
    game.answer(7)
    assert game.rolled(game.id("Ash")) == [[7]]


def test_a_request_is_not_applied_over_an_open_roll(game):
    game.send("travel", by="Birch", to="0102")
    game.send("roll", who=["Ash"])
    with pytest.raises(Denied, match="That must wait"):
        game.answer(choice="apply")
    game.answer(7, by="Ash")
    game.answer(choice="apply")
    assert game.at == "0102"


def test_a_new_request_replaces_the_last_and_only_its_sender_withdraws_it(game):
    game.send("travel", by="Birch", to="0102")
    game.send("rest", by="Birch", hours=2)
    [wait] = game.viewpoint("Birch").waiting
    game.campaign.cancel(wait.id, game.id("Ash"))
    [request] = game.questions()
    assert ("rest" in request.prompt, numbers(request.prompt)) == (True, [2])
    game.campaign.cancel(wait.id, game.id("Birch"))
    assert game.questions() == []


def test_a_waiting_command_that_is_now_refused_ends_and_says_why(game):
    game.send("travel", by="Birch", to="0102")
    game.do("place", to="0102")
    [for_the_gm], [wait] = game.viewpoint().waiting, game.viewpoint("Birch").waiting
    [reason], [gms_reason] = wait.answered, for_the_gm.answered
    assert ("already at 0102" in reason, reason in gms_reason, game.viewpoint("Ash").waiting) == (True, True, [])
    game.campaign.cancel(wait.id, game.id("Birch"))
    assert game.campaign.waiting == []


def test_why_a_follow_up_ended_is_for_the_gm_alone(new_game):
    def dig(table):
        if table.command.follows:
            raise Denied("The vault is sealed.")
        table.then(ActionSignature("try", NoArguments))

    game = new_game(rules=("zones", "tides"), books=tides.trial(dig, "player"))
    game.send("try", by="Ash")
    assert ("vault" in game.sent(), game.viewpoint("Ash").waiting) == (True, [])


def test_a_question_is_about_the_world_that_a_later_command_left(game):
    game.campaign.set_switches(GmSwitches(real_dice=True))
    game.send("travel", by="Birch", to="0102")
    game.send("travel", to="0102")
    game.campaign.set_switches(GmSwitches(real_dice=False))
    assert (game.at, game.questions()) == ("0102", [])


def test_an_answer_counts_once_and_only_from_whom_it_was_asked(game):
    game.send("roll", who=["Ash"], dice="1d6!")
    [asked] = game.questions("Ash")
    game.campaign.answer(asked.id, game.id("Birch"), [1])
    game.campaign.answer(asked.id, game.id("Ash"), [6])
    game.campaign.answer(asked.id, game.id("Ash"), [6])
    assert (numbers(game.answer(2, by="Ash"))[0], game.rolled()) == (8, [[6, 2]])


def test_a_blind_die_explodes_without_the_player_being_asked_again(game):
    game.send("roll", who=["Ash"], dice="1d6!", blind=True)
    assert game.answer(by="Ash") == ""
    assert game.questions("Ash") == []
    assert "Ash rolls 78" in game.sent()


@pytest.mark.parametrize(("faces", "complaint"), [((7, 1), "A d6 has no face 7"), ((1,), "2, not 1")])
def test_bad_faces_are_refused_and_the_question_stays(game, faces, complaint):
    game.send("roll", who=["Ash"], dice="2d6")
    asked = game.questions("Ash")
    with pytest.raises(Denied, match=complaint):
        game.answer(*faces, by="Ash")
    assert game.questions("Ash") == asked


def test_freezing_stops_players_and_not_the_gm(game):
    game.campaign.set_switches(GmSwitches(frozen=True))
    game.restart()
    with pytest.raises(Denied, match="frozen"):
        game.send("light", by="Ash")
    assert game.send("light", who="Ash") == "Ash lights a torch."


def test_several_commands_are_done_together_or_not_at_all(game):
    before = game.sent()
    with pytest.raises(Denied):
        game.campaign.act(command("rest", {}), command("travel", {"to": "nowhere"}))
    assert game.sent() == before
