"""The one encounter check, as a new book would configure it."""

import pytest

from tests.support.books import tides
from wending.sdk import Action, ByTotal, NoArguments, check_for_encounter, encounter, parse


def listening(new_game, **options):
    """A game with an act, `listen`, that brings an encounter 2 times in 6."""

    def listen(table, _):
        table.tell_group("They listen.")
        why, two_in_six = tides.TIDE.says("Listening"), ByTotal(lambda total: total <= 2)
        if check_for_encounter(table, "listen", why, parse("1d6"), two_in_six, **options):
            encounter(table)

    act = Action("listen", "Listen", "dice", NoArguments, listen, access="player", previews=True)
    return new_game(rules=("zones", "tides"), books=tides.books(act))


def risks(game, by=None):
    return {each.label: each.exact for each in game.preview("listen", by=by).chances}


def rules_cited(game, by=None):
    return [why.rule for told in game.viewpoint(by).log for notice in told.notices for why in notice.why]


@pytest.mark.parametrize(("face", "cards"), [(2, ["encounter"]), (3, [])])
def test_the_book_says_which_results_bring_one(new_game, face, cards):
    game = listening(new_game)
    game.do("listen", faces=[face])
    assert [card.id for card in game.now().status.cards] == cards


def test_players_are_shown_neither_the_roll_nor_the_card(new_game):
    game = listening(new_game)
    game.do("listen", by="Ash", faces=[1])
    assert (set(rules_cited(game)), rules_cited(game, "Ash")) == ({tides.TIDE.id, "common.encounter"}, [])
    assert game.now("Ash").status.cards == []


def test_a_preview_gives_the_chance_and_assumes_that_nothing_comes(new_game):
    game = listening(new_game)
    assert risks(game) == risks(game, "Ash") == {"An encounter": "1/3"}
    assert game.preview("listen").provisos == ["there is no encounter"]


def test_secret_odds_are_given_only_to_the_gm(new_game):
    game = listening(new_game, secret_odds=True)
    assert (risks(game), risks(game, "Ash")) == ({"An encounter": "1/3"}, {})
