import gc

import pytest

from wending.journal.loading import uncollected


def test_the_collector_comes_back_after_a_load_that_fails():
    with pytest.raises(KeyError), uncollected():
        raise KeyError
    assert gc.isenabled()


def test_an_inner_load_leaves_the_collector_off_for_the_outer():
    with uncollected():
        with uncollected():
            pass
        assert not gc.isenabled()
    assert gc.isenabled()
