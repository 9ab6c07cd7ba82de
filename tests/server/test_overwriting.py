"""A typed value does not overwrite a newer one unseen."""

import pytest


def purse(served):
    sheet = served.ask("look", "Ash", slot="character", target=served.id("Ash"))
    return next(offer for offer in sheet["offers"] if offer["action"] == "purse")


def typing(offer, coin, key):
    typed_over = {"shown_in": offer["shown_in"], "values": {"coin": offer["fields"][0]["value"]}}
    return {"action": "purse", "args": offer["args"] | {"coin": coin}, "key": key, "typed_over": typed_over}


def test_a_purse_that_has_changed_is_not_overwritten_until_it_has_been_seen(seated):
    stale = purse(seated)
    seated.act("purse", who="Ash", coin="20 gp")
    assert "20 gp" in seated.refused("act", "Ash", **typing(stale, "11 gp", "first"))
    assert purse(seated)["fields"][0]["value"] == "20 gp"
    seen = typing(purse(seated), "1900 cp", "second")
    for _ in range(2):
        assert seated.ask("act", "Ash", **seen)["refusal"] is None
    assert purse(seated)["fields"][0]["value"] == "19 gp"


@pytest.mark.parametrize("shown_in", [["character", "nobody"], ["place", ""], ["editor", ""], ["prep", ""]])
def test_a_panel_that_the_sender_cannot_see_is_refused(seated, shown_in):
    assert seated.refused("act", "Ash", **typing(purse(seated) | {"shown_in": shown_in}, "1 gp", "key"))
