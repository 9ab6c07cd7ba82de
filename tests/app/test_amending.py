"""Correcting the past."""

from dataclasses import replace as redone

import pytest
from msgspec.structs import replace

from tests.support.amending import Amending, last_entry
from tests.support.game import numbers
from tests.support.games.mastery_site import delve
from tests.support.games.zones import site
from wending.app.amending import replay as replaying
from wending.app.amending.amendment import Forgotten
from wending.app.files import command
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.views.feed import Feed
from wending.views.log import log_line
from wending.views.previews.amend_form import amend_form

RIBS = 6


def log(game, by=None):
    return [log_line(told).text for told in game.viewpoint(by).log]


def shifts(way):
    return {(each.who, each.about): (each.before, each.after) for each in way.shifts}


@pytest.fixture
def fallen(new_game):
    """Ash fell 20 ft onto stone and broke ribs. Since then, Birch has found a ring and an hour has passed."""
    game = delve(new_game)
    game.do("edit-character", who="Ash", max_hp=30, hp=30)
    game.do("fall", who="Ash", height_ft=20, faces=(3, 3, 9, RIBS))
    game.fall = last_entry(game)
    game.do("edit-character", who="Birch", torches=9)
    game.do("add-time", hours=1)
    assert (game.character("Ash").hp, len(game.character("Ash").conditions)) == (21, 1)
    return game


@pytest.mark.parametrize("way", [Amending.recalculate, Amending.adjust])
def test_a_fall_onto_sand_gives_back_the_health_and_keeps_what_came_after(fallen, way):
    amending = Amending(fallen, fallen.fall, args={"ground": "soft"})
    for each in amending.preview.recalculate, amending.preview.adjust:
        assert shifts(each) == {("Ash", "Health"): ("21 of 30", "30 of 30"), ("Ash", "Condition"): ("Ribs broken", "")}
    assert any(numbers(line) == [9, 21] for line in amending.preview.seen)  # The damage, and the health that it left.
    way(amending)
    ash = fallen.campaign.state.knows(fallen.id("Birch")).characters[fallen.id("Ash")]
    assert (ash.hp, ash.conditions, fallen.pack("Birch")["torch"], fallen.hours) == (30, (), 9, 1)
    assert any("9 damage" in line for line in log(fallen, "Ash")) == (way is Amending.adjust)


@pytest.mark.parametrize("way", [Amending.recalculate, Amending.adjust])
def test_an_amendment_is_undone_and_redone_and_survives_a_restart(fallen, way):
    def seen():
        return fallen.campaign.state, log(fallen), log(fallen, "Ash")

    before = seen()
    way(Amending(fallen, fallen.fall, args={"ground": "soft"}))
    after = seen()
    for step, wanted in (fallen.undo, before), (fallen.redo, after):
        step()
        assert seen() == wanted
        fallen.restart()
        assert seen() == wanted


def test_entries_keep_their_numbers_and_an_amendment_can_be_amended_over(fallen):
    before, first = [told.number for told in fallen.viewpoint().log], fallen.campaign.state
    Amending(fallen, fallen.fall, args={"ground": "soft"}).recalculate()
    Amending(fallen, fallen.fall, args={"height_ft": 40}).recalculate()
    assert [told.number for told in fallen.viewpoint().log] == [*before, before[-1] + 1, before[-1] + 2]
    assert fallen.character("Ash").hp < 30
    with pytest.raises(Denied, match="only notes an amendment"):
        Amending(fallen, last_entry(fallen), strike=True)
    fallen.undo()
    fallen.undo()
    fallen.restart()
    assert fallen.campaign.state == first


def test_a_die_and_a_ruling_can_be_changed(fallen):
    landing, damage, _, harm = Amending(fallen, fallen.fall).preview.answers
    assert ([field.value for field in landing.fields], harm.fields[0].value) == ([3, 3], 9)
    by_die = Amending(fallen, fallen.fall, answers={damage.id: {damage.fields[0].name: 2}})
    by_ruling = Amending(fallen, fallen.fall, answers={harm.id: {"amount": 4}})
    assert [shifts(each.preview.recalculate)["Ash", "Health"][1] for each in (by_die, by_ruling)] == [
        "28 of 30",
        "26 of 30",
    ]
    with pytest.raises(Denied, match="has no face 13"):
        Amending(fallen, fallen.fall, answers={damage.id: {damage.fields[0].name: 13}})


def test_harm_that_the_gm_ignored_stays_ignored_when_its_amount_changes(new_game):
    game = delve(new_game)
    game.send("fall", who="Ash", height_ft=15)
    game.answer(3, 3)
    game.answer(choice="ignore")
    Amending(game, last_entry(game), args={"height_ft": 17.5}).recalculate()
    assert game.character("Ash").hp == game.character("Ash").max_hp


