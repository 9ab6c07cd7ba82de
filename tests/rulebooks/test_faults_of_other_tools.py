"""Things that go wrong in other tools at the table, and do not here."""

from dataclasses import replace

import pytest
from msgspec import json

from tests.support.game import LANE
from wending.app import files
from wending.app.viewpoints import tv_viewpoint
from wending.conformance.play import offers_in
from wending.conformance.screen import SimulatedScreen, fresh_load
from wending.engine.rules.command import Denied
from wending.views.shapes import GmSwitches
from wending.views.summary import summary

MEADOW = "\n".join(f"{column:02d}{row:02d} plains" for column in range(1, 8) for row in range(1, 8))


def panels(game, by, *labels):
    places = [game.look("place", label, by) for label in labels]
    return [
        *places,
        game.look("character", game.id("Ash"), by),
        *(game.look(s, by=by) for s in ("status", "packs", "camp")),
    ]


def test_unseen_terrain_changes_no_route_time_or_odds(new_game):
    open_land, bog = new_game(MEADOW), new_game(MEADOW)
    bog.do("brush", at=["0103", "0203", "0303"], terrain="water")
    bog.do("brush", at=["0104", "0105"], terrain="swamp")
    for goal in ("0102", "0103", "0105", "0707", "0909"):
        seen = open_land.preview("travel", by="Ash", to=goal)
        assert (seen.route[-1], bool(seen.chances)) == (goal, True)
        assert bog.preview("travel", by="Ash", to=goal) == seen
    assert bog.known("Ash") == open_land.known("Ash")
    assert bog.preview("travel", to="0105").route != open_land.preview("travel", to="0105").route


def test_a_word_in_every_secret_field_reaches_no_player(game):
    word = "xyzzy"
    game.do("terrain", name=word)
    game.do("set", name=f"base_hours.{word}", value=3)
    game.do("brush", at=["0108"], terrain=word)
    game.do("brush", at=["0101", "0102"], region=word)
    game.do("new-place", name="Mill", at="0102", gm_text=word)
    game.do("edit-feature", feature="Mill", gm_name=word)
    for visibility in ("hidden", "secret"):
        game.do("new-place", name=word, at="0102", visibility=visibility, text=word, gm_text=word)
    game.do("new-place", name=word, at="0103", text=word)
    game.do("note", text=word, at="0102")
    game.do("table", name=word, text=f"{word} | {word}", anywhere=True)
    game.do("loot", text=f"idol | {word}")
    game.do("remind", text=word, day=1, time="08:30")
    game.do("lead", who="Ash")
    said = [
        game.do("travel", by="Ash", to="0102", faces=[1, 1]),
        game.do("give", by="Ash", item="idol", to="Ash"),
    ]
    game.do("leave-encounter")
    game.do("roll", who=["Ash"], blind=True, dc=12)

    def everything(by):
        viewpoint = game.viewpoint(by)
        return fresh_load(viewpoint), summary(viewpoint), panels(game, by, "0102", "0103", "0108")

    players = (
        said,
        everything("Ash"),
        fresh_load(tv_viewpoint(game.campaign)),
        game.preview("travel", by="Ash", to="0108"),
    )
    assert game.found("Ash") == ["Mill"]
    assert word in json.encode(everything(None)).decode()
    assert word not in json.encode(players).decode().lower()


def test_a_member_who_was_away_from_the_table_has_all_that_the_group_found(game):
    game.do("new-place", name="Mill", at="0103")
    game.do("lead", who="Ash")
    game.do("travel", by="Ash", to="0104")
    game.restart()
    game.do("add-character", name="Cedar")
    assert game.known("Ash")["0105"] == "seen"
    for name in ("Birch", "Cedar"):
        assert (game.known(name), game.found(name)) == (game.known("Ash"), ["Mill"])


def test_the_gm_can_hide_a_hex_again(game):
    game.do("new-place", name="Mill", at="0103")
    game.do("travel", to="0104")
    phone = SimulatedScreen()
    phone.show(game.viewpoint("Ash"))
    game.do("brush", at=["0103"], fog="unknown")
    game.do("rest", hours=1)
    held = phone.show(game.viewpoint("Ash"))
    assert "0103" not in [each.label for chunk in held["chunks"] for each in chunk.hexes]
    assert ("0103" in game.known("Birch"), game.found("Birch"), held.get("markers")) == (False, [], None)


@pytest.mark.parametrize(("sight", "hexes"), [(0, 1), (1, 7), (2, 19)])
def test_sight_shows_the_terrain_of_neighbours_and_none_of_their_sites(new_game, sight, hexes):
    game = new_game(MEADOW, start=None, hex_sight=sight)
    game.do("new-place", name="Mill", at="0404")
    game.do("new-place", name="Tower", at="0405")
    game.do("place", to="0404")
    assert len(game.known("Ash")) == hexes
    assert [label for label, fog in game.known("Ash").items() if fog == "visited"] == ["0404"]
    assert game.found("Ash") == ["Mill"]


