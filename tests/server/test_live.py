"""Keeping screens up to date, through dropped connections and a killed server."""

import json
import subprocess

import pytest

from tests.support.paths import WENDING
from tests.support.server.served import PATIENCE, known_hexes, program


@pytest.mark.slow
def test_an_acknowledged_move_survives_a_kill(file):
    with program("serve", file, "--port", "0") as first:
        first.seat("Ash")
        assert "0103" not in known_hexes(first.view("Ash"))
        first.act("travel", to="0102")
    with program("serve", file) as second:
        assert second.links == first.links
        fog = known_hexes(second.view(first.keys["Ash"]))
    assert (fog["0102"], fog["0103"]) == ("visited", "seen")


@pytest.mark.slow
def test_starting_twice_gives_the_running_one_and_scripts_may_only_read(serve, file):
    served = serve(file, public_url="https://far.test")

    def start(*words):
        return subprocess.Popen([*WENDING, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")

    before = file.read_bytes()
    again, act = start("serve", file, "--no-browser", "--json"), start("act", file, "travel", "to=0102")
    try:
        assert json.loads(again.communicate(timeout=PATIENCE)[0]) == served.links
        assert "is being served" in act.communicate(timeout=PATIENCE)[1]
    finally:
        again.kill()
        act.kill()
    assert (again.returncode, act.returncode, file.read_bytes()) == (0, 1, before)


def test_a_player_who_drops_comes_back_to_the_present_and_a_retried_move_happens_once(served):
    served.seat("Ash")
    served.act("lead", who="Ash")
    steady, dropped = served.watch("Ash"), served.watch("Ash")
    move = {"key": "one tap", "action": "travel", "args": {"to": "0102"}}
    served.ask("act", "Ash", **move)
    dropped.socket.close()

    served.act("travel", to="0103")
    served.act("weather", name="drizzle")
    served.act("edit-character", who="Ash", hp=4)
    served.act("new-place", name="A cairn")
    served.act("roll", who=["Ash"])

    assert steady.catch_up()
    back = served.watch("Ash")
    assert back.view == steady.view != dropped.view
    assert served.ask("act", "Ash", **move)["refusal"] is None
    assert back.catch_up() == []
    assert back.view["now"]["group"]["place"] == "0103"


def test_a_question_is_answered_once_after_a_restart(seated, serve, file):
    seated.act("roll", who=["Ash"], dice="1d6")
    seated.stop()
    served, ash = serve(file), seated.keys["Ash"]
    question = served.view(ash)["now"]["waiting"][0]["questions"][0]["id"]
    assert "no face 7" in served.refused("answer", ash, question=question, faces=[7])
    assert "Ash rolls 4" in served.ask("answer", ash, question=question, faces=[4])["said"]
    assert served.ask("answer", ash, question=question, faces=[6])["said"] == ""


def test_undo_and_redo_reach_every_screen(seated):
    screens = [seated.watch(who) for who in ("Ash", "screen")]
    start = [seated.view(who) for who in ("Ash", "screen")]
    seated.act("travel", to="0103")
    end, act = [seated.view(who) for who in ("Ash", "screen")], seated.view("gm")["now"]["undo"]["act"]
    for route, expected in (("undo", start), ("redo", end)):
        assert seated.ask(route, "gm", id=act)["refusal"] is None
        for screen, view in zip(screens, expected, strict=True):
            screen.catch_up()
            assert (known_hexes(screen.view), screen.view["now"], screen.view["log"]) == (
                known_hexes(view),
                view["now"],
                view["log"],
            )


def test_a_secret_sends_players_nothing(seated):
    gm, ash, tv = (seated.watch(who) for who in ("gm", "Ash", "screen"))
    seated.act("note", text="A trap", at="0101")
    seated.act("roll", who=["Birch"], blind=True)
    assert gm.catch_up()
    assert ash.catch_up() == tv.catch_up() == []
