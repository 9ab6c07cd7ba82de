"""Presets with no Python of their own keep the conformance suite's promises underground."""

from tests.support.specs import underground
from wending.conformance import Suite


class TestBxOnSquares(Suite):
    spec = underground.BX_ON_SQUARES


class TestCairnOnZones(Suite):
    spec = underground.CAIRN_ON_ZONES
