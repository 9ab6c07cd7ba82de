"""A move that is offered makes progress."""

from collections.abc import Iterator

from wending.analysis.rehearsal import Rehearsal, rehearse
from wending.app.dice_roller import DiceRoller, PlayAnswers
from wending.conformance.moves import Move, Send
from wending.conformance.spec import expect
from wending.conformance.suite_game import SuiteGame, keyed_die
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.questions import Waived
from wending.engine.rules.run import Done, run_act


def _places(world: World) -> dict[str, Place | None]:
    return {id: each.place for id, each in world.characters.items()}


def play_with_progress(game: SuiteGame, move: Move) -> Iterator[str]:
    """Play a move, check that it made progress, and give the names of what it met."""
    before = game.campaign.state.world
    game.play(move)
    if isinstance(move, Send):
        yield from _made_progress(game, move, before)


def _made_progress(game: SuiteGame, send: Send, before: World) -> Iterator[str]:
    """Check an act that has just been played.

    One that moved nobody may have shown them why, so it is tried once more, and not committed. If a rehearsal on
    what its sender knows still moves someone, the act must then change something, or teach them something: otherwise
    they could try for ever.
    """
    books, state, command = game.spec.books, game.campaign.state, send.command
    if not game.made or game.campaign.waiting:
        return
    if _places(state.world) != _places(before):
        yield "a move that went forward"
        return
    if not game.preview(send).route:
        return
    believed = game.viewpoint(command.by, command.group).scene.state
    planned = rehearse(books, believed, command, send.waive)
    if not isinstance(planned, Rehearsal) or _places(planned.steps[-1].state.world) == _places(believed.world):
        return
    roller, waived = DiceRoller(keyed_die, unattended=True), tuple(map(Waived, send.waive))
    steps = list(run_act(books, state, (command,), lambda each: PlayAnswers(each.key, waived, roller)))
    _, last, _ = steps[-1]
    stuck = isinstance(last, Done) and last.state.world == state.world
    if isinstance(last, Done) and command.by:
        stuck = stuck and last.state.knows(command.by) == state.knows(command.by)
    expect(not stuck, f"{command.action} is offered with a route, and gets nowhere however often it is tried.")
