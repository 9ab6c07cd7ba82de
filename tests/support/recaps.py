"""Reading a game's recap."""

from wending.app.recaps import Recaps
from wending.views.recap.lately import lately, recent_stretch
from wending.views.recap.markdown import markdown


def recap(game, by=None, evening=0):
    recaps = Recaps(game.campaign)
    return recaps.for_players(game.id(by), evening) if by else recaps.for_gm(evening)


def story(game, by=None):
    """The words of each day's story."""
    days = recap(game, by).tales[0].days
    return [" ".join(sentence for passage in day.story for sentence in passage.sentences) for day in days]


def on_the_phone(game, by):
    history, mind = game.campaign.history, game.id(by)
    return lately(mind, recent_stretch(history.timeline, history.logs, mind))


def recap_text(game, by=None, evening=0):
    return markdown(recap(game, by, evening))
