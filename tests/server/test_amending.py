"""An amendment is run in another thread, and play goes on meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.support.server.changes import add_notes, notes_in
from tests.support.server.served import PATIENCE
from wending.app.amending.replay import Replay
from wending.server.routes import amending


@pytest.fixture
def first_note(served):
    """An amendment that rewords the first of two notes."""
    add_notes(served, "first", "second")
    entry = served.view("gm")["log"][0][-2]["entry"]
    return {"key": "reword", "entry": entry, "args": {"text": "reworded"}}


@pytest.fixture
def during(served, monkeypatch):
    """Make a request of the GM's, do something once its replay has begun, and give its reply."""

    def run(meanwhile, route, **body):
        begun, go_on = Event(), Event()

        def held_up(*args):
            begun.set()
            assert go_on.wait(PATIENCE)
            return Replay(*args)

        monkeypatch.setattr(amending, "Replay", held_up)
        with ThreadPoolExecutor(1) as gm:
            reply = gm.submit(served.ask, route, "gm", **body)
            assert begun.wait(PATIENCE)
            meanwhile()
            go_on.set()
            return reply.result()

    return run


def test_a_preview_is_of_the_campaign_as_it_stood_though_that_is_then_undone(served, first_note, during):
    def undo_both():
        for _ in range(2):
            assert served.ask("undo", "gm", id=served.view("gm")["now"]["undo"]["act"])["refusal"] is None

    undisturbed = served.ask("amend/preview", "gm", **first_note)
    assert undisturbed["changes"]
    assert during(undo_both, "amend/preview", **first_note) == undisturbed


@pytest.mark.parametrize("later", [[], ["third"]])
def test_what_is_played_while_an_amendment_is_run_is_kept(served, file, first_note, during, later):
    reply = during(lambda: add_notes(served, *later), "amend", amendment=first_note, way="recalculate")
    assert reply["refusal"] is None
    assert notes_in(file) == ["reworded", "second", *later]
