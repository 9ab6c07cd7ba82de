"""Where a request may come from, and what becomes of one that cannot be read."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.server.served import PATIENCE
from wending.server.site import LARGEST_REQUEST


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
        assert reply.headers["referrer-policy"] == "no-referrer"
        policy = reply.headers["content-security-policy"]
        assert "frame-ancestors 'self'" in policy
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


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
        assert (reply.status_code, "1 MB" in reply.json()["reason"]) == (413, True)
    assert served.view("gm") == before
    live = served.socket()
    with pytest.raises(ConnectionClosed):
        _ = live.send(body.decode()), live.recv(PATIENCE)


def test_arguments_nested_to_any_depth_are_refused(served):
    for depth in (100, 300, 450, 700, 900, 100_000):
        for route in ("act", "preview", "forecast"):
            body = '{"key": "k", "action": "travel", "args": {"to": ' + "[" * depth + "]" * depth + "}}"
            reply = served.post(route, "gm", content=body)
            assert reply.status_code == 400 or reply.json()["refusal"], reply.text
