"""On a square map, someone who was left or who died is seen only by those who look."""

from tests.support.games.squares import dungeon


def test_another_groups_dead_are_unknown_until_they_come_into_sight(new_game):
    game = dungeon(new_game, "..+..", Ash="1,0")
    game.do("new-group", name="Rooks")
    game.turn_to("Rooks").do("add-character", name="Birch")
    game.do("place", to="4,0")
    game.do("part", who="Birch", fate="dead")
    assert game.id("Birch") not in game.viewpoint("Ash").scene.world.characters
    game.do("open", by="Ash", feature="Door")
    seen = game.viewpoint("Ash").scene.world
    assert (seen.characters[game.id("Birch")].place.label, bool(seen.pack(game.id("Birch")))) == ("4,0", True)


def test_someone_who_was_left_is_remembered_there_until_the_place_is_seen_again(new_game):
    game = dungeon(new_game, "..+..", Ash="1,0", Birch="4,0")
    game.do("part", who="Birch")
    game.do("new-group", name="Rooks")
    game.turn_to("Rooks").do("place", to="3,0")
    game.do("rejoin", who="Birch")
    game.do("step-out", who="Birch")
    assert game.viewpoint("Ash").scene.world.characters[game.id("Birch")].place.label == "4,0"
