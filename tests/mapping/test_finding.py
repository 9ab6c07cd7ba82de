from tests.support.games.sythian import lost


def test_a_lost_group_is_told_where_a_thing_in_a_dungeon_now_is(new_game):
    game = lost(new_game)
    game.add_plan("...", name="Cellar")
    game.do("new-place", name="Idol", map="Cellar", at="0,0")
    game.do("reveal", feature="Idol")
    game.do("relocate", feature="Idol", to="2,0")
    game.do("reveal", feature="Idol")
    assert [each.place.label for each in game.scene.known.features.values() if each.name == "Idol"] == ["2,0"]
