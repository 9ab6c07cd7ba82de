"""The worked plays of Mastery on the road and in camp."""

from fractions import Fraction

from tests.support.game import numbers
from tests.support.games.mastery_road import ambush, camp, company, exhausted, on_the_road, play
from tests.support.panels import chances, status
from tests.support.party import health
from wending.rulebooks.mastery.travel.pace import ROAD


def test_long_march(new_game):
    game = company(new_game, gear="4 healer's kits", Ash={}, Birch={})
    on_the_road(game, Birch="healer")
    game.do("travel", to="0112", pace="fast", hours=4, nights="stop")
    rest_of_the_day = {"to": "0112", "hours": 9, "nights": "stop"}
    warnings = game.preview("travel", **rest_of_the_day).warnings
    assert [numbers(each) for each in warnings if "Push the Pace" in each] == [
        [7, 81, 81]
    ]  # The DC, and each one's risk.
    game.do("travel", **rest_of_the_day)
    assert Fraction(game.scene.mark(ROAD, game.scene.group.id).miles) == Fraction("31.625")
    assert (game.at, game.mark(ROAD).total, "31.6" in status(game)["Today"]) == ("0106", 9 * 3600, True)

    evening = game.preview("camp", rows={game.id("Birch"): {"role": "healer"}})
    assert any("Birch" in each and "Exhausted" in each for each in evening.warnings)
    assert chances(evening)["Ash fails to keep the pace"] == 81
    camp(game, {"push/": [3, 3, 4, 3]}, Birch="healer")
    assert [numbers(line) for line in game.told("mastery.push")] == [[7]]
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
