"""Replacing keys, and a second GM's."""

import json

import pytest

from tests.support.server.served import CLAIM, close_code, key_in
from wending.server.live import BAD_KEY

PROOF = {"host": "campaigns", "gm": "rules", "second": "rules", "join": "lobby", "seat": "lobby", "screen": "join-code"}
"""A route that each kind of key may call."""


def shut_out(served):
    return {who for who, route in PROOF.items() if served.post(route, who).status_code != 200}


def replace(served, who):
    """Gives the new key."""
    if who in ("host", "gm"):
        return served.ask("keys/replace-host" if who == "host" else "keys/replace-own", who)["key"]
    invitation = served.ask("keys/replace", "gm", of=who, seat=served.ask("invitation", "gm")["seats"][0]["id"])
    if who == "seat":
        return served.ask("rejoin", "join", code=invitation["seats"][0]["code"])["key"]
    return key_in(invitation["join"]["url"] if who == "join" else invitation["screen"])


@pytest.mark.parametrize("who", ["host", "gm", "join", "seat", "screen"])
def test_a_replaced_key_alone_stops_working_and_stays_so(every_key, serve, who):
    screens = {each: every_key.watch(each) for each in ("gm", "second", "seat", "screen")}
    new = replace(every_key, who)
    assert shut_out(every_key) == {who}
    if who in screens:
        assert close_code(screens.pop(who).socket) == BAD_KEY
    assert [screen.catch_up() for screen in screens.values()] == [[]] * len(screens)

    every_key.stop()
    restarted = serve()
    restarted.keys = every_key.keys
    assert shut_out(restarted) == {who}
    restarted.keys[who] = new
    assert shut_out(restarted) == set()


def test_whoever_had_a_seat_cannot_get_its_new_key(every_key):
    code = every_key.ask("lobby", "seat")["code"]
    replace(every_key, "seat")
    assert "No seat has that code" in every_key.refused("rejoin", "join", code=code)
    assert every_key.post("sit", "join", {"key": CLAIM, "name": "Ash"}).status_code == 400


def test_a_second_gm_runs_the_game_until_their_link_alone_is_taken_back(every_key):
    second, third = every_key.ask("gms/add", "gm", name="Third")["gms"]
    screen = every_key.watch("second")
    every_key.act("add-character", by="second", name="Birch")
    screen.catch_up()
    first = every_key.view("gm")
    assert screen.view["log"] == first["log"]
    assert {part for part, mine in screen.view["now"].items() if mine != first["now"][part]} == {"undo"}
    assert [each["connected"] for each in every_key.ask("invitation", "gm")["gms"]] == [True, False]
    assert every_key.ask("invitation", "second")["gms"] is None
    assert "has a link already" in every_key.refused("gms/add", "gm", name=" third")
    assert "Give their name" in every_key.refused("gms/add", "gm", name=" ")

    every_key.ask("gms/remove", "gm", id=second["id"])

    assert close_code(screen.socket) == BAD_KEY
    assert shut_out(every_key) == {"second"}
    assert every_key.ask("rules", key_in(third["url"]))


def test_a_request_begun_with_a_key_cannot_be_finished_once_that_is_taken_back(every_key):
    body = json.dumps({"key": "late", "action": "add-character", "args": {"name": "Late"}}).encode()
    slow = every_key.begin("act", "second", len(body))
    every_key.ask("gms/remove", "gm", id=every_key.ask("invitation", "gm")["gms"][0]["id"])
    slow.sendall(body)
    assert slow.recv(1000).startswith(b"HTTP/1.1 401")
