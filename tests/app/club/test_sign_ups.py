import pytest
from msgspec import json

from tests.support.games.board import NOW
from wending.app.club import sign_ups, standings
from wending.app.club.posting import DAY, LONGEST_TITLE
from wending.engine.rules.command import Denied

OPEN = ("open", ["Ash", "Birch"], ["Cedar", "Dock"])


def come_home(game):
    game.do("add-time", days=1)
    game.do("place", to="0101")


def test_dropping_out_gives_the_seat_to_the_first_who_waits_and_tells_them_alone(full):
    full.sign_up("Ash")
    assert full.lists() == OPEN
    full.drop_out("Ash")
    full.drop_out("Ash")
    assert full.lists() == ("open", ["Birch", "Cedar"], ["Dock"])
    assert (full.alerts("Cedar"), full.alerts("Dock")) == (["Cedar now has a seat on “Mine”."], [])
    full.game.restart()
    assert [each.moved_up for each in full.shown(by="Cedar").going] == [False, True]


def test_those_on_the_list_hear_of_fewer_seats_a_new_date_and_a_cancellation(full):
    full.edit(seats=1)
    full.edit(seats=1, starts=NOW + 2 * DAY)
    full.cancel()
    assert [len(full.alerts(name)) for name in ("Ash", "Birch", "Dock")] == [2, 3, 2]
    full.cancel(cancelled=False)
    assert full.lists() == ("open", ["Ash"], ["Birch", "Cedar", "Dock"])


def test_a_player_answers_only_for_their_own_and_signs_up_at_most_two(club):
    club.post()
    club.sign_up("Dock")
    player, id = club.poster("Ash", "Birch", "Cedar"), club.id("Mine")
    for change in (sign_ups.sign_up, sign_ups.drop_out):
        with pytest.raises(Denied):
            change(club.campaign, player, id, club.game.id("Dock"))
    club.sign_up("Ash", "Birch")
    with pytest.raises(Denied, match="at most 2"):
        sign_ups.sign_up(club.campaign, player, id, club.game.id("Cedar"))


def test_undoing_the_group_opens_the_expedition_again_and_a_late_retry_does_not_form_it(full):
    game = full.form()
    assert ([each.name for each in game.scene.members], full.lists()) == (
        ["Ash", "Birch"],
        ("out", ["Ash", "Birch"], []),
    )
    game.undo()
    sign_ups.form_group(full.campaign, full.id("Mine"), 0)
    assert full.lists() == OPEN
    game.redo()
    assert full.lists()[0] == "out"
    game.undo()
    full.drop_out("Ash")
    full.form()
    game.restart()
    assert full.lists() == ("out", ["Birch", "Cedar"], [])


def test_it_is_home_from_its_first_homecoming_until_that_is_undone(full):
    game = full.form()
    game.do("place", to="0106")
    come_home(game)
    outing = full.shown().outing
    assert (full.lists()[0], full.board().coming, outing) == ("home", [], game.viewpoint("Dock").outings[0].id)
    game.undo()
    assert full.lists()[0] == "out"
    game.redo()
    game.do("place", to="0103")
    come_home(game)
    assert (full.lists()[0], full.shown().outing) == ("home", outing)


def test_a_group_that_disbands_without_leaving_is_home_with_no_story(full):
    full.form().do("disband")
    assert (full.lists()[0], full.shown().outing) == ("home", None)


def test_a_group_that_joins_another_comes_home_with_it(full):
    full.post("Other")
    full.sign_up("Dock", title="Other")
    full.form().do("place", to="0103")
    game = full.form("Other")
    game.do("place", to="0103")
    game.do("rejoin", group="Mine")
    assert [full.lists(title)[0] for title in ("Mine", "Other")] == ["out", "out"]
    come_home(game.turn_to("Dock"))
    assert full.shown().outing == full.shown("Other").outing == game.viewpoint("Cedar").outings[0].id


def test_one_who_is_still_out_is_left_behind_for_the_next_who_waits(full):
    full.post("Other")
    full.sign_up("Ash", title="Other")
    full.form("Other").do("place", to="0103")
    assert [each.hindrance for by in (None, "Dock") for each in full.shown(by=by).going] == [
        "is out with Other",
        "",
        "",
        "",
    ]
    full.form()
    assert full.lists() == ("out", ["Birch", "Cedar"], [])


def test_the_dead_keep_their_seat_until_word_comes_home(full):
    def seen_at_home():
        return json.encode(full.board("Cedar")), full.campaign.standings.edition

    full.post("Other")
    full.sign_up("Ash", "Dock", title="Other")
    game = full.form("Other")
    game.do("place", to="0103")
    before = seen_at_home()
    game.do("part", who="Ash", fate="dead")
    assert (seen_at_home(), full.shown().going[0].hindrance) == (before, "is dead")
    come_home(game)
    assert (full.lists(), len(full.alerts("Cedar"))) == (("open", ["Birch", "Cedar"], ["Dock"]), 1)


def test_a_character_whose_joining_is_undone_leaves_the_list_until_it_is_redone(club):
    club.post()
    club.sign_up("Ash")
    game = club.form()
    club.post("Next")
    game.do("add-character", name="Elm")
    club.sign_up("Elm", "Birch", "Cedar", title="Next")
    game.undo()
    assert club.lists("Next") == ("open", ["Birch", "Cedar"], [])
    game.redo()
    assert club.lists("Next") == ("open", ["Elm", "Birch"], ["Cedar"])


def test_a_move_works_nothing_out_again_and_tells_no_screen_of_the_board(full, monkeypatch):
    game = full.form()
    edition = full.campaign.standings.edition
    monkeypatch.setattr(standings, "standing_of", None)
    game.do("travel", to="0102")
    assert full.campaign.standings.edition == edition


def test_the_longest_title_forms_a_group_even_if_that_name_is_taken(club):
    title = "M" * LONGEST_TITLE
    club.game.do("new-group", name=title)
    club.post(title)
    club.sign_up("Ash", title=title)
    sign_ups.form_group(club.campaign, club.id(title), 0)
    assert club.lists(title) == ("out", ["Ash"], [])
