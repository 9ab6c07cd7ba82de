"""Putting the table first: a change has the right of way, and a slow act is worked out in another thread."""

from asyncio import get_running_loop, sleep, to_thread
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wending.app.batch import Batch
from wending.app.campaign import Campaign
from wending.engine.rules.action import action_named
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.right_of_way import LONGEST_WAIT, RIGHT_OF_WAY

SWITCH_SECONDS = 0.0005
"""How long the serving thread waits for another to let go of the interpreter. Python's own choice is ten times this."""

TRIES = 3
"""How often a slow act is worked out in another thread. If play overtakes it each time, the table waits for it."""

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


async def worked_out(campaign: Campaign, command: Command, waive: Sequence[str]) -> Batch | None:
    """A slow command's batch, run in another thread and ready to commit at once.

    None if the command is quick, or if play kept overtaking it. Raises `Denied` if it is refused.
    """
    for _ in range(TRIES):
        if campaign.knows(command.key) or not _is_slow(campaign, command):
            return None
        batch, basis = campaign.batch(), campaign.basis
        await to_thread(batch.start, campaign.admitted(command, batch.state, waive))
        if campaign.basis == basis:
            return batch
    return None


def _is_slow(campaign: Campaign, command: Command) -> bool:
    """Whether a command's action says that it is slow. One that makes no sense is soon refused."""
    try:
        scene = Scene(campaign.books, campaign.state, command.by, command.group)
        return action_named(scene, command.action).slow(scene, command.args)
    except Denied:
        return False
