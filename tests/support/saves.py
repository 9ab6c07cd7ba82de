"""The campaigns that are kept from each released format, and what each must show."""

import json
import lzma
from collections import Counter
from hashlib import sha256

from tests.support.paths import ROOT
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.maps.square.map import SquareMap
from wending.views.maps.tiles import Tiles
from wending.views.summary import summary

SAVES = ROOT / "tests" / "saves"
MOVES = {
    "grid": ("6,7", "5,7", "6,7"),
    "kleptonomicon": ("Kitchen", "Canal Steps", "Kitchen"),
    "mastery": ("0304", "0204", "0304"),
    "sythian": ("0305", "0205", "0305"),
    "zones": ("0505", "0405", "0505"),
}


def unpacked(folder, save):
    path = folder / "old.wending"
    path.write_bytes(lzma.decompress((SAVES / f"{save}.wending.xz").read_bytes()))
    return path


def expected_of(save):
    return json.loads((SAVES / f"{save}.json").read_text(encoding="utf-8"))


def players(campaign):
    return [each for each in campaign.state.world.characters.values() if each.kind == "player"]


def shown(campaign):
    """What a campaign must show, whichever Wending opens it. It leaves out what books word afresh, such as readouts."""
    gm, tiles = gm_viewpoint(campaign), Tiles(campaign.store.picture)
    pictured = (each for each in campaign.state.world.maps.values() if isinstance(each, SquareMap) and each.picture)
    return _living_world_and_club(campaign) | {
        "gm": _seen(gm),
        "player": _seen(player_viewpoint(campaign, players(campaign)[0].id)),
        "redo": gm.redo.text,
        "pictures": {
            each.name: sha256(tiles.pixels(each.picture, None, 0, 0, 0).tobytes()).hexdigest() for each in pictured
        },
    }


def _living_world_and_club(campaign):
    """The parts that a campaign shows only if it has them, as none did before format 3."""
    view, board = summary(gm_viewpoint(campaign)), campaign.board
    parts = {
        "factions": [f"{each['name']}: {each['turns']} turns, {each['marks']} marks" for each in view["factions"]],
        "leads": [f"{each['text']} ({each['truth']})" for each in view["leads"]],
        "expeditions": [f"{each.title}: {each.sign_ups[0].name}" for each in board.expeditions.values()],
        "reports": [f"{each.title}: {each.text}" for each in board.reports.values()],
    }
    return {name: lines for name, lines in parts.items() if lines}


def _seen(viewpoint):
    view = summary(viewpoint)
    return {
        "groups": [f"{each['name']}: {each['place']} on {each['map']}, {each['clock']} s" for each in view["groups"]],
        "characters": [
            f"{each['name']}, {each['hp']} health: "
            + ", ".join(f"{item['count']} {item['name']}" for item in each["pack"])
            for group in view["groups"]
            for each in group["characters"]
        ],
        "maps": {
            land["name"]: {
                "places": dict(Counter(place["fog"] for place in land["places"].values())),
                "features": "; ".join(f"{each['at']} {each['name']}" for each in land["features"]),
            }
            for land in view["maps"]
        },
        "waiting": view["waiting"],
        "log": [line["text"] for line in view["log"]],
    }
