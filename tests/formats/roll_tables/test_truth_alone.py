"""A table whose only column of words is headed Truth."""

from tests.support.files.tables import guesses_in


def test_the_gm_is_warned_that_players_would_be_told_it():
    (warning,) = guesses_in("d2,Truth\n1,The miller is a vampire\n2,It is only a heron", "Rumours.csv")
    assert warning.startswith("Line 1: the column “Truth” is taken as the result")


def test_beside_a_rumour_it_needs_no_warning():
    assert guesses_in("d2,Rumour,Truth\n1,Gold,true\n2,Wolves,false", "Rumours.csv") == []
