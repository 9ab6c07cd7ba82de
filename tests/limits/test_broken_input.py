"""Whatever a parser is given, it gives a result or a plain refusal, and never another exception."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.json import decode, encode

from tests.support.files.dungeons import barrow, cellar, noise, png
from tests.support.game import Game, top_face
from tests.support.paths import FILES
from tests.support.spoiling import ODD_VALUES, spoilt_data, spoilt_text
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller, PlayAnswers
from wending.app.viewpoints import gm_viewpoint
from wending.conformance.play import offers_in
from wending.dice.notation import BadDice, parse
from wending.engine.model.events import Event
from wending.engine.rules.action import Action, action_named
from wending.engine.rules.arguments import arguments
from wending.engine.rules.command import Denied
from wending.engine.rules.run import Done, run
from wending.engine.widgets.vocabulary import Refusal
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport, pictures_of
from wending.importing.maps.reading import read_map
from wending.procedures.supplies.loot_text import read_loot
from wending.views.panel import look

BOOKS = installed_books()
HEXES = (FILES / "fenmarch.txt").read_text(encoding="utf-8")
ZONES = "# The crypt\n1. Gate - Hall -door- Crypt (dark)\nHall -locked soundproof- Vestry (dim)\nCrypt -secret-> Well"
LOOT = "2d6x10 gp, 3 rations, 1,200 sp; silver idol (dented, old) | cursed\n12 gp 5 sp, and 2 × torch"
MAPS = {"Universal VTT": cellar(picture=png(noise(8, 6))), "One Page Dungeon": barrow()}
TRIES = 6
"""Of each argument of each action."""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("broken") / "game.wending", None, rules=("zones", "grid"))
    yield game
    game.close()


def rehearse(campaign, command):
    """If the command is done, what it would save must load again. Gives the type of its outcome."""
    try:
        outcome = run(
            BOOKS, campaign.state, command, PlayAnswers(command.key, (), DiceRoller(top_face, unattended=True))
        )
    except BadDice:
        return Refusal
    if isinstance(outcome, Done):
        assert len(decode(encode(outcome.events), type=list[Event])) == len(outcome.events)
    return type(outcome)


def bring_in(table, content, kind=None):
    with suppress(Denied):
        plan = MapImport(read_map(Source(content, "map"), kind=kind))
        pictures_of(plan.imported)
        rehearse(table.campaign, plan.command)


@given(spoilt_text("2d6+1", "d%", "4d6kh3-d4", "1d12!", "2d6x10"))
def test_dice(text):
    with suppress(BadDice):
        assert all(pool.count > 0 for pool in parse(text).pools)


@given(spoilt_text(LOOT))
def test_loot(text):
    with suppress(Denied):
        assert all(item.name and item.count >= 0 for item in read_loot(text, len))


@given(text=spoilt_text(HEXES))
def test_text_mapper(table, text):
    bring_in(table, text.encode())


@given(text=spoilt_text(ZONES))
def test_typed_zones(table, text):
    bring_in(table, text.encode(), "zone")


@pytest.mark.parametrize(
    ("name", "kind"), [("Universal VTT", None), ("One Page Dungeon", None), ("One Page Dungeon", "zone")]
)
@given(data=st.data())
def test_square_maps(table, name, kind, data):
    spoilt = spoilt_data(json.loads(MAPS[name])).map(json.dumps) | spoilt_text(MAPS[name].decode())
    bring_in(table, data.draw(spoilt).encode(), kind)


def offered(campaign):
    """For each action, the arguments of an offer of it as that would be sent; or none, if it is not on offer."""
    viewpoint = gm_viewpoint(campaign)
    scene = viewpoint.scene
    targets = [("place", scene.place.label), ("character", next(iter(scene.world.characters)))]
    panels = [
        look(viewpoint, *each)
        for each in (*targets, *((slot, "") for slot in ("status", "tools", "packs", "camp", "prep")))
    ]
    good = {f"{book.id}.{action.name}": {} for book in scene.listed for action in book.each(Action)}
    for offer in offers_in(panels):
        filled = {field.name: field.value or ("1" if field.required else None) for field in offer.fields}
        good[offer.action] = offer.args | {name: value for name, value in filled.items() if value is not None}
    return good


@pytest.mark.parametrize("book", [id for id, book in BOOKS.items() if book.demo])
def test_the_arguments_of_every_action(tmp_path, book):
    random, outcomes = Random(book), set()
    files.create(tmp_path / "demo.wending", BOOKS, "Demo", [book], demo=True)
    with files.opened(tmp_path / "demo.wending", BOOKS, writing=False) as campaign:
        scene = gm_viewpoint(campaign).scene
        for action, args in offered(campaign).items():
            with suppress(Denied):
                for name in arguments(action_named(scene, action).args):
                    for value in random.sample(ODD_VALUES, TRIES):
                        outcomes.add(rehearse(campaign, files.command(action, args | {name: value})))
    assert outcomes == {Done, Refusal}
