"""Games in a site under Mastery."""

import re

from tests.support.games.zones import CORRIDOR, site
from wending.rulebooks.mastery.experience import BANK
from wending.rulebooks.mastery.sheet import LEVELS, TIERS

PLAIN = {mark.name: mark.default for mark in (*TIERS.values(), *LEVELS.values())}


def delve(new_game, text=CORRIDOR, *, party=("Ash", "Birch"), **roles):
    """A game whose characters are named beside their exploring roles. Tiers are 2 (a d3) and levels 1 (a d2)."""
    game = site(new_game, text, book="mastery", party=party)
    for name in party:
        game.do("edit-character", who=name, **PLAIN)
    for name, role in roles.items():
        game.do("role", by=name, role=role)
    return game


def write_sheet(game, who, **values):
    game.do("edit-character", who=who, **{f"mastery.{name}": value for name, value in values.items()})


def stock(game, what, name, at, visibility=None, **numbers):
    game.do("stock", what=what, name=name, at=at, visibility=visibility)
    if numbers:
        game.do("thing", feature=name, **numbers)


def banked(game):
    """Each line of the group's bank of experience: what it was found in, and what it is worth."""
    return [(re.search(r"\((.*)\)", line.why.text)[1], line.xp) for line in game.mark(BANK)]


def dice_asked(game, by):
    return [question.dice for question in game.questions(by)]
