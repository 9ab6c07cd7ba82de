from tests.support.specs import mine
from wending.conformance import Suite


class TestTunnels(Suite):
    spec = mine.SPEC
