"""Who is still to roll. Nobody is told of another's blind roll."""

from collections.abc import Iterable

from wending.engine.model.world import World
from wending.engine.rules.questions import Roll
from wending.journal.records import Pending


def still_to_roll(known: World, waiting: Iterable[Pending]) -> list[str]:
    """The names of the known characters whose players owe these commands an open roll."""
    asked = (each.to for pending in waiting for each in pending.questions if isinstance(each, Roll) and not each.hidden)
    return [known.characters[id].name for id in dict.fromkeys(asked) if id and id in known.characters]
