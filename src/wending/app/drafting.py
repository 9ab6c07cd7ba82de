"""Drafting: swapping a command that asks for something to be generated for the one that stores the result.

Rules have no source of chance, and history must not change when the words do. So the journal never holds the request.
"""

from msgspec import json
from msgspec.structs import replace

from wending.content.generated.results import AddGenerated
from wending.engine.knowledge.state import State
from wending.engine.rules.action import action_named
from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.arguments import read_arguments
from wending.engine.rules.command import Command, Denied, derived_id
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import run
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.generation.progress import Progress, unwatched

_SEEDS = 1_000_000


def needs_drafting(books: Books, state: State, command: Command) -> bool:
    """Whether a command is the GM's request for a drafted action. Raises `Denied` if there is no such action."""
    return command.by is None and action_named(Scene(books, state, group=command.group), command.action).drafted


def drafted(books: Books, state: State, command: Command, progress: Progress = unwatched) -> Command:
    """The command to run for this one, under the same key: itself, unless it `needs_drafting`. Raises `Denied`.

    It changes nothing, so any thread may call it. With no seed given, the seed follows from the command's key.
    """
    if not needs_drafting(books, state, command):
        return command
    if isinstance(refusal := run(books, state, command, NoSurprises()), Refusal):
        raise Denied.of(refusal)
    scene = Scene(books, state, group=command.group)
    seed = command.args.get("seed", "").strip() or str(int(derived_id(command.key), 16) % _SEEDS)
    request = read_arguments(action_named(scene, command.action).args, command.args | {"seed": seed})
    from wending.generation.campaign.making import made_for

    result = AddGenerated(made_for(scene, request, progress))
    return replace(command, action="add-generated", args=json.decode(json.encode(result)))