def test_undoing_a_move_restores_fog_food_torch_and_encounter_in_every_view(new_game):
    game = new_game(meals_a_day=1)
    game.do("table", name="Wilds", text="wolves", anywhere=True)
    game.do("add-time", hours=21, minutes=30)
    game.do("light", who="Ash")
    screens = [SimulatedScreen() for _ in range(4)]

    def views():
        viewpoints = (
            replace(game.viewpoint(), redo=None),
            game.viewpoint("Ash"),
            game.viewpoint("Birch"),
            tv_viewpoint(game.campaign),
        )
        return [screen.show(viewpoint) for screen, viewpoint in zip(screens, viewpoints, strict=True)]

    def facts():
        cards = [card.title for card in game.now().status.cards if card.id == "encounter"]
        return "0103" in game.known("Ash"), game.pack("Ash"), cards

    before = views()
    assert facts() == (False, {"ration": 7, "torch": 3}, [])
    game.do("travel", to="0102", faces=[1, 6])
    assert facts() == (True, {"ration": 6, "torch": 2}, ["wolves"])
    assert all(now != then for now, then in zip(views(), before, strict=True))
    game.undo()
    assert facts() == (False, {"ration": 7, "torch": 3}, [])
    assert views() == before
    assert "1 h left" in game.sent("Ash")


def test_a_rumour_is_pinned_on_an_unknown_hex_without_its_terrain(game):
    game.do("new-place", name="Barrow", at="0105", visibility="secret")
    game.do("reveal", feature="Barrow")
    game.do("pin", by="Ash", at="0104", text="Wolves, they say")
    held = fresh_load(game.viewpoint("Birch"))
    assert [(each.label, each.name) for each in held["markers"]] == [("0104", "Wolves, they say"), ("0105", "Barrow")]
    assert game.known("Birch") == {"0101": "visited", "0102": "seen", "0201": "seen"}
    assert [game.look("place", label, "Birch").title for label in ("0104", "0105")] == [
        "0104, unknown",
        "0105, unknown",
    ]
    assert "forest" not in game.sent("Birch")


def test_the_same_rest_sent_twice_eats_one_ration(new_game):
    game = new_game(meals_a_day=1)
    game.do("lead", who="Ash")
    game.do("add-time", hours=14)
    game.do("light", who="Ash")
    rest = files.command("rest", {"hours": 8}, game.id("Ash"))
    game.campaign.act(rest)
    assert game.campaign.act(rest) == []
    game.restart()
    assert game.campaign.act(rest) == []
    assert (game.time, game.pack("Ash")) == ("06:00", {"ration": 6, "torch": 2})


@pytest.mark.parametrize("pace", ["cautious", "normal", "reckless"])
@pytest.mark.parametrize("by", [None, "Ash"])
def test_with_no_surprise_a_journey_takes_exactly_what_its_preview_said(new_game, by, pace):
    shores = "".join(f"{column:02d}{row:02d} water\n" for column in (0, 2) for row in range(2, 9))
    game = new_game(LANE + shores, meals_a_day=1)
    game.do("lead", who="Ash")
    game.do("brush", at=[f"{column:02d}{row:02d}" for column in range(3) for row in range(9)], fog="seen")
    told, start = game.preview("travel", by=by, to="0108", pace=pace), game.scene.clock
    game.do("travel", by=by, to="0108", pace=pace)
    entries = game.campaign.history.acts[-1].entries
    eaten = 14 - game.pack("Ash")["ration"] - game.pack("Birch")["ration"]
    assert (game.at, game.scene.clock - start) == ("0108", told.seconds)
    assert [entry.place.label for entry in entries if entry.command.action == "camp"] == told.nights
    assert eaten == sum(int(each.text) for each in told.readouts if each.label == "Rations needed")
    assert told.nights or pace == "reckless"


def test_every_unavailable_action_says_why(game):
    game.do("edit-character", who="Ash", torches=0)
    refused = {each.action: each.refusal.reason for each in offers_in(panels(game, "Ash", "0101")) if each.refusal}
    assert refused.keys() == {"light", "split"}
    assert ("nothing left" in refused["light"], "coin" in refused["split"]) == (True, True)
    for action, reason in refused.items():
        with pytest.raises(Denied, match=reason):
            game.do(action, by="Ash")
    refusal = game.preview("travel", by="Ash", to="0201").refusal
    assert (refusal.rule, "boat" in refusal.reason) == ("common.terrain", True)
    game.campaign.set_switches(GmSwitches(frozen=True))
    reasons = {each.refusal and each.refusal.reason for each in offers_in(panels(game, "Ash", "0101", "0102"))}
    assert ["frozen" in reason for reason in reasons] == [True]
