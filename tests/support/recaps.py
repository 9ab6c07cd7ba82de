"""Reading a game's recap."""

from wending.app.recaps import Recaps
from wending.views.recap.markdown import markdown


def recap(game, by=None, evening=0):
    recaps = Recaps(game.campaign)
    return recaps.for_players(game.id(by), evening) if by else recaps.for_gm(evening)


def recap_text(game, by=None, evening=0):
    return markdown(recap(game, by, evening))
