"""Who gets which recap."""


def test_a_seat_gets_only_its_own_whatever_it_asks_for(seated):
    seated.act("note", text="Smugglers", at="0101")
    seated.act("encounter")
    group = seated.ask("restocking", "gm")["groups"][0]["value"]
    assert [tale["name"] for tale in seated.ask("recap", "Ash", safe_for=group)["tales"]] == ["Ash"]
    assert "not yours" in seated.refused("recap", "Ash", character=seated.id("Birch"))
    assert "not yours" in seated.refused("story", "Ash", character=seated.id("Birch"))
    assert seated.ask("story", "Ash")["days"] == seated.ask("recap", "Ash")["tales"][0]["days"]
    for form in ("markdown", "page"):
        asked = ("gm", {}), ("gm", {"safe_for": group}), ("Ash", {})
        sent = [seated.post("recap/file", who, {"form": form, **more}).text for who, more in asked]
        assert [("0101" in text, "GM only" in text) for text in sent] == [(True, True), (True, False), (True, False)]
