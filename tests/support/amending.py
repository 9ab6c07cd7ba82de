"""Amending a game's past."""

from tests.support.game import top_face
from wending.app.amending.amendment import Amendment
from wending.app.amending.applying import adjustment, recalculate
from wending.app.amending.preview import preview_amendment
from wending.app.amending.replay import Replay
from wending.app.files import command


class Amending:
    """An amendment of one entry, previewed and ready to be applied either way."""

    def __init__(self, game, entry, **changes):
        self.campaign, self.amendment = game.campaign, Amendment(command("", {}).key, entry, **changes)
        self.replay = Replay(game.campaign.books, game.campaign.history, self.amendment, top_face)
        self.preview = preview_amendment(self.campaign, self.replay, self.amendment.key)

    def recalculate(self):
        recalculate(self.campaign, self.replay, self.amendment.key)

    def adjust(self):
        self.campaign.act(adjustment(self.campaign, self.replay, self.amendment.key))


def last_entry(game):
    """The number of the newest entry in the GM's log."""
    return game.viewpoint().log[-1].number
