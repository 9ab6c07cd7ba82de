"""Recaps, as they reach the players."""

from collections.abc import Sequence

from wending.app.recaps import Recaps
from wending.conformance.suite_game import SuiteGame
from wending.views.recap.lately import lately, recent_stretch
from wending.views.recap.markdown import markdown
from wending.views.recap.page import page


def recaps_sent(game: SuiteGame, minds: Sequence[str] = ()) -> list[object]:
    """The recaps of some `minds`, or else of each player and group: in every form, and as a phone tells it."""
    recaps, history = Recaps(game.campaign), game.campaign.history
    sent: list[object] = []
    for mind in minds or (*game.players, *game.campaign.state.world.groups):
        recap, stretch = recaps.for_players(mind), recent_stretch(history.timeline, history.logs, mind)
        sent.append((recap, markdown(recap), page(recap), lately(mind, stretch)))
    return sent
