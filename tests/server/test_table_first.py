"""Slow work stays out of the table's way, and comes to the same result."""

import asyncio
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from tests.support.maps.painted import saved
from tests.support.server.served import PATIENCE, known_hexes
from wending.app.files import command
from wending.content.maps.draft import HexMapDraft
from wending.engine.rules.command import Denied
from wending.maps.hex.grid import HexGrid, label_of
from wending.maps.hex.map import Hex
from wending.right_of_way import RightOfWay
from wending.server import table_first
from wending.server.served_campaign import Drafting

PLAIN = {(x, y): Hex("plains") for x in range(90) for y in range(90)}


@pytest.fixture
def game(new_game):
    """A group at 0101 of a plain that has 36 chunks."""
    game = new_game(encounter_dice=0)
    game.campaign.act(
        command("add-map", {"draft": HexMapDraft("Plain", HexGrid(), (*PLAIN.items(),)), "start": "0101"})
    )
    return game


def place_of(campaign):
    [group] = campaign.state.world.groups.values()
    return group.place.label


def worked_out(campaign, to):
    return asyncio.run(table_first.worked_out(campaign, command("travel", {"to": to}), ()))


def overtake(monkeypatch, campaign, times):
    """Have a character join while each of the first so many tries is under way."""
    names = [f"Latecomer {number}" for number in range(times)]

    async def to_thread(work, *args):
        result = work(*args)
        if names:
            campaign.act(command("add-character", {"name": names.pop()}))
        return result

    monkeypatch.setattr(table_first, "to_thread", to_thread)


def test_only_a_far_journey_is_worked_out_apart_and_nothing_changes_until_it_is_settled(game):
    assert worked_out(game.campaign, "0103") is None
    batch = worked_out(game.campaign, "0114")
    assert place_of(game.campaign) == "0101"
    game.campaign.settle(batch)
    assert place_of(game.campaign) == "0114"


def test_a_journey_that_play_overtakes_is_worked_out_again_and_loses_nothing(game, monkeypatch):
    overtake(monkeypatch, game.campaign, 1)
    game.campaign.settle(worked_out(game.campaign, "0114"))
    assert place_of(game.campaign) == "0114"
    assert "Latecomer 0" in {each.name for each in game.campaign.state.world.characters.values()}


def test_one_that_is_always_overtaken_is_left_to_the_serving_thread(game, monkeypatch):
    overtake(monkeypatch, game.campaign, table_first.TRIES)
    assert worked_out(game.campaign, "0114") is None


def test_a_far_journey_is_refused_as_any_other(game):
    with pytest.raises(Denied, match="There is no hex 900"):
        worked_out(game.campaign, "900.900")


def test_a_players_undo_from_behind_a_secret_act_keeps_that_and_what_overtakes_it(game, monkeypatch):
    campaign, ash = game.campaign, next(iter(game.campaign.state.world.characters.values()))
    [edit] = campaign.act(command("edit-character", {"hp": ash.hp - 1}, ash.id))
    secrets = ["Later", "Sooner"]

    def hide():
        campaign.act(command("new-place", {"name": secrets.pop(), "at": "5050"}))

    async def to_thread(work):
        result = work()
        if secrets:
            hide()
        return result

    hide()
    monkeypatch.setattr(table_first, "to_thread", to_thread)
    strike = asyncio.run(table_first.unless_overtaken(campaign, lambda: campaign.striking(edit.act, ash.id)))
    assert strike is not None
    campaign.undo(edit.act, ash.id, strike=strike)
    assert campaign.state.world.characters[ash.id].hp == ash.hp
    assert {"Sooner", "Later"} <= {each.name for each in campaign.state.world.features.values()}


def test_a_large_map_comes_whole_in_parts_and_a_far_journey_on_it_is_one_act(game, serve):
    served = serve(game.path)
    assert known_hexes(served.view("gm")).keys() == set(map(label_of, PLAIN))
    served.act("travel", to="0114")
    now = served.view("gm")["now"]
    assert now["group"]["place"] == "0114"
    served.ask("undo", "gm", id=now["undo"]["act"])
    assert served.view("gm")["now"]["group"]["place"] == "0101"


def test_a_gm_can_ask_how_far_a_picture_has_been_cut(served, monkeypatch):
    note, asked = Drafting.note, []
    monkeypatch.setattr(Drafting, "note", lambda *args: (note(*args), asked.append(served.ask("drafting", "gm"))))
    content = b64encode(saved(Image.new("RGB", (100, 100)))).decode()
    alignment = {"shape": "flat", "columns": 2, "rows": 2, "first": (1, 1)}
    served.ask("import/picture", "gm", filename="land.png", content=content, alignment=alignment)
    assert asked == [{"work": "picture", "done": done, "total": 4} for done in (1, 2, 3, 4)]
    assert served.ask("drafting", "gm") is None


def test_other_threads_wait_for_the_right_of_way_and_its_holder_does_not():
    right = RightOfWay(lasts=10 * PATIENCE)
    give_up = right.take()
    right.give_way()
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(right.give_way)
        with pytest.raises(TimeoutError):
            waiting.result(0.05)
        give_up()
        waiting.result(PATIENCE)
    assert not right.is_taken


def test_a_right_of_way_that_is_never_given_up_lapses():
    right = RightOfWay(lasts=0)
    right.take()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(right.give_way).result(PATIENCE)
    assert not right.is_taken
