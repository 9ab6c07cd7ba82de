"""Pointing, and showing things on chosen screens."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tests.support.game import numbers
from wending.app.pictures import LONGEST_SIDE, fit_to_show
from wending.engine.rules.command import Denied

SCREENS = ("gm", "Ash", "Birch", "screen")


def saved(image, format="PNG", **options):
    image.save(content := BytesIO(), format, **options)
    return content.getvalue()


RED = saved(Image.new("RGB", (40, 30), "red"))


def test_anyone_can_ping_and_only_the_gm_can_pull(seated):
    screens = [seated.watch(who) for who in SCREENS]
    seated.ask("ping", "Ash", label="0102", pull=True)
    seated.ask("ping", "gm", label="0108", pull=True)
    assert "not a place" in seated.refused("ping", "Ash", label="north")
    for screen in screens:
        pings = [(each["who"], each["label"], each["pull"]) for update in screen.catch_up() for each in update["pings"]]
        assert pings == [("Ash", "0102", False), ("GM", "0108", True)]


def test_text_and_picture_reach_only_the_chosen_screens(seated):
    def shown_on():
        texts = [who for who in SCREENS if "A letter" in str(seated.view(who))]
        assert texts == [who for who in SCREENS if seated.post("picture", who).status_code == 200]
        return texts

    handout, birch = {"key": "k", "text": "A letter", "picture": b64encode(RED).decode()}, seated.watch("Birch")
    seated.ask("show", "gm", characters=[seated.id("Ash")], **handout)
    assert shown_on() == ["gm", "Ash"]
    assert Image.open(BytesIO(seated.post("picture", "Ash").content)).size == (40, 30)
    seated.ask("show", "gm", tv=True, **handout)
    assert shown_on() == ["gm", "screen"]
    seated.ask("show", "gm", key="k")
    assert shown_on() == []
    assert birch.catch_up() == []


def test_a_bad_handout_leaves_the_last_one_up(served):
    served.ask("show", "gm", key="k", text="A letter", tv=True)
    assert "text or a picture" in served.refused("show", "gm", key="l", text=" ", tv=True)
    too_long = served.refused("show", "gm", key="m", title="x" * 201, text="A letter", tv=True)
    assert ("Title" in too_long, numbers(too_long)) == (True, [200])
    assert "no longer" in served.refused("show", "gm", key="l", text="Another", characters=["nobody"])
    assert "at most 50,000" in served.refused("show", "gm", key="l", text="a" * 50_001, tv=True)
    for content in (b"<svg/>", RED[:60]):
        assert "not a whole" in served.refused("show", "gm", key="l", picture=b64encode(content).decode(), tv=True)
    assert served.view("screen")["now"]["handout"]["text"] == "A letter"


def test_a_picture_keeps_only_what_can_be_seen():
    exif = Image.Exif()
    exif[0x010E], exif[0x0112] = "MARKER", 6  # A description, and a quarter turn.
    _, content = fit_to_show(saved(Image.new("RGBA", (2 * LONGEST_SIDE, 20), (255, 0, 0, 0)), exif=exif))
    shown = Image.open(BytesIO(content))
    assert b"MARKER" not in content
    assert (shown.size, shown.mode) == ((10, LONGEST_SIDE), "RGB")
    assert min(low for low, _ in shown.getextrema()) > 250


def test_a_picture_of_too_many_pixels_is_refused():
    with pytest.raises(Denied, match="64 million pixels"):
        fit_to_show(saved(Image.new("1", (8001, 8000))))


def test_a_photograph_with_damaged_exif_is_refused():
    exif = Image.Exif()
    exif[0x010E], exif[0x0112] = "A description", 6
    photograph = saved(Image.new("RGB", (4, 4)), "JPEG", exif=exif)
    with pytest.raises(Denied, match="not a whole"):
        fit_to_show(photograph.replace(b"\x01\x0e\x00\x02", b"\x01\x1a\x00\x02"))  # Text, where a resolution belongs.
