"""Plays a short campaign of each book, and keeps it in today's format: `python -m tests.saves.make`.

Run it once for each new format. What it made for an earlier one stands for users' files, and is never made again.
"""

import json
import lzma
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support.files.dungeons import cellar, noise, png
from tests.support.game import top_face
from tests.support.saves import MOVES, SAVES, players, shown
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller
from wending.engine.knowledge.home import HOME_GROUP
from wending.engine.rules.scene import named
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map
from wending.journal.club import Author, Expedition, Report, SignUp
from wending.journal.storage.schema import FORMAT


def play(campaign, book):
    """It ends with an act that can be redone, and a roll that waits for a player."""

    def do(action, **args):
        campaign.act(files.command(action, args), roller=DiceRoller(top_face, unattended=True))

    if book == "grid":
        plan = MapImport(read_map(Source(cellar(picture=png(noise(8 * 4, 6 * 4))), "Cellar.dd2vtt")))
        campaign.act(plan.command, pictures=plan.pictures)
    for place in MOVES[book]:
        do("travel", to=place)
    if book == "zones":
        do("home", feature="Aldersedge")
        stay_at_home(campaign)
    campaign.undo(last := campaign.last_at_table.id, None)
    campaign.redo(last)
    do("rename", group="The latecomers")
    campaign.undo(campaign.history.acts[-1].id, None)
    campaign.act(files.command("roll", {"who": [players(campaign)[0].id], "reason": "luck"}))


def stay_at_home(campaign):
    """Have someone join at home, pin its map, sign up and write a report."""
    campaign.act(files.command("add-character", {"name": "Jory"}, group=HOME_GROUP))
    jory = named(campaign.state.world.characters.values(), "Jory", "character")
    campaign.act(files.command("pin", {"text": "Ask about the ferry", "at": "0405"}, jory.id))
    dates = {"posted": 1_900_000_000, "changed": 1_900_000_000}
    going = (SignUp(jory.id, jory.name),)
    campaign.board.save_expedition(
        Expedition(id="barrow", title="The barrow", starts=1_900_600_000, seats=4, sign_ups=going, **dates)
    )
    author = Author(jory.id, jory.name)
    campaign.board.save_report(Report(id="ferry", title="The ferry", text="It is **late**.", author=author, **dates))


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
