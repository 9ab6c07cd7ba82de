"""The promises that acts from home could break, on the moor with someone who waits there from the start."""

from dataclasses import replace

import pytest

from tests.support.specs import moor
from wending.conformance.promises import amending, durability, split_groups

SCRIPT = moor.SCRIPT | {
    "home": ("home", {"feature": "Peatside"}),
    "jory": ("add-character", {"name": "Jory"}),
    "jory stays": ("disband", {}),
    "ash goes": ("rejoin", {"who": "Ash"}),
    "birch goes": ("rejoin", {"who": "Birch"}),
    "ash leads": moor.SCRIPT["lead"],
}
SPEC = replace(moor.SPEC, script=SCRIPT, moves=20)


@pytest.mark.parametrize(
    ("promise", "seed"),
    [
        (durability.undo_restores, 1),
        (amending.amending_is_replaying, 1),
        (split_groups.parts_learn_nothing_of_each_other, 0),
    ],
)
def test_promises_hold_with_someone_at_home(promise, seed):
    assert [*promise(SPEC, seed)]
