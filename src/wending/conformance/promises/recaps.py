"""Recaps, as they reach the players."""

from collections.abc import Sequence

from wending.app.recaps import Recaps
from wending.conformance.suite_game import SuiteGame
from wending.views.recap.markdown import markdown
from wending.views.recap.page import page


def recaps_sent(game: SuiteGame, minds: Sequence[str] = ()) -> list[object]:
    """The recaps of some `minds`, or else of each player and group: for the browser, as Markdown and as a page."""
    recaps = Recaps(game.campaign)
    told = [recaps.for_players(mind) for mind in minds or (*game.players, *game.campaign.state.world.groups)]
    return [(recap, markdown(recap), page(recap)) for recap in told]
