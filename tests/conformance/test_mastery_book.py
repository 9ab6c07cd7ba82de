"""Mastery keeps the conformance suite's promises, on hexes and in a site."""

from tests.support.specs import mastery
from wending.conformance import Suite


class TestMasteryOnHexes(Suite):
    spec = mastery.ON_HEXES


class TestMasteryInASite(Suite):
    spec = mastery.IN_A_SITE
