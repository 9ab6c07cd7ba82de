"""Zones and The Kleptonomicon keep the conformance suite's promises in a site."""

from functools import partialmethod

import pytest

from tests.support.specs import vault
from wending.conformance import Broken, Suite
from wending.conformance.promises import twins
from wending.mapping.zone.sight import Sketch


class TestZonesInASite(Suite):
    spec = vault.UNDER_ZONES


def test_a_lock_that_shows_before_it_is_tried_tells_the_twins_apart(monkeypatch):
    monkeypatch.setattr(Sketch, "notice", partialmethod(Sketch.notice, tried=True))
    with pytest.raises(Broken, match=r"(?s)tells the twins apart.*locked"):
        twins.set_piece_looks_alike(TestZonesInASite.spec)


class TestKleptonomicon(Suite):
    spec = vault.UNDER_KLEPTONOMICON