def test_adjusting_adds_to_health_that_has_changed_since(fallen):
    fallen.do("edit-character", who="Ash", hp=5)
    amending = Amending(fallen, fallen.fall, args={"ground": "soft"})
    assert ("Ash", "Health") not in shifts(amending.preview.recalculate)
    books = fallen.campaign.books
    fallen.campaign.books = books | {
        "mastery": redone(books["mastery"], text=replace(books["mastery"].text, version=99))
    }
    amending = Amending(fallen, fallen.fall, args={"ground": "soft"})
    assert "another version of Mastery" in amending.preview.recalculate.refusal
    with pytest.raises(Denied, match="only be adjusted from now"):
        amending.recalculate()
    amending.adjust()
    assert (fallen.character("Ash").hp, fallen.character("Ash").conditions) == (14, ())


def test_past_the_limit_only_adjusting_is_offered(fallen, monkeypatch):
    monkeypatch.setattr(replaying, "FURTHEST_BACK", 2)
    preview = Amending(fallen, fallen.fall, args={"ground": "soft"}).preview
    assert "2 entries back" in preview.recalculate.refusal
    assert shifts(preview.adjust)["Ash", "Health"] == ("21 of 30", "30 of 30")


@pytest.mark.parametrize("way", [Amending.recalculate, Amending.adjust])
def test_a_forgotten_fact_slows_every_move_since(new_game, way):
    game = new_game()
    game.do("travel", to="0102")
    first = last_entry(game)
    game.do("travel", to="0103")
    assert game.hours == 3
    way(Amending(game, first, before=Forgotten("edit-character", {"who": "Ash", "overloaded": True})))
    assert (game.at, game.hours, game.now("Birch").group.members[0].readouts[-1].text) == ("0103", 5, "Overloaded")


def test_any_line_of_a_journey_amends_the_whole_of_it_with_each_hex_keeping_its_dice(new_game):
    game = new_game()
    game.do("travel", to="0103", faces=(2, 3, 4, 5))
    amending = Amending(game, last_entry(game), args={"pace": "cautious"})
    assert [row.fields[0].value for row in amending.preview.answers] == [2, 4]
    amending.recalculate()
    assert (game.at, game.hours) == ("0103", 6)


def test_taking_away_the_encounter_that_stopped_a_journey_lets_it_go_on(new_game):
    game = new_game()
    game.do("travel", to="0103", faces=(1, 1))
    assert game.at == "0102"
    row = Amending(game, last_entry(game)).preview.answers[0]
    amending = Amending(game, last_entry(game), answers={row.id: {field.name: 6 for field in row.fields}})
    assert "new" in amending.preview.answers[-1].note
    amending.recalculate()
    assert game.at == "0103"


def test_striking_lists_what_no_longer_works_and_what_was_seen(new_game):
    game = new_game()
    game.do("add-character", name="Cedar")
    joined = last_entry(game)
    game.do("edit-character", who="Cedar", hp=3)
    game.do("travel", to="0104")
    moved = last_entry(game)
    preview = Amending(game, joined, strike=True).preview
    [broken] = preview.broken
    assert (numbers(broken.before), "“Cedar”" in broken.refusal.reason) == ([3], True)
    assert "only recalculating" in preview.adjust.refusal
    amending = Amending(game, moved, strike=True)
    assert any(line.startswith("On land: ") and "0104" in line for line in amending.preview.seen)
    amending.recalculate()
    assert (game.at, game.hours, "0104" in game.known("Ash")) == ("0101", 0, False)


def test_a_later_act_that_is_now_refused_can_be_overruled(new_game):
    game = new_game()
    game.do("board")
    boarded = last_entry(game)
    game.do("travel", to="0201")
    (broken,) = Amending(game, boarded, strike=True).preview.broken
    amending = Amending(game, boarded, strike=True, waive={broken.key: (broken.refusal.rule,)})
    assert amending.preview.broken == []
    amending.recalculate()
    assert game.at == "0201"


def test_a_journey_that_waits_or_was_cancelled_stays_where_it_stopped(new_game):
    game = new_game()
    game.do("note", text="Rain later")
    noted = last_entry(game)
    game.campaign.set_switches(replace(game.campaign.switches, real_dice=True))
    game.send("travel", to="0104")
    game.answer(6, 6)
    with pytest.raises(Denied, match="Answer or cancel it first"):
        Amending(game, last_entry(game), strike=True).recalculate()
    Amending(game, noted, args={"text": "Snow later"}).recalculate()
    assert game.at == "0102"
    game.answer(6, 6)
    game.campaign.cancel(game.campaign.waiting[0].command.key, None)
    amending = Amending(game, noted, args={"text": "Hail later"})
    amending.recalculate()
    assert (game.at, amending.preview.broken, game.campaign.waiting) == ("0103", [], [])


