"""Every route and action, tried with every kind of key. The lists come from the server and the books."""

import json
import re
from itertools import product
from typing import get_type_hints

import pytest
from msgspec import to_builtins
from websockets.exceptions import ConnectionClosed

from tests.support.files.maps import read_map
from tests.support.server.served import PATIENCE, key_in
from wending.app.books import installed_books
from wending.content.maps.square_text import read_plan
from wending.engine.rules.action import Action
from wending.server import rate_limits
from wending.server.messages import AccessKeyReply
from wending.server.routes import all_routes
from wending.server.site import site

ROUTES = {min(route.paths).removeprefix("/api/"): route for route in all_routes()}
ACTIONS = {f"{book.id}.{action.name}": action for book in installed_books().values() for action in book.each(Action)}
WAYS_TO_ASK = ("act", "preview", "forecast")
NOT_HERE = re.compile("There is no action|That cannot be done on|The group is not on a map")
NOT_THEIRS = re.compile("Only the GM can|That happens by itself|Only a journey across hexes has a forecast")
PAGES = {"/", "/gm", "/join", "/play", "/screen", "/tv", "/health", "/assets/{file_path:path}"}

STRANGERS = {"wrong", None}
OUTSIDERS = {"join", "seat", "screen", *STRANGERS}
OPEN = {
    "lobby": {"join", "seat"},
    "sit": {"join", "seat"},
    "rejoin": {"join"},
    "look": {"seat"},
    "preview": {"seat"},
    "forecast": {"seat"},
    "log": {"seat"},
    "act": {"seat"},
    "answer": {"seat"},
    "cancel": {"seat"},
    "undo": {"seat"},
    "ping": {"seat"},
    "search": {"seat"},
    "mentions": {"seat"},
    "story": {"seat"},
    "recap": {"seat"},
    "recap/file": {"seat"},
    "board": {"seat"},
    "board/goals": {"seat"},
    "board/goal": {"seat"},
    "board/post": {"seat"},
    "board/edit": {"seat"},
    "board/cancel": {"seat"},
    "board/sign-up": {"seat"},
    "board/drop-out": {"seat"},
    "board/calendar": {"seat"},
    "reports": {"seat"},
    "reports/post": {"seat"},
    "reports/edit": {"seat"},
    "reports/remove": {"seat"},
    "picture": {"seat", "screen"},
    "tile": {"seat", "screen"},
    "join-code": {"screen"},
    "pair": OUTSIDERS,
}
"""All that anyone but a GM may call. Before adding to it, see that the route gives only what its caller knows."""

BODY = {"screen": {"join_code": True}}
"""For any route. It keeps the join code on the TV when it comes to the desk."""


def statuses(served, route, callers):
    return {who: served.post(route, who, BODY).status_code for who in callers}


def let_in(served, route, callers):
    found = statuses(served, route, callers)
    assert max(found.values()) < 500, found
    return {who for who, status in found.items() if status not in (401, 403)}


def test_the_site_serves_nothing_but_its_pages_and_these_routes(every_key):
    paths = {route.path for route in site(every_key.server.campaigns, every_key.server.endpoint).routes}
    assert paths == {*PAGES, "/api/live", *(f"/api/{route}" for route in ROUTES)}


def test_no_route_lets_in_a_player_the_tv_or_a_stranger_unless_it_is_meant_to(every_key):
    found = {route: let_in(every_key, route, OUTSIDERS) for route in ROUTES}
    assert {route: callers for route, callers in found.items() if callers} == OPEN


def test_a_second_gm_has_no_say_in_keys_the_network_or_other_campaigns(every_key):
    kept_back = {
        name
        for name, route in ROUTES.items()
        if name == "invite"
        or re.match("keys/replace|gms|campaigns|backups", name)
        or get_type_hints(route.fn)["return"] is AccessKeyReply
    }
    assert {route for route in kept_back if let_in(every_key, route, ["second"])} == set()
    assert {route for route in ROUTES if route.startswith("campaigns") and let_in(every_key, route, ["gm"])} == set()
    assert all(let_in(every_key, route, ["second"]) for route in ("act", "undo", "desk", "import", "invitation"))


def test_no_reply_and_no_campaign_file_holds_a_key_that_is_not_its_to_give(every_key):
    keys, invitations = every_key.keys, ("invitation", "seats/free", "pair/approve")
    for who in ("second", "join", "seat", "screen"):
        for route in ROUTES:
            reply = every_key.post(route, who, BODY | {"id": "", "code": "", "form": "page"})
            assert reply.status_code == 200 or not (who == "second" and route.startswith("recap")), reply.text
            meant = {"join", "screen"} if route in invitations else {"join"} if route == "join-code" else set()
            assert {name for name, key in keys.items() if key.encode() in reply.content} <= meant, (who, route)
    (file,) = every_key.server.campaigns.folder.glob("*.wending")
    assert [name for name, key in keys.items() if key.encode() in file.read_bytes()] == []


@pytest.mark.slow
def test_no_action_is_taken_from_the_tv_the_join_link_or_a_stranger(every_key):
    for route, name, who in product(WAYS_TO_ASK, ACTIONS, ("screen", "join", None)):
        assert every_key.post(route, who, {"action": name, "key": name}).status_code in (401, 403), (route, name, who)


def on_each_kind_of_map(served):
    """A GM's key and a seat's, to a campaign under each book, as its group comes to each kind of map that it runs."""
    drafts = {
        "hex": (read_map(b"0101 plains", "moor.txt").draft, "0101"),
        "zone": (read_map(b"Gate -door- Hall", "keep.txt", kind="zone").draft, "Gate"),
        "square": (read_plan("..."), "0,0"),
    }
    for book in (book for book in installed_books().values() if not book.always):
        starter = "own" if book.id == "game" else book.id
        gm = served.ask("campaigns/new", "campaigns", starter=starter, name=book.id)["key"]
        join = key_in(served.ask("invitation", gm)["join"]["url"])
        seat = served.ask("sit", join, key=book.id * 16, name="Chancer")["key"]
        yield gm, seat
        for draft, start in (drafts[kind] for kind in book.maps):
            served.act("add-map", by=gm, draft=to_builtins(draft), start=start, book=book.id)
            yield gm, seat


@pytest.mark.slow
def test_no_player_can_act_preview_or_forecast_what_is_the_gms(serve, monkeypatch):
    monkeypatch.setattr(rate_limits, "USUAL_RATE", rate_limits.Rate(10 * len(ACTIONS), 0))
    served = serve()
    untried = {name for name, action in ACTIONS.items() if action.access in ("gm", "follow-up")}
    for gm, seat in on_each_kind_of_map(served):
        before = served.view(gm)
        for name in sorted(untried):
            if NOT_HERE.match(served.refused("preview", seat, action=name)):
                continue
            for route in WAYS_TO_ASK:
                assert NOT_THEIRS.match(served.refused(route, seat, action=name, key=name)), (route, name)
            untried.remove(name)
        assert served.view(gm) == before
    assert untried == set()


def test_a_socket_sends_nothing_without_a_key_to_a_view(every_key):
    for who in ("gm", "seat", "screen"):
        assert every_key.view(who)["now"]["campaign"] == "Keys"
    hellos = [json.dumps({"key": key}) for key in (every_key.keys["host"], every_key.keys["join"], "wrong", "")]
    for hello in [*hellos, "ping", "{}", b"\xff", '{"key": "", "more": ' + "[" * 4000]:
        live = every_key.socket()
        live.send(hello)
        with pytest.raises(ConnectionClosed) as closed:
            live.recv(PATIENCE)
        assert closed.value.rcvd.code == 4401, hello[:40]
