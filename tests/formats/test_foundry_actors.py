"""Reading the actors of Foundry's dnd5e system."""

import pytest

from tests.support.files.foundry import SCORES, class_item, effect, exported, item, tamsin
from wending.engine.model.item import Weight
from wending.formats.characters import character_in
from wending.formats.characters.foundry.formulas import worked_out
from wending.formats.imported import Unreadable
from wending.formats.source import Source


def read(actor):
    return character_in(Source(exported(actor), "actor.json"))


def totals(draft, *names):
    return [draft.totals[name] for name in names]


def test_the_sums_are_made_and_the_races_increases_are_not_added_again():
    draft = read(tamsin()).draft
    assert (draft.level, draft.max_hp, draft.scores) == (5, 8 + 5 + 5 + 3 + 7 + 5 * 2, SCORES)
    assert [draft.sheet[name] for name in ("speed", "darkvision", "trained")] == [25, 60, True]
    assert totals(draft, "stealth", "survival", "history", "athletics") == [9, 4, 2, -1]
    assert totals(draft, "dexterity save", "constitution save") == [6, 2]


def test_the_pack_has_weights_coin_and_no_secret():
    ring = item("Ring of Doom", "equipment", identified=False, unidentified={"name": "Plain ring"})
    bag = item("Deep Bag", "container", weight=15, properties=["weightlessContents"], currency={"gp": 10})
    anvil = item("Anvil", "loot", weight={"value": 50, "units": "kg"}, container="DeepBag")
    pack = {each.name: each for each in read(tamsin(ring, bag, anvil, item("Lantern, Hooded", "loot"))).draft.pack}
    assert {name: (each.count, each.kind) for name, each in pack.items() if each.kind != "gear"} == {
        "ration": (5, "food"), "torch": (4, "light"), "hooded lantern": (1, "light"), "coins": (2553, "coin"),
    }  # fmt: skip
    assert (pack["Crowbar"].weight, pack["Anvil"].weight) == (Weight(5, "pounds"), Weight(0, "pounds"))
    assert pack["Plain ring"].gm_note == "Ring of Doom"
    assert "Unarmed Strike" not in pack


def test_only_lasting_effects_that_are_in_use_count():
    def gear(name, value, **state):
        return item(name, "equipment", [effect(name, "bonuses.abilities.save", value)], **state)

    imported = read(
        tamsin(
            item("Toughness", "feat", [effect("Toughness", "attributes.hp.bonuses.level", "1")]),
            item("Amulet", "equipment", [effect("Amulet", "abilities.con.value", "19", mode=4)], equipped=True),
            item("Aura", "feat", [effect("Aura", "skills.sur.bonuses.check", "@abilities.int.mod + 1d4")]),
            item("Curse", "spell", [effect("Curse", "abilities.dex.value", "-4", transfer=False)]),
            gear("Worn", "+1", equipped=True, attunement="required", attuned=True),
            gear("Packed", "10", equipped=False),
            gear("Unattuned", "10", equipped=True, attunement="required", attuned=False),
            effects=[effect("Haste", "attributes.movement.walk", "2", mode=1, duration={"seconds": 60})],
        )
    )
    assert (imported.draft.max_hp, imported.draft.sheet["speed"]) == (28 + 5 * 4 + 5, 25)
    assert totals(imported.draft, "constitution save", "dexterity save", "survival") == [5, 7, 4]
    assert all(word in " ".join(imported.skipped) for word in ("Haste", "Aura: “@abilities.int.mod + 1d4”"))


def test_a_second_class_adds_levels_and_each_gives_at_least_one_hit_point():
    actor = tamsin(class_item("Wizard", "d6", 1, "avg", None, None))
    actor["system"]["abilities"]["con"]["value"] = 6
    actor["system"]["attributes"]["hp"]["bonuses"] = {"level": "1", "overall": "2 * @classes.wizard.levels"}
    actor["flags"] = {"dnd5e": {"jackOfAllTrades": True}}
    draft = read(actor).draft
    assert (draft.level, draft.max_hp) == (9, (6 + 3 + 3 + 1 + 5) + (1 + 2 + 2 + 2) + 9 + 8)
    assert totals(draft, "stealth", "athletics") == [11, 1]


def test_the_oldest_shape_is_read_and_a_copied_effect_counts_once():
    boots = effect("Boots", "attributes.movement.walk", "10")
    actor = tamsin(
        item("Boots", "equipment", [boots], equipped=True), effects=[boots | {"origin": "Actor.a.Item.Boots"}]
    )
    actor["items"] = [each for each in actor["items"] if each["type"] != "race"]
    actor["system"]["attributes"] = {"hp": {"value": 40, "max": 41}, "speed": {"value": "25 ft"}}
    actor["system"]["traits"] = {"senses": "Darkvision 120 ft", "size": "sm"}
    for document in (actor, *actor["items"]):
        document["data"] = document.pop("system")
    draft = read(actor).draft
    assert (draft.max_hp, draft.sheet["speed"], draft.sheet["darkvision"], draft.sheet["small"]) == (41, 35, 120, True)


def test_the_newest_shape_is_read():
    stride = {"system": {"changes": [{"key": "system.attributes.movement.speeds.walk", "type": "add",
                                      "value": "@scale.monk.long-stride"}]}}  # fmt: skip
    advancement = {
        "a": {"type": "HitPoints", "value": {"1": "max", "2": "avg"}},
        "b": {"type": "ScaleValue", "configuration": {"identifier": "long-stride", "scale": {"2": {"value": 3}}}},
    }
    actor = tamsin(
        rolls={"ability": {"save": {"bonus": "1"}}}, skills={"sur": {"value": 0, "roll": {"bonus": "@prof"}}}
    )
    actor["items"] = [
        item("Elf", "race", movement={"speeds": {"walk": "9"}, "units": "m"}, senses={"ranges": {"darkvision": 60}}),
        item("Monk", "class", [stride], levels=2, hd={"denomination": "d8"}, advancement=advancement),
    ]
    draft = read(actor).draft
    assert (draft.max_hp, draft.sheet["speed"], draft.sheet["darkvision"]) == (17, 40, 60)
    assert totals(draft, "survival", "wisdom save") == [3, 2]


@pytest.mark.parametrize(
    ("actor", "cause"),
    [
        (tamsin() | {"type": "npc"}, "no player's character"),
        (tamsin() | {"_stats": {"systemId": "pf2e"}}, "no fifth-edition sheet"),
        (tamsin(abilities={"str": {"value": 10}}), "abilities.dex.value"),
        (tamsin(item("Bard", "class", levels="many")), "“Bard” has no number of levels"),
        (tamsin(item("Bard", "class", levels=10**8)), "its level comes to"),
        (tamsin(7), "item 8 is broken"),
    ],
)
def test_a_refusal_names_its_cause(actor, cause):
    with pytest.raises(Unreadable, match=cause):
        read(actor)


@pytest.mark.parametrize(
    ("formula", "value"),
    [("+ 2", 2), ("floor(@prof / 2)[feat]", 1), ("max(1, @prof-5)", 1), ("1/0", None), ("9**9**9", None), ("@x", None)],
)
def test_a_formula_is_only_arithmetic(formula, value):
    assert worked_out(formula, {"prof": 3}) == value
