"""Putting the table first: a change has the right of way, and a slow one is worked out in another thread."""

from asyncio import get_running_loop, sleep, to_thread
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from wending.app.batch import Batch
from wending.app.campaign import Campaign
from wending.engine.rules.action import action_named
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.journal.records import Pending
from wending.right_of_way import LONGEST_WAIT, RIGHT_OF_WAY

T = TypeVar("T")

SWITCH_SECONDS = 0.0005
"""How long the serving thread waits for another to let go of the interpreter. Python's own choice is ten times this."""

TRIES = 3
"""How often a slow change is worked out in another thread. If play overtakes it each time, the table waits for it."""

_MOMENT = 0.002


@contextmanager
def right_of_way() -> Iterator[None]:
    """Have other work give way during a change, and until the screens that it wakes have been sent theirs."""
    give_up = RIGHT_OF_WAY.take()
    try:
        yield
    finally:
        get_running_loop().call_later(_MOMENT, give_up)


async def after_the_table() -> None:
    """Give way, for work that is done a little at a time in the serving thread itself."""
    await sleep(0)
    for _ in range(round(LONGEST_WAIT / _MOMENT)):
        if not RIGHT_OF_WAY.is_taken:
            return
        await sleep(_MOMENT)


async def unless_overtaken(campaign: Campaign, slow_part: Callable[[], Callable[[], T] | None]) -> T | None:
    """Do the slow part of a change in another thread, and give a result that is good if it is used at once.

    `slow_part` gives that work for the campaign as it then is. The result is None if there is no such work, or if play
    kept overtaking it.
    """
    for _ in range(TRIES):
        if (work := slow_part()) is None:
            return None
        basis = campaign.basis
        result = await to_thread(work)
        if campaign.basis == basis:
            return result
    return None


async def worked_out(campaign: Campaign, command: Command, waive: Sequence[str]) -> Batch | None:
    """A slow command's batch, ready to settle, `unless_overtaken`. Raises `Denied` if it is refused."""

    def running() -> Callable[[], Batch] | None:
        if campaign.knows(command.key) or not _is_slow(campaign, command):
            return None
        return partial(_started, campaign.batch(), campaign.admitted(command, campaign.state, waive))

    return await unless_overtaken(campaign, running)


def _started(batch: Batch, pending: Pending) -> Batch:
    batch.start(pending)
    return batch


def _is_slow(campaign: Campaign, command: Command) -> bool:
    """Whether a command's action says that it is slow. One that makes no sense is soon refused."""
    try:
        scene = Scene(campaign.books, campaign.state, command.by, command.group)
        return action_named(scene, command.action).slow(scene, command.args)
    except Denied:
        return False
