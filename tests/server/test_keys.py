"""Who may call what, and from where."""

import json
import re
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.server.served import PATIENCE
from wending.server.site import LARGEST_REQUEST, site

EVERYONE = {"host", "gm", "join", "seat", "screen", "wrong", None}
LETS_IN = {
    "campaigns": {"host"},
    "campaigns/new": {"host"},
    "campaigns/open": {"host"},
    "lobby": {"join", "seat"},
    "sit": {"join", "seat"},
    "rejoin": {"join"},
    "look": {"gm", "seat"},
    "preview": {"gm", "seat"},
    "forecast": {"gm", "seat"},
    "log": {"gm", "seat"},
    "act": {"gm", "seat"},
    "answer": {"gm", "seat"},
    "cancel": {"gm", "seat"},
    "undo": {"gm", "seat"},
    "ping": {"gm", "seat"},
    "picture": {"gm", "seat", "screen"},
    "tile": {"gm", "seat", "screen"},
    "redo": {"gm"},
    "desk": {"gm"},
    "rules": {"gm"},
    "calc": {"gm"},
    "import/preview": {"gm"},
    "import": {"gm"},
    "show": {"gm"},
    "invitation": {"gm"},
    "invite": {"gm"},
    "seats/free": {"gm"},
    "pair/approve": {"gm"},
    "join-code": {"screen"},
    "pair": EVERYONE,
}
PAGES = {"/", "/gm", "/join", "/play", "/screen", "/tv", "/assets/{file_path:path}"}


@pytest.fixture
def every_key(serve):
    served = serve()
    keys = served.keys
    keys["host"] = keys["campaigns"]
    keys["gm"] = served.ask("campaigns/new", "host", starter="zones", name="Keys")["key"]
    invitation = served.ask("invitation", "gm")
    keys["join"], keys["screen"] = (url.partition("#")[2] for url in (invitation["join"]["url"], invitation["screen"]))
    keys["seat"] = served.ask("sit", "join", key="a" * 16, name="Ash")["key"]
    served.ask("desk", "gm", screen={"join_code": True})
    return served


def test_every_route_lets_in_its_own_keys_and_no_others(every_key):
    paths = {route.path for route in site(every_key.server.hall, every_key.server.reach).routes}
    assert paths == {*PAGES, "/api/live", *(f"/api/{route}" for route in LETS_IN)}
    for route, allowed in LETS_IN.items():
        for who in EVERYONE:
            status = every_key.post(route, who, {"screen": {"join_code": True}}).status_code
            expected = (200, 400, 404) if who in allowed else (401,) if who in ("wrong", None) else (403,)
            assert status in expected, (route, who)


def test_the_protocol_lists_every_route():
    text = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`/api/([\w/-]+)`", text)) == {*LETS_IN, "live"}


def test_a_socket_sends_nothing_without_a_key_to_a_view(every_key):
    for who in ("gm", "seat", "screen"):
        assert every_key.view(who)["now"]["campaign"] == "Keys"
    hellos = [json.dumps({"key": key}) for key in (every_key.keys["host"], every_key.keys["join"], "wrong", "")]
    for hello in [*hellos, "ping", "{}", b"\xff", '{"key": "", "more": ' + "[" * 100_000]:
        live = every_key.socket()
        live.send(hello)
        with pytest.raises(ConnectionClosed) as closed:
            live.recv(PATIENCE)
        assert closed.value.rcvd.code == 4401, hello[:40]


def test_only_its_own_names_and_pages_are_answered(served):
    here = f"127.0.0.1:{served.port}"
    for host, origin in [(here, None), (here, f"http://{here}"), (f"localhost:{served.port}", None)]:
        headers = {"host": host} | ({"origin": origin} if origin else {})
        assert served.post("invitation", "gm", headers=headers).status_code == 200
        served.socket(host=host, origin=origin).close()
    for host, origin in [
        ("other.test", None),
        (f"other.test:{served.port}", f"http://other.test:{served.port}"),
        ("127.0.0.1.other.test", None),
        (here, "http://other.test"),
        (here, "http://127.0.0.1:1"),
        (here, "null"),
    ]:
        headers = {"host": host} | ({"origin": origin} if origin else {})
        assert served.post("invitation", "gm", headers=headers).status_code == 403
        assert served.http.get(f"http://{here}/gm", headers=headers).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            served.socket(host=host, origin=origin)
    for host in ("", "other.test@127.0.0.1", "127.0.0.1/; script-src *", "[::1"):
        assert served.post("invitation", "gm", headers={"host": host}).status_code in (400, 403)


def test_replies_are_not_kept_or_framed(served):
    for reply in (served.post("invitation", "gm"), served.http.get(f"http://127.0.0.1:{served.port}/assets/none.js")):
        assert reply.headers["cache-control"] == "no-store"
        assert "frame-ancestors 'self'" in reply.headers["content-security-policy"]


def test_a_request_that_cannot_be_read_says_why(served):
    assert "`action`" in served.refused("act", "gm", key="k")
    deep = '{"key": "k", "action": "note", "args": {"text": ' + "[" * 100_000
    for content in ("", "{", "[]", "null", b"\xff", deep):
        reply = served.post("act", "gm", content=content)
        assert (reply.status_code, bool(reply.json()["reason"])) == (400, True), content[:20]


def test_a_request_past_the_limit_is_refused_even_if_it_hides_its_length(served):
    before = served.view("gm")
    body = json.dumps({"key": "k", "action": "note", "args": {"text": "a" * LARGEST_REQUEST}}).encode()
    for content in (body, iter([body[:1000], body[1000:]])):
        reply = served.post("act", "gm", content=content)
        assert (reply.status_code, reply.json()) == (413, {"reason": "That is more than Wending takes at once."})
    assert served.view("gm") == before
    live = served.socket()
    with pytest.raises(ConnectionClosed):
        _ = live.send(body.decode()), live.recv(PATIENCE)
