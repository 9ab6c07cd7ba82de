"""More forecasts at once than are kept."""

from wending.app.forecast_worker import MOST_KEPT, WorkCache


def rounds_to_settle(cache, tickets, slices=3):
    """All are asked about in turn, and each needs so many slices of work without being dropped."""
    waiting = list(tickets)
    for rounds in range(1, 100):
        for ticket in [*waiting]:
            done = (cache.get(ticket) or 0) + 1
            cache.keep(ticket, done, settled=done == slices)
            assert len(cache) <= MOST_KEPT
            if done == slices:
                waiting.remove(ticket)
        if not waiting:
            return rounds
    return None


def test_they_do_not_keep_restarting_each_other():
    assert rounds_to_settle(WorkCache(), range(MOST_KEPT)) == 3
    assert rounds_to_settle(WorkCache(), range(2 * MOST_KEPT)) in range(4, 10)


def test_those_that_are_no_longer_asked_for_give_up_their_places():
    cache = WorkCache()
    for ticket in range(MOST_KEPT):
        cache.keep(ticket, 1, settled=False)
    assert rounds_to_settle(cache, range(MOST_KEPT, MOST_KEPT + 2))
