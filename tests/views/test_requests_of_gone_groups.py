"""A player's proposal that is still waiting when their group joins another."""


def test_the_gm_can_still_see_it_and_turn_it_down(game):
    game.do("split-group", who="Birch", name="Late")
    game.send("travel", by="Birch", to="0102")
    game.turn_to("Late").do("rejoin", group=game.world.group_of(game.id("Ash")).id)
    assert [each.kind for each in game.turn_to("Ash").questions()] == ["request"]
    game.answer(choice="ignore")
    assert (game.questions(), game.at) == ([], "0101")
