"""A road with inns on it, and reading the leads that a viewer is shown."""

from wending.views.feed import Feed
from wending.views.summary import summary

ROAD = """
0101 plains town "Head"
0102 plains
0103 plains
0104 plains
0105 plains
0106 plains
0107 plains town "Foot"
0108 plains
0109 hills
0307 plains village "Aside"
0101-0107 road
"""


def leads(game, by=None, field="text"):
    """One field of each lead that `wending show` prints, oldest first."""
    return [each[field] for each in summary(game.viewpoint(by))["leads"]]


def question_marks(game, by=None):
    """The labels of the hexes that have a question mark."""
    return sorted(each.label for each in Feed().update(game.viewpoint(by)).markers or [] if each.kind == "lead")
