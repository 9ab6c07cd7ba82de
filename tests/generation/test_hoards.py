"""Generated treasure is taken as the things that it names, and has a worth."""

from tests.support.generated import in_a_region, keyed, stock
from tests.support.panels import offered
from wending.content.map_keys.noted_treasure import first_untaken
from wending.generation.bestiary import bestiary
from wending.generation.chance import Chance
from wending.generation.hoards import hoard_of
from wending.generation.word_tables import shipped_words
from wending.procedures.supplies.loot_text import read_loot

GOLD = {"harmless": (10, 60), "low": (40, 240), "middling": (120, 720), "high": (400, 2400), "deadly": (1200, 7200)}


def things_in(text):
    return read_loot(text, lambda _: 1)


def test_every_creatures_hoard_is_coin_for_its_danger_and_one_thing_of_worth():
    for each in bestiary():
        coin, *things = things_in(first_untaken(f"Treasure: {hoard_of(each, Chance(each.name))}."))
        least, most = GOLD[each.danger]
        assert least <= coin.count / 100 <= most, each.name
        assert [(it.name, it.worth > 0) for it in things] == ([(each.treasure, True)] if each.treasure else [])


def test_every_valuable_and_wonder_is_one_thing():
    rows = [row for name in ("Dungeon valuables", "Dungeon wonders") for row in shipped_words().get(name).rows]
    assert [things_in(row.text)[0].name for row in rows] == [row.text for row in rows]


def test_a_lairs_treasure_is_taken_in_one_tap_and_its_worth_is_the_gms(tmp_path):
    game = in_a_region(tmp_path / "region.wending")
    lair = next(each for each in stock(game).places if each.sort == "lair")
    game.do("place", to=lair.at)
    take = offered(game, "place", lair.at)["Take the treasure"]
    game.do(take.action, **take.args)
    found = [item for item in game.world.pack(game.scene.group.id) if item.unclaimed]
    treasure = next(each.treasure for each in bestiary() if each.name == lair.creature)
    assert [(item.kind, bool(item.worth)) for item in found] == [("coin", False), ("gear", True)]
    assert (found[1].name, found[1].gm_note in game.sent("Ash")) == (treasure, False)
    assert "Treasure (taken)" in keyed(game, lair.at).gm_text
