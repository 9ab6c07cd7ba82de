"""Only what a key clearly writes as a name may be told to players."""

import pytest

from tests.support.files.keys import key_of
from tests.support.importing import import_with
from wending.importing.map_keys.plan import plan_key


@pytest.mark.parametrize(
    "text",
    [
        "0406 Miller eats travellers",
        "0406 Miller lies",
        "0406 Miller lies. Ask his wife.",
        "0406 Miller ate Tom",
        "0406 Miller poisoned well",
        "0406 Ghouls haunt old mill",
        "0406 Old miller lies",
        "0406 Mill (haunted)",
        "0406 Mill, bodies below",
        "0406 MILLER EATS TRAVELLERS",
        "0406 Meunier mange voyageurs",
        "0406 粉屋は旅人を食べる",
        "0406: Miller eats travellers",
        "- **0406** Miller eats travellers",
        "0406 **Miller** eats travellers",
        "0406\nMiller eats travellers",
        "Miller eats travellers (0406)",
        "Miller eats travellers\nHex: 0406",
        "0406,Miller eats travellers\n0407,Oak",
        "0406,Miller eats travellers,often\n0407,Oak,old",
        "Hex,Notes\n0406 Miller eats travellers,often",
    ],
)
def test_words_that_may_be_a_sentence_are_private(text):
    entry = key_of(text, "key.txt").entries[0]
    assert (entry.at, entry.private_name) == ("0406", True)


@pytest.mark.parametrize(
    "name",
    [
        "Mill",
        "Old mill",
        "Ruined tower",
        "Goblin caves",
        "Abandoned tannery",
        "The old stone bridge",
        "Mad hermit's hut",
        "Tower of bones",
        "Inn of the Seven Geese",
        "Hag's Rest",
        "OLD MILL",
    ],
)
@pytest.mark.parametrize("form", ["0406 {}", "0406 {}. Rats.", "0406\n{}", "0406,{},rats\n0407,Oak,owl"])
def test_a_plain_name_needs_no_marking(form, name):
    entry = key_of(form.format(name), "key.txt").entries[0]
    assert (entry.name, entry.private_name) == (name, False)


@pytest.mark.parametrize(
    "text",
    [
        "0406 Where eels sing:",
        "0406 Where eels sing - rats",
        "## 0406 Where eels sing",
        "## 0406\n### Where eels sing",
        "**0406 Where eels sing**",
        "0406 **Where eels sing**",
        "0406\n**Where eels sing**",
        "- [[0406|Where eels sing]]",
        "Name: Where eels sing\nHex: 0406",
        "Hex,Name\n0406,Where eels sing",
    ],
)
def test_any_words_can_be_marked_as_a_name(text):
    (entry,) = key_of(text).entries
    assert (entry.name, entry.private_name) == ("Where eels sing", False)


def test_a_column_that_the_gm_chooses_holds_names():
    assert not key_of("0406,Where eels sing,rats\n0407,Oak,owl", "key.csv", **{"2": "name"}).entries[0].private_name


def test_a_sentence_is_reported_and_untold_until_the_key_marks_it_as_a_name(game):
    report = import_with(game, plan_key, "0104 Old mill\n0102 Miller eats travellers")
    assert "line 2 (“Miller eats travellers”)" in report["skipped"][0]
    import_with(game, plan_key, "0104 Old mill\n0102 Miller eats travellers\n0105 Where eels sing")
    import_with(game, plan_key, "0104 Old mill\n0102 Miller eats travellers\n0105 Where eels sing:")
    for feature in list(game.world.features):
        game.do("reveal", feature=feature)
    assert sorted(game.found("Ash")) == ["Old mill", "Point of interest", "Where eels sing"]
    assert "Miller" not in game.sent("Ash")
