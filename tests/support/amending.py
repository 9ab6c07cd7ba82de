"""Amending a game's past."""

from tests.support.game import top_face
from wending.app.amending.amendment import Amendment
from wending.app.amending.choices import adjustment, recalculate
from wending.app.amending.rework import Rework
from wending.app.amending.weighing import weighed
from wending.app.files import command


class Amending:
    def __init__(self, game, entry, **changes):
        self.campaign, self.amendment = game.campaign, Amendment(command("", {}).key, entry, **changes)
        self.rework = Rework(game.campaign.books, game.campaign.history, self.amendment, top_face)
        self.thoughts = weighed(self.campaign, self.rework, self.amendment.key)

    def recalculate(self):
        recalculate(self.campaign, self.rework, self.amendment.key)

    def adjust(self):
        self.campaign.act(adjustment(self.campaign, self.rework, self.amendment.key))


def last(game):
    return game.viewpoint().log[-1].number
