import pytest

from wending.engine.model.item import Weight
from wending.procedures.supplies.loot_text import read_loot


def read(text):
    return read_loot(text, lambda _: 3)


@pytest.mark.parametrize(
    ("text", "weight"),
    [
        ("anvil (50 lb)", Weight(50, "pounds")),
        ("anvil, 50 lbs.", Weight(50, "pounds")),
        ("a 20-pound cheese", Weight(20, "pounds")),
        ("10 spikes (5 lb)", Weight(0.5, "pounds")),
        ("10 spikes, 1/2 lb each", Weight(0.5, "pounds")),
        ("bell weighing 10 kg", Weight(22, "pounds")),
        ("tapestry [1,200 cn]", Weight(1200, "coins")),
        ("ladder, 2 slots", Weight(2, "slots")),
        ("axe (d10, bulky)", Weight(2, "slots")),
        ("3 rations (2 lb each)", Weight(2, "pounds")),
        ("a petty grudge", None),
        ("50 ft rope", None),
    ],
)
def test_a_weight_is_read_as_gms_write_it(text, weight):
    assert [item.weight for item in read(text)] == [weight]


@pytest.mark.parametrize(
    ("text", "gold"),
    [
        ("ruby (500gp)", 500),
        ("ruby, worth 1,500 gp", 1500),
        ("a 50 gp pearl", 50),
        ("4 gems worth 100 gp", 25),
        ("1d4 gems, each worth 100 gp", 100),
        ("ring | worth 30 sp", 3),
        ("gem worth 2d6x10 gp", 0),
        ("box of 3 silver rings", 0),
    ],
)
def test_a_worth_is_read_as_gms_write_it(text, gold):
    assert [item.worth for item in read(text)] == [gold * 100]


def test_money_after_a_thing_is_still_money():
    assert [(item.name, item.count) for item in read("ruby, 50 gp, 30 coins")] == [
        ("ruby", 1),
        ("coins", 5000),
        ("coins", 30),
    ]
