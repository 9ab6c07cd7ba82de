import pytest

from tests.support.games.overland import rolls, strip
from tests.support.panels import offered
from wending.engine.rules.command import Denied


@pytest.fixture
def game(new_game):
    game = strip(new_game, "5e", "jjjj", party=("Ash", "Birch"))
    game.do("edit-character", who="Ash", survival=1, wisdom=0)
    game.do("edit-character", who="Birch", survival=4, wisdom=2)
    return game


def jobs(game):
    """What the party list says of each member's job."""
    return {
        member.name: [each.text for each in game.scene.widgets("member", member.id) if each.label == "Job"]
        for member in game.scene.members
    }


def test_a_player_takes_a_job_in_one_tap_and_reads_what_it_asks(game):
    tap = offered(game, "status", by="Birch")["Forager"]
    game.send(tap.action, by="Birch", **tap.args)
    [card] = game.look("status", by="Birch").cards
    assert {each.label: each.text for each in card.readouts} == {
        "Foraging": "Survival +4, once a day",
        "Success": "find 1d6 + Wisdom rations; find 1d6 + Wisdom water",
    }
    [others] = game.look("status", by="Ash").cards
    assert others.readouts[1].text == "Survival +1, once a day (Birch)"


def test_each_holder_is_asked_for_their_roll_and_the_navigator_is_not_told_the_result(game):
    game.send("job", by="Ash", job="Navigator")
    game.send("job", by="Birch", job="Forager")
    game.send("travel", to="0202")
    assert ([each.prompt for each in game.questions("Ash")], game.questions("Birch")) == (
        ["Ash: Navigation (Survival +1)"],
        [],
    )
    game.answer(14, by="Ash")
    game.answer(5, by="Birch")
    assert game.at == "0202"
    told = game.last_sums("Ash")
    assert "Foraging in jungle: DC 10" in told
    assert not [line for line in told if "Navigation" in line]


def test_a_job_that_nobody_takes_falls_to_the_best_and_waits_for_no_phone(game):
    assert jobs(game) == {"Ash": [], "Birch": ["Navigator, by default"]}
    game.send("travel", to="0202")
    assert (game.at, rolls(game), "Survival: +4" in game.sums()) == ("0202", ["Navigation"], True)


def test_one_switch_has_every_job_rolled_for_the_table(new_game):
    game = strip(new_game, "5e", party=("Ash", "Birch"))
    game.do("jobs", rows={game.id("Ash"): {"job": "Navigator"}, game.id("Birch"): {"job": "Forager"}})
    game.do("roll-for-players")
    game.send("travel", to="0202")
    assert (game.at, rolls(game)) == ("0202", ["Navigation", "Foraging"])


def test_a_job_for_one_changes_hands_and_a_shared_one_does_not(game):
    for job in ("Navigator", "Lookout"):
        game.do("job", who="Birch", job=job)
        game.do("job", who="Ash", job=job)
        assert jobs(game)["Ash"] == [job]
    assert jobs(game)["Birch"] == ["Navigator, by default", "Lookout"]
    game.do("jobs", rows={game.id("Ash"): {"job": "Navigator"}, game.id("Birch"): {"job": ""}})
    assert jobs(game) == {"Ash": ["Navigator"], "Birch": []}


def test_a_player_sets_only_their_own_job_and_only_one_that_there_is(game):
    with pytest.raises(Denied, match="not yours"):
        game.do("job", who="Birch", job="Forager", by="Ash")
    with pytest.raises(Denied, match="Navigator, Forager, Lookout"):
        game.do("job", job="Cook", by="Ash")


def test_a_jobs_cost_holds_while_someone_has_it(new_game):
    game = strip(new_game, "[[jobs]]\nname = 'Mapper'\nchanges = [{ what = 'allowance', times = '1/2' }]")
    game.do("job", who="Ash", job="Mapper")
    game.do("travel", to="0202")
    assert game.time == "13:20"
