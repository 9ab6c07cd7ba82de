"""Contradictions: whatever would make a well-formed procedure unplayable, or silently wrong.

A campaign keeps only a procedure that has none, so the rules need not check for them.
"""

from itertools import islice

from msgspec import json

from wending.content.procedure.contradictions import chains, names, numbers, rolls, switches, travel, upkeep
from wending.content.procedure.paths import Fault, listed, pieces_in
from wending.content.procedure.shape import Procedure
from wending.engine.rules.command import Denied

MOST_PIECES = 2000
"""The most rolls, rows, effects, changes and other pieces in one procedure. No preset has a tenth as many."""

MOST_BYTES = 100_000
"""The most that one procedure takes to store, so that its file is always small enough to load."""

MOST_FAULTS = 50

_SUBJECTS = (names, numbers, travel, switches, rolls, chains, upkeep)


def contradictions(procedure: Procedure) -> list[Fault]:
    """What is wrong with a procedure, up to `MOST_FAULTS`. It can be played if nothing is."""
    if fault := too_large(procedure):
        return [fault]
    return list(islice((fault for subject in _SUBJECTS for fault in subject.faults(procedure)), MOST_FAULTS))


def too_large(procedure: Procedure) -> Fault | None:
    """The fault of a procedure that is past a limit on its whole size."""
    if next(islice(pieces_in(procedure), MOST_PIECES, None), None):
        return Fault(("name",), f"A game has at most {MOST_PIECES:,} rolls, rows, effects and other pieces in all.")
    if len(json.encode(procedure)) > MOST_BYTES:
        return Fault(("name",), f"A game has at most {MOST_BYTES // 1000} kB of words and numbers in all.")
    return None


def require_playable(procedure: Procedure) -> None:
    """Raise `Denied` if a procedure has contradictions, naming each with its path."""
    if found := contradictions(procedure):
        raise Denied(listed(procedure, found))
