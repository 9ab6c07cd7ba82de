import gc

import pytest

from wending.journal.gc_pause import gc_paused


def test_the_collector_comes_back_after_a_load_that_fails():
    with pytest.raises(KeyError), gc_paused():
        raise KeyError
    assert gc.isenabled()


def test_an_inner_load_leaves_the_collector_off_for_the_outer():
    with gc_paused():
        with gc_paused():
            pass
        assert not gc.isenabled()
    assert gc.isenabled()
