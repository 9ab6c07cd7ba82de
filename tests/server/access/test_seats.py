"""Taking a seat, keeping it, and what it may do."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server.served import CLAIM, PATIENCE
from wending.engine.rules.command import Denied
from wending.server.access_keys import Seat
from wending.server.codes import MOST_MISSES, PAIRING_SECONDS, REJOIN_HOURS, GuessLimit, Pairings, rejoin_codes


def test_a_seat_stays_its_owners_until_the_gm_frees_it(seated):
    ash, phone, other = seated.id("Ash"), seated.watch("Ash"), seated.watch("Birch")
    for who in ("join", "Birch"):
        assert "Ash is taken" in seated.refused("sit", who, key=CLAIM, character=ash)
    seat = seated.ask("invitation", "gm")["seats"][0]
    assert (seat["characters"][0]["label"], seat["connected"]) == ("Ash", True)

    seated.ask("seats/free", "gm", id=seat["id"])

    with pytest.raises(ConnectionClosed) as closed:
        phone.socket.recv(PATIENCE)
    assert closed.value.rcvd.code == 4401
    assert other.catch_up() == []
    assert seated.post("lobby", "Ash").status_code == 401
    assert "No seat has that code" in seated.refused("rejoin", "join", code=seat["code"])
    assert seated.ask("sit", "join", key=CLAIM, character=ash)["key"] != seated.keys["Ash"]


def test_joining_twice_makes_one_character_and_one_seat(served):
    first, second = (served.ask("sit", "join", key=CLAIM, name="Cedar") for _ in range(2))
    assert first == second
    lobby = served.ask("lobby", first["key"])["characters"]
    assert {each["name"]: each["mine"] for each in lobby} == {"Ash": False, "Birch": False, "Cedar": True}


def test_joining_can_be_tried_again_if_the_character_was_saved_and_the_seat_was_not(served):
    served.ask("sit", "join", key=CLAIM, name="Cedar ")
    served.server.campaigns.access.seats.clear()
    seat = served.ask("sit", "join", key=CLAIM, name="Cedar ")["key"]
    assert [each["name"] for each in served.ask("lobby", seat)["characters"] if each["mine"]] == ["Cedar"]


def test_a_bad_wish_takes_no_seat(served):
    assert "already someone called" in served.refused("sit", "join", key=CLAIM, name="ash")
    assert "Name" in served.refused("sit", "join", key=CLAIM, name=" ")
    assert "no such character" in served.refused("sit", "join", key=CLAIM, character="nobody")
    served.ask("desk", "gm", frozen=True)
    assert "frozen" in served.refused("sit", "join", key=CLAIM, name="Cedar")
    assert served.ask("invitation", "gm")["seats"] == []


def test_a_player_runs_two_characters_and_no_more(served):
    served.seat("Ash")
    birch = served.id("Birch")
    assert served.ask("sit", "Ash", key=CLAIM, character=birch)["key"] == served.keys["Ash"]
    assert served.view("Ash", character=birch)["now"]["me"] == birch
    assert "2 characters at most" in served.refused("sit", "Ash", key=CLAIM[::-1], name="Cedar")


def test_a_seat_cannot_act_or_look_as_another(seated):
    birch = seated.id("Birch")
    seated.act("roll", who=["Birch"])
    before = seated.view("gm")
    wait = before["now"]["waiting"][0]
    question, undo = wait["questions"][0]["id"], before["now"]["undo"]["act"]
    for route, body in {
        "act": {"key": "k", "action": "edit-character", "args": {"hp": 1}},
        "preview": {"action": "rest"},
        "look": {"slot": "packs"},
        "log": {"page": 0},
        "answer": {"question": question},
        "cancel": {"id": wait["id"]},
        "undo": {"id": undo},
        "ping": {"label": "0101"},
        "picture": {},
    }.items():
        assert "not yours" in seated.refused(route, "Ash", character=birch, **body), route
    with pytest.raises(ConnectionClosed, match="4401"):
        seated.watch("Ash", character=birch)
    assert seated.refused("act", "Ash", key="k", action="edit-character", args={"who": "Birch", "hp": 1})
    seated.ask("answer", "Ash", question=question, faces=[1])
    seated.ask("cancel", "Ash", id=wait["id"])
    assert seated.view("gm") == before


def test_a_seat_has_none_of_the_gms_powers(seated):
    before = seated.view("gm")
    travel = {"key": "k", "action": "travel", "args": {"to": "0201"}}
    assert "Only the GM" in seated.refused("act", "Ash", waive=["common.terrain"], **travel)
    assert seated.refused("preview", "Ash", waive=["common.terrain"], **travel)
    assert "Only the GM" in seated.refused("act", "Ash", key="k", action="place", args={"to": "0105"})
    assert "Only the GM" in seated.refused("look", "Ash", slot="prep")
    assert "Only the GM" in seated.refused("undo", "Ash", id=before["now"]["undo"]["act"])
    assert seated.view("gm") == before
    assert seated.ask("act", "gm", waive=["common.terrain"], **travel)["refusal"] is None


def test_view_as_is_the_players_own_view_and_the_tv_has_no_other(seated):
    seated.act("note", text="MARKER", at="0101")
    ash = seated.id("Ash")
    assert seated.view("gm", character=ash) == seated.view("Ash")
    assert seated.view("screen", character=ash) == seated.view("screen")
    assert ["MARKER" in str(seated.view(who)) for who in ("gm", "Ash", "screen")] == [True, False, False]


def test_a_rejoin_code_gives_the_seat_back_however_it_is_typed(seated):
    code = seated.ask("lobby", "Ash")["code"]
    assert seated.ask("lobby", "join")["code"] is None
    assert seated.ask("rejoin", "join", code=f" {code[:3]}-{code[3:]}".lower())["key"] == seated.keys["Ash"]
    for _ in range(MOST_MISSES):
        assert "No seat has that code" in seated.refused("rejoin", "join", code="")
    assert "too many wrong codes" in seated.refused("rejoin", "join", code=code)


def test_a_rejoin_code_outlasts_an_evening_but_not_a_day():
    seat, hour = Seat([], CLAIM, key="fixed"), 3600
    for shown_at in range(0, REJOIN_HOURS * hour, hour):
        code = rejoin_codes(seat, shown_at)[0]
        assert code in rejoin_codes(seat, shown_at + REJOIN_HOURS * hour / 2)
        assert code not in rejoin_codes(seat, shown_at + REJOIN_HOURS * hour)


def test_guessing_can_begin_again_after_a_minute():
    clock = [0]
    guesses = GuessLimit(lambda: clock[0])
    for _ in range(MOST_MISSES):
        guesses.missed()
    clock[0] = 59
    with pytest.raises(Denied):
        guesses.allow()
    clock[0] = 60
    guesses.allow()


def test_a_tv_gets_its_key_once_the_gm_approves_its_code(served):
    ours, other = served.ask("pair", None), served.ask("pair", None)
    assert "No TV is showing" in served.refused("pair/approve", "gm", code="000000")
    assert served.ask("pair", None, ticket=ours["ticket"]) == ours | {"key": None}
    served.ask("pair/approve", "gm", code=ours["code"].lower())
    assert served.ask("pair", None, ticket=ours["ticket"])["key"] == served.keys["screen"]
    assert [served.ask("pair", None, ticket=guess)["key"] for guess in (other["ticket"], ours["code"])] == [None, None]


def test_a_tvs_code_lapses():
    clock = [0]
    pairings = Pairings(lambda: clock[0])
    old = pairings.of("")
    clock[0] = PAIRING_SECONDS
    with pytest.raises(Denied, match="No TV"):
        pairings.approve(old.code, "key")
    assert pairings.of(old.ticket).ticket != old.ticket


def test_the_tv_has_the_join_code_only_while_the_gm_shows_it(served):
    assert served.post("join-code", "screen").status_code == 403
    served.ask("desk", "gm", screen={"join_code": True})
    assert served.ask("join-code", "screen")["url"] == served.links["join"]
