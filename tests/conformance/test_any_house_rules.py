"""No value that a setting allows can break a rule."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.specs import crypt, mastery, moor, sythian, vault
from wending.analysis.calculator import calculate
from wending.app.books import installed_books
from wending.conformance.moves import Send
from wending.conformance.play import Play
from wending.conformance.suite_game import suite_game
from wending.content.calculator import Calculator
from wending.engine.model.world import World
from wending.engine.rules.arguments import arguments
from wending.engine.rules.command import Denied

SPECS = {
    "zones": moor.SPEC,
    "zones in a site": vault.UNDER_ZONES,
    "grid": crypt.SPEC,
    "sythian": sythian.SPEC,
    "mastery": mastery.ON_HEXES,
    "mastery in a site": mastery.IN_A_SITE,
    "kleptonomicon": vault.UNDER_KLEPTONOMICON,
}
TEXTS = ("", " ", "0", "1", "9", "d1", "d01", "4d12", "d%", "3d2-3", "2d6x10+1", "0:00", "23:59", "½ “mile”", "x" * 200)
EXTREMES = ("least", "most", "mixed")


def any_value(field, random, extreme):
    if field.kind == "number":
        ends = {"least": field.least, "most": field.most}
        return ends.get(extreme, random.choice([*ends.values(), random.randint(field.least, field.most)]))
    return random.random() < 0.5 if field.kind == "switch" else random.choice(field.options).value


def any_house_rules(books, random, extreme):
    values = {}
    for setting in (setting for book in books for setting in book.settings):
        field = setting.argument.field
        tries = random.sample(TEXTS, len(TEXTS)) if field.kind == "text" else [any_value(field, random, extreme)]
        for given in tries:
            try:
                values[setting.name] = setting.read(given)
                break
            except Denied:
                assert field.kind == "text"
    return values


@pytest.mark.parametrize("extreme", EXTREMES)
@pytest.mark.parametrize("name", SPECS)
def test_play_goes_on(name, extreme):
    spec, random = SPECS[name], Random(f"{name} {extreme}")
    values = any_house_rules([spec.books[id] for id in ("common", *spec.rules)], random, extreme)
    spec = replace(spec, script=spec.script | {"house": ("house-rules", {"values": values})}, moves=20)
    with suite_game(spec) as game:
        start = game.campaign.history.entries
        for move in Play(game, random.randrange(10**6)):
            if isinstance(move, Send):
                game.preview(move)
            game.play(move)
        assert game.campaign.history.entries > start


@pytest.mark.parametrize("extreme", EXTREMES)
@pytest.mark.parametrize("book", installed_books().values(), ids=installed_books())
def test_calculators_answer(book, extreme):
    random = Random(f"{book.id} {extreme}")
    values = any_house_rules([book], random, extreme)
    for calculator in (each for each in book.each(Calculator) if each.odds):
        fields = [each.field for each in arguments(calculator.args).values() if each.field.kind != "text"]
        for _ in range(4):
            args = {field.name: any_value(field, random, "mixed") for field in fields}
            assert calculate(installed_books(), book.id, calculator.name, args, None, World(settings=values)).why


@pytest.mark.parametrize("book", installed_books().values(), ids=installed_books())
def test_a_books_own_values_are_allowed_and_have_a_key_each(book):
    for setting in book.settings:
        assert (setting.read(setting.default), type(setting.read(setting.default))) == (
            setting.default,
            type(setting.default),
        )
    assert len(book.settings_by_name) == len(book.settings)
    assert not book.text.tables.keys() & book.text.settings.keys()
