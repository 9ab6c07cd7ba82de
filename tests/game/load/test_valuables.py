import pytest

from tests.support.games.laden import laden_game, loads
from wending.game.load.weights import load_of_stack
from wending.game.presets import presets
from wending.generation.chance import Chance
from wending.generation.roller import Roller
from wending.generation.word_tables import shipped_words
from wending.procedures.supplies.loot_text import item_named


def weight(words):
    return load_of_stack(presets()["bx"], item_named(words))


@pytest.mark.parametrize(
    ("load", "things"),
    [
        (1, ["ruby", "Black Pearl (500 gp)", "a flawed topaz worth 50 gp", "the Star Sapphire of Kas", "gem"]),
        (3, ["3 rubies", "3 gems (50 gp each)", "3 onyxes"]),
        (10, ["necklace", "ruby necklace", "ring of keys", "jewelry", "jade comb", "a string of pearls", "gold idol"]),
        (0, ["rope", "ring mail", "herring", "iron spike"]),
        (300, ["gold idol (300 cn)"]),
    ],
)
def test_treasure_weighs_as_a_gem_or_as_jewellery_by_its_name(load, things):
    assert [weight(each) for each in things] == [load] * len(things)


def test_of_the_valuables_in_a_generated_dungeon_only_paper_weighs_nothing():
    roller = Roller(shipped_words(), Chance("1"))
    names = {roller.entry("Dungeon valuables").part(0) for _ in range(40)}
    assert [each for each in names if not weight(each)] == ["a deed to half a bridge"]


def test_a_secret_worth_changes_no_load(new_game):
    game = laden_game(new_game)
    game.do("loot", text="ruby, old boot | worth 900 gp", to="Ash")
    assert loads(game) == loads(game, by="Ash") == [81, 80]
