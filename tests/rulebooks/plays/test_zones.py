"""The worked plays of Turns and Zones."""

from tests.support.game import numbers

SIX_HEXES = """
0101 plains
0102 plains
0103 plains
0104 plains
0105 hills
0106 plains
0107 plains
0101-0102 trail
0006-0206 river
"""


def test_six_hexes(new_game):
    game = new_game(SIX_HEXES)
    game.do("brush", at=["0104"], terrain="deep forest")

    def enter(label, pace):
        """Gives the hours taken, the time of arrival, and how many encounter dice were rolled."""
        before = game.hours
        game.do("travel", to=label, pace=pace)
        assert game.at == label
        return game.hours - before, game.time, sum(map(len, game.rolled()))

    def exhaustion():
        return [[readout.text for readout in member.readouts] for member in game.now().group.members]

    assert game.time == "08:00"
    assert enter("0102", "cautious") == (2, "10:00", 1)
    assert enter("0103", "normal") == (2, "12:00", 2)
    assert exhaustion() == [[], []]
    assert enter("0104", "reckless") == (2, "14:00", 3)
    assert exhaustion() == [["1 exhaustion"], ["1 exhaustion"]]
    game.do("weather", name="heavy rain")
    assert enter("0105", "normal") == (4, "18:00", 2)
    assert enter("0106", "normal") == (5, "23:00", 2)
    base, *hindrances = game.viewpoint("Ash").log[-1].notices[0].why[:5]
    assert numbers(base.text) == [5, 1]  # An hour for 5 km.
    for why, cause in zip(hindrances, ("path", "down", "river", "heavy rain"), strict=True):
        assert (cause in why.text, numbers(why.text), why.rule) == (True, [1], "zones.hex")
    assert enter("0107", "normal") == (4, "03:00", 2)
    assert exhaustion() == [["1 exhaustion"], ["1 exhaustion"]]