def test_amending_a_secret_sends_players_nothing(new_game):
    game = new_game()
    game.do("note", text="The mill is haunted")
    noted = last_entry(game)
    game.do("travel", to="0102")
    feed = Feed()
    feed.update(game.viewpoint("Ash"))
    Amending(game, noted, args={"text": "The mill is empty"}).recalculate()
    assert feed.update(game.viewpoint("Ash")) is None
    Amending(game, noted + 1, args={"pace": "cautious"}).recalculate()
    assert feed.update(game.viewpoint("Ash")).fresh
    assert "corrected" in log(game, "Ash")[-1]


@pytest.mark.parametrize(
    ("entry", "changes", "cause"),
    [
        (1, {"strike": True}, "beginning cannot be amended"),
        (999, {"strike": True}, "no entry 999"),
        (None, {"args": {"pace": "backwards"}}, "must be one of"),
        (None, {"args": {"speed": 3}}, "no “speed” here"),
        (None, {}, "Say what to change"),
    ],
)
def test_a_bad_amendment_names_its_cause_and_changes_nothing(new_game, entry, changes, cause):
    game = new_game()
    game.do("travel", to="0102")
    before = game.campaign.state
    with pytest.raises(Denied, match=cause):
        Amending(game, entry or last_entry(game), **changes).recalculate()
    assert game.campaign.state is before


def test_the_form_holds_what_was_sent_and_shows_no_ids(new_game):
    game = new_game()
    then = Scene(game.books, game.campaign.state)
    travel = amend_form(then, command("travel", {"to": "0103", "pace": "cautious"}), "").offer
    assert {"to": "0103", "pace": "cautious"}.items() <= {field.name: field.value for field in travel.fields}.items()
    who, *_ = (
        field
        for field in amend_form(then, command("condition", {"who": game.id("Ash"), "name": "Wet"}), "").offer.fields
        if field.name == "who"
    )
    assert [option.label for option in who.options] == ["Ash", "Birch"]
    assert [row.label for row in amend_form(then, command("camp", {}), "").offer.rows] == ["Ash", "Birch"]


def test_striking_a_split_warns_only_of_what_players_would_lose(new_game):
    game = new_game()
    game.do("travel", to="0104")
    said = game.do("split-group", who=["Birch"])
    seen = Amending(game, last_entry(game), strike=True).preview.seen
    assert seen == [f"“{said}”"]


def test_coin_is_compared_in_the_words_for_money(new_game):
    game = new_game()
    game.do("purse", who="Ash", coin="12 gp 5 sp")
    preview = Amending(game, last_entry(game), args={"coin": "3 gp"}).preview
    assert shifts(preview.recalculate) == {("Ash", "Pack: coins"): ("12 gp 5 sp", "3 gp")}


def test_what_no_longer_works_names_what_would_be_missing(new_game):
    game = new_game()
    game.do("add-character", name="Cedar")
    joined = last_entry(game)
    game.do("edit-character", who=game.id("Cedar"), hp=3)
    [broken] = Amending(game, joined, strike=True).preview.broken
    assert "“Cedar”" in broken.refusal.reason


def test_what_no_longer_works_names_what_has_ended_since(new_game):
    game = new_game()
    game.do("split-group", who=["Birch"], name="Scouts")
    split = last_entry(game)
    game.do("rejoin", group=game.world.group_of(game.id("Birch")).id)
    [broken] = Amending(game, split, strike=True).preview.broken
    assert "“Scouts”" in broken.refusal.reason


def test_the_form_offers_the_choice_that_was_made(new_game):
    game = site(new_game)
    fields = amend_form(game.scene, command("work", {"task": "search", "on": ""}), "").offer.fields
    assert "search" in [option.value for field in fields if field.name == "task" for option in field.options]


def test_a_map_or_a_table_that_would_change_is_listed(new_game):
    game = new_game()
    game.do("paint-land", at=["0104"], terrain="swamp")
    painted = Amending(game, last_entry(game), strike=True).preview
    assert shifts(painted.recalculate) == {("land", "Map"): ("as it is", "redrawn")}
    assert "redraws a map" in painted.adjust.refusal
    game.do("table", name="Omens", text="a crow")
    assert shifts(Amending(game, last_entry(game), strike=True).preview.recalculate) == {
        ("Omens", "Table"): ("as it is", "")
    }
