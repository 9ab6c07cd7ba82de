"""An act that a reminder interrupts, taken up again, ends as it would have.

Both ways are run in memory with the usual result of every roll, since the dice of the two would differ.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.conformance.play import Play, offers_in, reminder_at
from wending.conformance.spec import Spec, expect, expect_same
from wending.conformance.suite_game import command_for, suite_game
from wending.engine.model.calendar import MINUTE
from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.command import Command
from wending.engine.rules.run import Done, run_act
from wending.engine.rules.scene import Scene

TAKEN_UP = "an interrupted act taken up again"
EVERY = 5
"""The long acts on offer are tried once in so many moves."""


class _AsUsual(NoSurprises):
    """Gives the rolls and rulings of a preview, but as in real play, so that what interrupts an act stops it."""

    rehearsing = False


def interrupted_acts_end_alike(spec: Spec, seed: int) -> Iterator[str]:
    with suite_game(spec) as game:
        play = Play(game, seed)
        for number, move in enumerate(play):
            if number % EVERY == 0:
                offers = offers_in(game.panels(None, *play.taps()))
                start = _with_nothing_unfinished(game.viewpoint(None).scene)
                for offer in {each.action: each for each in offers if each.previews}.values():
                    yield from _interrupt(play, start, play.send(offer, None).command)
            game.play(move)


def _with_nothing_unfinished(scene: Scene) -> Scene:
    """The scene once the GM has given up any earlier stay or wait, which `travel-on` would also finish."""
    while cleared := _after(scene, command_for("drop", ("drop-unfinished", {}))):
        scene = cleared
    return scene


def _interrupt(play: Play, start: Scene, command: Command) -> Iterator[str]:
    """Compare the act with a reminder and without, if it takes time and nothing else interrupts it."""
    undisturbed = _after(start, command)
    if undisturbed is None or undisturbed.clock < start.clock + 2 * MINUTE:
        return
    at = play.random.randrange(start.clock + MINUTE, undisturbed.clock)
    reminded = _after(start, command_for("reminder", reminder_at(at)))
    stopped = _after(reminded, command, may_stop=True) if reminded else None
    if stopped is None or _outcome(stopped) == _outcome(undisturbed):
        return
    resumed = _after(stopped, command_for("resume", ("travel-on", {})), may_stop=True)
    what = f"{command.action} {command.args}, interrupted at {at} s"
    expect(resumed, f"{what}, cannot be taken up again.")
    expect_same(resumed and _outcome(resumed), _outcome(undisturbed), f"{what}, ends otherwise")
    yield TAKEN_UP


def _after(scene: Scene, command: Command, *, may_stop: bool = False) -> Scene | None:
    """The scene that an act leaves. None if it is refused, or is interrupted though it may not stop."""
    state = scene.state
    for _, outcome, _ in run_act(scene.books, state, (replace(command, group=scene.group_id),), lambda _: _AsUsual()):
        if not isinstance(outcome, Done) or (outcome.interrupted and not may_stop):
            return None
        state = outcome.state
    return Scene(scene.books, state, group=scene.group_id)


def _outcome(scene: Scene) -> object:
    """The group and all that it has. Ids of new items are left out, as are the reminders, which the campaign holds."""
    world, holders = scene.world, (scene.group.id, *scene.group.members)
    packs = [sorted((item.name, item.count, item.until or 0) for item in world.pack(each)) for each in holders]
    marks = [sorted(world.marks.get(each, {}).items()) for each in holders]
    return scene.clock, scene.group, scene.members, packs, marks
