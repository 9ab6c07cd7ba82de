"""The command that is saved for a follow-up."""

import pytest
from msgspec import Struct

from tests.support.books import tides
from wending.engine.rules.answers import Answers
from wending.engine.rules.arguments import ActionSignature
from wending.engine.rules.command import Command
from wending.engine.rules.run import run
from wending.play.resting.stays import Stay, stay


class Onward(Struct, frozen=True, omit_defaults=True):
    index: int
    rested: bool = False


@pytest.mark.parametrize(
    ("follow_up", "saved"),
    [
        pytest.param((tides.omen, tides.Omen("A crow")), ("tides.omen", {"text": "A crow"}), id="a book's own"),
        pytest.param((tides.dry_off,), ("tides.dry-off", {}), id="with no arguments"),
        pytest.param((stay, Stay(1)), ("stay", {"days": 1}), id="the common book's"),
        pytest.param((ActionSignature("leg", Onward), Onward(2)), ("leg", {"index": 2}), id="a bare signature"),
    ],
)
def test_a_follow_up_is_saved_by_name_with_plain_arguments(new_game, follow_up, saved):
    game = new_game(rules=("zones", "tides"), books=tides.trial(lambda table: table.then(*follow_up)))
    done = run(game.books, game.campaign.state, Command("key", "try"), Answers())
    assert [(each.action, each.args) for each in done.follow_ups] == [saved]
