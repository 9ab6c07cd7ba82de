"""Treasure is taken in one tap from the card that shows it, and is then gone for everyone."""

import pytest

from tests.support.games.squares import dungeon
from wending.content.map_keys.entries import Key, KeyEntry
from wending.engine.rules.command import Denied

LOOT, TAKEN = "40 gp, brass key", {"coin": 4000, "brass key": 1}


def on_a_hex(new_game, book="zones"):
    game = new_game(rules=(book,))
    game.do("treasure", name="Purse", holds=LOOT)
    return game


def in_a_zone(new_game, book="zones"):
    game = new_game(None, rules=(book,))
    game.do("zone-map", name="Cellars", text="Hall (lit) - Pantry", start=True)
    game.do("stock", name="Purse", at="Hall", what="treasure", holds=LOOT)
    return game


def on_a_square(new_game):
    game = dungeon(new_game, ".....", Ash="0,0", Birch="4,0")
    game.do("treasure", name="Purse", at="1,0", holds=LOOT)
    return game


def takes(panel):
    return [offer for card in panel.cards for offer in card.offers if offer.action.startswith("take")]


def pool(game):
    return {
        item.name if item.kind == "gear" else item.kind: item.count for item in game.world.pack(game.scene.group.id)
    }


@pytest.mark.parametrize("by", [None, "Ash"])
@pytest.mark.parametrize(("make", "at"), [(on_a_hex, "0101"), (in_a_zone, "Hall"), (on_a_square, "1,0")])
def test_one_tap_takes_it_all(new_game, make, at, by):
    game = make(new_game)
    [take] = takes(game.look("place", at, by=by))
    assert (take.title, take.fields, take.refusal) == ("Take", (), None)
    game.do(take.action, by=by, **take.args)
    assert (pool(game), takes(game.look("place", at)), takes(game.look("place", at, by="Birch"))) == (TAKEN, [], [])
    game.undo()
    assert (pool(game), len(takes(game.look("place", at, by=by)))) == ({}, 1)


@pytest.mark.parametrize("take", [("take", {"feature": "Purse"}), ("give", {"item": "brass key", "to": "Ash"})])
def test_a_second_group_finds_nothing_and_does_not_halt(game, take):
    game.do("treasure", name="Purse", at="0102", holds="brass key", text="It glints.")
    game.do("split-group", who="Birch")
    game.turn_to("Ash").do("travel", to="0102")
    game.do(take[0], **take[1])
    game.turn_to("Birch").do("travel", to="0103")
    assert (game.at, game.found("Birch")) == ("0103", [])


def test_it_is_not_taken_from_afar_or_unseen(new_game):
    game = on_a_square(new_game)
    game.do("object", at="0,0", holds="a ruby")
    for by, feature, why in (
        ("Birch", "Purse", "first get to"),
        ("Ash", "Chest", "nothing"),
        (None, "Chest", "closed"),
    ):
        with pytest.raises(Denied, match=why):
            game.do("take", feature=feature, by=by)
    game.do("open", feature="Chest", who="Ash")
    game.do("take", feature="Chest")
    assert pool(game) == {"a ruby": 1}


def test_treasure_in_a_keys_notes_is_taken_once(game):
    game.do("add-key", key=Key("key", (KeyEntry("0101", "Barrow", f"A wight. Treasure: {LOOT}. The key is cursed."),)))
    [take] = takes(game.look("place", "0101"))
    assert (take.fields, "brass" in game.sent("Ash")) == ((), False)
    game.do(take.action, **take.args)
    assert (pool(game), takes(game.look("place", "0101"))) == (TAKEN, [])
    assert not any(secret in game.sent("Ash") for secret in ("cursed", "Barrow"))


def test_noted_treasure_with_an_aside_is_first_put_to_the_gm(game):
    game.do("new-place", name="Barrow", gm_text="Treasure: a ring (cursed)")
    [take] = takes(game.look("place", "0101"))
    assert [field.value for field in take.fields] == ["a ring (cursed)"]


def test_taken_treasure_pays_its_experience_once(new_game):
    game = in_a_zone(new_game, "mastery")
    game.do("take", feature="Purse", by="Ash")
    assert [line["xp"] for line in game.world.marks[game.scene.group.id]["mastery.bank"]] == [1]
    with pytest.raises(Denied):
        game.do("bank-find", feature="Purse")


@pytest.mark.parametrize(
    ("newer", "notes", "offered"),
    [
        (f"A ghoul. Treasure: {LOOT}.", f"A ghoul. Treasure (taken): {LOOT}.", []),
        ("A wight. Treasure: a crown.", "A wight. Treasure: a crown.", ["a crown"]),
    ],
)
def test_a_newer_key_brings_back_no_treasure_but_may_restock_it(game, newer, notes, offered):
    game.do("add-key", key=Key("key", (KeyEntry("0101", "Barrow", f"A wight. Treasure: {LOOT}."),)))
    game.do("take-noted", feature="Barrow")
    game.do("add-key", key=Key("key", (KeyEntry("0101", "Barrow", newer),)))
    assert [each.gm_text for each in game.world.features.values()] == [notes]
    assert (pool(game), [each.args["text"] for each in takes(game.look("place", "0101"))]) == (TAKEN, offered)


def test_noted_treasure_with_an_aside_is_not_read_out_unless_the_gm_words_it(game):
    game.do("new-place", name="Barrow", gm_text="Treasure: a ring (cursed)")
    with pytest.raises(Denied, match="aside"):
        game.do("take-noted", feature="Barrow")
