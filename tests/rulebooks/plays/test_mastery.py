"""The worked plays of Mastery on the road and in camp."""

from fractions import Fraction

from tests.support.games.mastery_road import ambush, camp, company, exhausted, health, on_the_road, play, status
from tests.support.games.sythian import chances
from wending.rulebooks.mastery.road.pace import ROAD


def test_long_march(new_game):
    game = company(new_game, gear="4 healer's kits", Ash={}, Birch={})
    on_the_road(game, Birch="healer")
    game.do("travel", to="0112", pace="fast", hours=4, nights="stop")
    rest_of_the_day = {"to": "0112", "hours": 9, "nights": "stop"}
    warning = "Tonight they must Push the Pace, at DC 7. The chance of failing: Ash 81% and Birch 81%."
    assert warning in game.preview("travel", **rest_of_the_day).warnings
    game.do("travel", **rest_of_the_day)
    assert Fraction(game.scene.mark(ROAD, game.scene.group.id).miles) == Fraction("31.625")
    assert (game.at, status(game)["Today"]) == ("0106", "31.6 miles in 9 h")

    evening = game.preview("camp", rows={game.id("Birch"): {"role": "healer"}})
    assert "Birch did the same work on the road, and will gain a tier of Exhausted." in evening.warnings
    assert chances(evening)["Ash fails to keep the pace"] == 81
    said = camp(game, {"push/": [3, 3, 4, 3]}, Birch="healer")
    assert "Pushing the Pace, at DC 7. Ash is Exhausted 1. Birch bears it." in said
    assert exhausted(game) == [1, 1]


def elf_and_dwarf(new_game):
    return company(new_game, Elf={"kin": "elf", "exhausted": 1}, Dwarf={"exhausted": 1})


def test_elf_and_dwarf(new_game):
    game, fed = elf_and_dwarf(new_game), 10 + 3
    camp(game, Dwarf="cook")
    assert (health(game), exhausted(game)) == ([fed + 4 + 3, fed + 3 + 3], [0, 1])


def test_elf_and_dwarf_among_wolves(new_game):
    game, fed = elf_and_dwarf(new_game), 10 + 3
    camp(game, ambush(), Dwarf="cook")
    assert health(game) == [fed, fed]
    game.do("end-encounter")
    play(game, "camp")
    assert (health(game), exhausted(game)) == ([fed + 3 + 3, fed + 1 + 3], [1, 1])
