"""A faction's weekly turn, which is taken once whichever group gets there first."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support.amending import Amending, last_entry
from tests.support.games.factions import add_faction, complete_a_step, digests, faction, hex_at, progress
from wending.content.living.dated_dice import dated_throw
from wending.content.living.factions.steps import AddPlace, TakeHexes
from wending.content.living.factions.turn import TURN_DIE, marks_for
from wending.engine.model.calendar import DAY, HOUR
from wending.engine.rules.command import Denied
from wending.views.summary import summary

SIX_STEPS = "One\nTwo\nThree\nFour\nFive\nSix"


def a_league(game, name="The League", **more):
    game.do("faction", name=name, goal="Rule the ford", steps=SIX_STEPS, **more)


def test_turns_fall_at_dawn_on_days_8_and_15(game):
    a_league(game)
    game.do("add-time", days=6, hours=21, minutes=59)
    assert progress(game, "The League").turns == ()
    game.do("add-time", minutes=1)
    game.do("add-time", days=7)
    assert [each.day for each in progress(game, "The League").turns] == [8, 15]


def test_a_total_of_4_or_5_is_a_mark_and_6_is_two():
    assert [marks_for(total) for total in range(2, 9)] == [0, 0, 1, 1, 2, 2, 2]


def test_the_roll_adds_resources_less_the_rivals_and_shows_its_sum(game):
    a_league(game, "The Abbey", resources=1)
    a_league(game, resources=3, rival="The Abbey")
    game.do("add-time", days=7)
    face = dated_throw(TURN_DIE, faction(game, "The League").id, 8).total
    assert progress(game, "The League").turns[0].marks == marks_for(face + 2)
    assert any(f"d6 ({face}) + 3 for resources − 1 for The Abbey = {face + 2}" in each for each in game.sums())


def test_dated_dice_are_fair():
    faces = Counter(dated_throw(TURN_DIE, "a faction", day).total for day in range(3000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(430 < count < 570 for count in faces.values())


def test_two_groups_cause_the_same_turns_in_either_order(game):
    a_league(game, resources=2)
    game.do("split-group", who="Birch", name="Late")
    results = []
    for waits in ([("Ash", 30), ("Birch", 30)], [("Birch", 10), ("Ash", 16), ("Birch", 20), ("Ash", 14)]):
        for who, days in waits:
            game.turn_to(who).do("add-time", days=days)
        results.append(progress(game, "The League"))
        for _ in waits:
            game.undo()
    assert results[0] == results[1]
    assert [each.day for each in results[0].turns] == [8, 15, 22, 29]
    assert progress(game, "The League").turns == ()


def test_a_faction_made_by_a_group_that_is_behind_starts_from_the_latest_date(game):
    game.do("split-group", who="Birch", name="Late")
    game.turn_to("Ash").do("add-time", days=20)
    a_league(game.turn_to("Late"))
    game.do("add-time", days=27)
    assert [each.day for each in progress(game, "The League").turns] == [28]


def test_a_turn_asks_nobody_for_a_die(game):
    a_league(game)
    game.do("add-time", days=7)
    assert len(progress(game, "The League").turns) == 1
    assert [each for entry in game.entries for each in entry.answers] == []


def test_a_long_wait_runs_on_and_leaves_one_digest(game):
    a_league(game, resources=3)
    a_league(game, "The Abbey", resources=3)
    game.do("add-time", days=140)
    assert game.seconds == 140 * DAY
    assert [each.badge for each in digests(game)] == ["12 steps"]
    assert progress(game, "The League").turns[-1].day <= 1 + 18 * 7


@pytest.mark.parametrize(("label", "seconds"), [("0101", 7 * DAY - 2 * HOUR), ("0102", 10 * DAY)])
def test_a_step_halts_a_group_only_in_a_hex_that_it_touches(game, label, seconds):
    add_faction(game, TakeHexes((hex_at(game, label),)), resources=3)
    game.do("mark-faction", faction="The Red Hand", marks=2)
    game.do("add-time", days=10)
    assert game.seconds == seconds


def test_the_gms_preview_tells_of_a_halt_and_a_players_knows_of_no_faction(game):
    add_faction(game, TakeHexes((hex_at(game, "0101"),)), resources=3)
    game.do("mark-faction", faction="The Red Hand", marks=2)
    game.do("add-time", days=6, hours=21, minutes=30)
    assert "The Red Hand will stop this on day 8: Strike" in game.preview("travel", to="0103").warnings
    assert "Red Hand" not in repr(game.preview("travel", to="0103", by="Ash"))


@pytest.mark.parametrize("way", [Amending.recalculate, Amending.adjust])
def test_amending_a_wait_gives_the_turns_that_the_longer_wait_would_have(game, way):
    a_league(game, resources=2)
    game.do("add-time", days=30)
    in_one_go = progress(game, "The League")
    game.undo()
    game.do("add-time", days=8)
    way(Amending(game, last_entry(game), args={"days": 30}))
    assert progress(game, "The League") == in_one_go
    game.do("add-time", days=7)
    assert [each.day for each in progress(game, "The League").turns] == [8, 15, 22, 29, 36]


def test_a_stay_that_is_amended_to_start_sooner_still_stops_for_a_step_which_stays_applied(game):
    game.do("new-place", name="Oxley", at="0101", settlement=True)
    add_faction(game, TakeHexes((hex_at(game, "0101"),)), resources=3)
    game.do("mark-faction", faction="The Red Hand", marks=2)
    game.do("add-time", days=4)
    wait = last_entry(game)
    game.do("stay", days=8)
    game.do("apply-steps")
    game.do("travel-on")
    before = game.seconds
    Amending(game, wait, args={"days": 1}).recalculate()
    assert [each.ruling for each in progress(game).done] == ["applied"]
    assert game.seconds == before - 3 * DAY


def test_a_name_in_small_letters_opens_a_sentence_with_a_capital(game):
    add_faction(game, name="the Abbey")
    complete_a_step(game, "the Abbey")
    assert "The Abbey gains 3 marks." in repr(game.viewpoint().log[-1])


def test_a_faction_outlasts_the_map_of_its_seat(game):
    seat = hex_at(game, "0102")
    add_faction(game, TakeHexes((seat,)), AddPlace(seat, "A fort"), seat=seat, territory=(seat,))
    game.add_plan("..", "0,0")
    game.do("remove-map", map=seat.map)
    left = faction(game)
    assert (left.seat, left.territory, left.steps[0].effects) == (None, (), (TakeHexes(()),))
    complete_a_step(game)
    game.do("apply-steps")
    assert digests(game) == []


def test_spare_marks_count_towards_the_next_step(game):
    add_faction(game)
    game.do("mark-faction", faction="The Red Hand", marks=2)
    game.do("mark-faction", faction="The Red Hand", marks=2)
    assert (len(progress(game).done), progress(game).marks) == (1, 1)


def test_removing_a_mark_takes_back_a_step_until_it_is_applied(game):
    add_faction(game)
    complete_a_step(game)
    game.do("mark-faction", faction="The Red Hand", marks=-1)
    assert (progress(game).done, progress(game).marks, digests(game)) == ((), 2, [])
    game.do("mark-faction", faction="The Red Hand")
    game.do("apply-steps")
    with pytest.raises(Denied, match="0 marks to remove"):
        game.do("mark-faction", faction="The Red Hand", marks=-1)


def test_a_finished_faction_rests_until_it_is_given_another_step(game):
    add_faction(game)
    complete_a_step(game)
    complete_a_step(game)
    game.do("add-time", days=10)
    game.do("edit-faction", faction="The Red Hand", steps="Strike\nGloat\nStrike again")
    game.do("add-time", days=7)
    assert [each.day for each in progress(game).turns] == [18]


def test_a_completed_step_keeps_to_its_words_through_an_edit(game):
    add_faction(game, TakeHexes((hex_at(game, "0102"),)))
    complete_a_step(game)
    game.do("edit-faction", faction="The Red Hand", steps="Strike hard\nGloat")
    assert (len(progress(game).done), len(faction(game).steps[0].effects)) == (1, 1)
    with pytest.raises(Denied, match="must stay before"):
        game.do("edit-faction", faction="The Red Hand", steps="Gloat\nStrike hard")
    game.do("edit-faction", faction="The Red Hand", steps="Gloat\nRest")
    assert progress(game).done == ()


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"steps": "Only one"}, "from 2 to 6 steps"),
        ({"steps": SIX_STEPS + "\nSeven"}, "from 2 to 6 steps"),
        ({"resources": 4}, "from 0 to 3"),
        ({"rival": "Nobody"}, "no faction called"),
        ({"seat": "0909"}, "0909"),
        ({"name": "the red hand"}, "already a faction"),
    ],
)
def test_a_faction_that_cannot_be_played_is_refused(game, given, reason):
    add_faction(game)
    with pytest.raises(Denied, match=reason):
        game.do("faction", **{"name": "The League", "goal": "Rule", "steps": SIX_STEPS} | given)


def test_removing_a_faction_ends_its_turns_and_its_rivalry(game):
    add_faction(game)
    removed = faction(game)
    a_league(game, rival="The Red Hand")
    complete_a_step(game)
    game.do("remove-faction", faction="The Red Hand")
    assert (faction(game, "The League").rival, digests(game)) == ("", [])
    with pytest.raises(Denied, match="has been removed"):
        game.do("keep-faction", faction=replace(removed, goal="Return"))
    game.do("add-time", days=7)
    assert [(each["name"], each["turns"]) for each in summary(game.viewpoint())["factions"]] == [("The League", 1)]


def test_players_know_a_faction_only_by_their_standing(game):
    add_faction(game, resources=3)
    game.do("add-time", days=30)
    assert "Red Hand" not in game.sent("Ash")
    assert "factions" not in summary(game.viewpoint("Ash"))
    game.do("standing", faction="The Red Hand", standing="wary", known_as="The riders")
    game.do("standing", faction="The Red Hand", standing="hostile")
    [card] = [each for each in game.look("character", game.id("Ash"), "Ash").cards if each.id == "standing"]
    assert [(each.label, each.text) for each in card.readouts] == [("The riders", "Hostile")]
    known = repr(game.campaign.state.knows(game.id("Ash")))
    assert "Red Hand" not in known
    assert faction(game).id not in known
