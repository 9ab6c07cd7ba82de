"""Plays a short campaign of each book, and keeps it in today's format: `python -m tests.saves.make`.

Run it once for each new format. What it made for an earlier one stands for users' files, and is never made again.
"""

import json
import lzma
import os
from collections import Counter
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support.files.dungeons import cellar, noise, png
from tests.support.game import top_face
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map
from wending.journal.storage.schema import FORMAT
from wending.maps.square.map import SquareMap
from wending.views.maps.tiles import Tiles
from wending.views.summary import summary

SAVES = Path(__file__).parent
MOVES = {
    "grid": ("6,7", "5,7", "6,7"),
    "kleptonomicon": ("Kitchen", "Canal Steps", "Kitchen"),
    "mastery": ("0304", "0204", "0304"),
    "sythian": ("0305", "0205", "0305"),
    "zones": ("0505", "0405", "0505"),
}


def play(campaign, book):
    """It ends with an act that can be redone, and a roll that waits for a player."""

    def do(action, **args):
        campaign.act(files.command(action, args), roller=DiceRoller(top_face, unattended=True))

    if book == "grid":
        plan = MapImport(read_map(Source(cellar(picture=png(noise(8 * 4, 6 * 4))), "Cellar.dd2vtt")))
        campaign.act(plan.command, pictures=plan.pictures)
    for place in MOVES[book]:
        do("travel", to=place)
    campaign.undo(last := campaign.history.acts[-1].id, None)
    campaign.redo(last)
    do("rename", group="The latecomers")
    campaign.undo(campaign.history.acts[-1].id, None)
    campaign.act(files.command("roll", {"who": [players(campaign)[0].id], "reason": "luck"}))


def players(campaign):
    return [each for each in campaign.state.world.characters.values() if each.kind == "player"]


def shown(campaign):
    """What a campaign must show, whichever Wending opens it. It leaves out what books word afresh, such as readouts."""
    gm, tiles = gm_viewpoint(campaign), Tiles(campaign.store.picture)
    pictured = (each for each in campaign.state.world.maps.values() if isinstance(each, SquareMap) and each.picture)
    return {
        "gm": _seen(gm),
        "player": _seen(player_viewpoint(campaign, players(campaign)[0].id)),
        "redo": gm.redo.text,
        "pictures": {
            each.name: sha256(tiles.pixels(each.picture, None, 0, 0, 0).tobytes()).hexdigest() for each in pictured
        },
    }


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


def main():
    folder, books = SAVES / f"format-{FORMAT}", installed_books()
    folder.mkdir()
    with TemporaryDirectory() as scratch, patch.dict(os.environ, WENDING_HOME=scratch):
        for book in MOVES:
            path = Path(scratch, f"{book}.wending")
            files.create(path, books, book.capitalize(), [book], demo=True)
            with files.opened(path, books, writing=True) as campaign:
                play(campaign, book)
                facts = json.dumps(shown(campaign), indent=1, ensure_ascii=False)
            (folder / f"{book}.json").write_text(facts + "\n", encoding="utf-8")
            (folder / f"{book}.wending.xz").write_bytes(lzma.compress(path.read_bytes()))


if __name__ == "__main__":
    main()
