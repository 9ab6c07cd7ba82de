"""Importing square maps, and fetching their pictures."""

from base64 import b64encode

import numpy as np
import pytest

from tests.support.files.dungeons import barrow, battle_map, cellar, noise, png, spots
from wending.views.maps.tiles import TOP_LEVEL

PICTURE = noise(8 * 16, 6 * 16)


def upload(content, **more):
    return {"filename": "Cellar.dd2vtt", "content": b64encode(content).decode(), **more}


def bring_in(served, content, **more):
    assert served.ask("import", "gm", **upload(content, **more))["refusal"] is None


def tiles(served, who, **seen):
    places = [{"level": level, "x": x, "y": y} for level in range(TOP_LEVEL + 1) for x, y in ((0, 0), (1, 0), (0, 1))]
    replies = [served.post("tile", who, place | seen) for place in places]
    assert {each.headers["content-type"] for each in replies} == {"image/webp"}
    return [each.content for each in replies]


def test_a_preview_has_the_picture_or_the_way_in_and_changes_nothing(served):
    before = served.view("gm")
    battle = served.ask("import/preview", "gm", **upload(cellar(picture=png(PICTURE))))
    assert (battle["summary"], battle["arrival"]) == ("8 × 6 squares, 1 door, 1 light, dark", None)
    assert (battle["picture"]["width"], battle["picture"]["uri"][:16]) == (8, "data:image/webp;")
    dungeon = served.ask("import/preview", "gm", **upload(barrow()))
    assert (dungeon["arrival"], dungeon["picture"], len(dungeon["chunks"][0]["squares"])) == ("0,2", None, 36)
    assert served.view("gm") == before


@pytest.mark.parametrize("route", ["import/preview", "import"])
def test_a_broken_file_leaves_no_half_made_map(served, file, route):
    before = file.read_bytes()
    assert "wall 1" in served.refused(route, "gm", **upload(cellar(line_of_sight=[[{"x": 1}]])))
    assert "picture is not a whole" in served.refused(route, "gm", **upload(cellar(picture=png(PICTURE)[:999])))
    assert "no square" in served.refused("import", "gm", **upload(cellar(picture=png(PICTURE)), start="9,9"))
    assert file.read_bytes() == before


def test_an_entrance_leaves_the_group_where_it_is(served):
    bring_in(served, barrow(), entrance="0102")
    view = served.view("gm")
    assert view["now"]["group"]["place"] == "0101"
    assert [(each["label"], each["name"]) for each in view["markers"]] == [("0102", "Entrance")]
    assert served.post("tile", "gm", {"level": 0, "x": 0, "y": 0}).status_code == 404


def test_repainting_behind_a_diagonal_wall_changes_only_the_gms_tiles(seated):
    y, x = np.indices(PICTURE.shape[:2]) + 1
    repainted, sent = np.where((x + y > 5.25 * 16)[..., None], 255 - PICTURE, PICTURE), []
    for pixels in (PICTURE, repainted, 255 - PICTURE):
        bring_in(seated, battle_map(picture=png(pixels), line_of_sight=[spots((5.25, 0), (0, 5.25))]), start="1,1")
        sent.append({who: tiles(seated, who) for who in ("gm", "Ash", "screen")})
        assert tiles(seated, "gm", character=seated.id("Ash")) == sent[-1]["Ash"]
    for who in ("gm", "Ash", "screen"):
        assert (sent[0][who] == sent[1][who]) == (who != "gm")
        assert sent[0][who] != sent[2][who]


def test_a_player_cannot_ask_for_a_map_that_they_have_not_seen(seated):
    bring_in(seated, cellar(picture=png(PICTURE)))
    asked = {"level": 0, "x": 0, "y": 0, "map": seated.view("gm")["now"]["behind"]["maps"][-1]["id"]}
    assert [seated.post("tile", who, asked).status_code for who in ("gm", "Ash", "screen")] == [200, 404, 404]
    assert seated.post("tile", "gm", asked | {"level": TOP_LEVEL + 1}).status_code == 400


def test_the_picture_is_in_the_campaign_file(serve, file):
    served = serve(file)
    bring_in(served, cellar(picture=png(PICTURE)), start="1,1")
    before = tiles(served, "gm")
    served.stop()
    assert tiles(serve(file), "gm") == before


def test_a_square_can_be_pointed_at(seated):
    bring_in(seated, barrow(), start="0,2")
    watcher = seated.watch("gm")
    seated.ask("ping", "Ash", label="1, 2")
    assert [ping["label"] for update in watcher.catch_up() for ping in update["pings"]] == ["1,2"]
    assert "not a place" in seated.refused("ping", "Ash", label="0102")


def test_a_dungeon_is_previewed_and_brought_in_as_zones(served):
    preview = served.ask("import/preview", "gm", **upload(barrow(), kind="zone"))
    assert (preview["map"]["kind"], preview["summary"], preview["arrival"]) == ("zone", "3 zones, 2 links", "Entrance")
    assert [zone["fog"] for zone in preview["chunks"][0]["zones"]] == ["visited"] * 3
    bring_in(served, barrow(), kind="zone", start="Entrance")
    assert served.view("gm")["map"]["kind"] == "zone"
