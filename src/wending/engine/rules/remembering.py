"""Remembering what has been worked out from a scene, for readings that one view or one rule asks for many times."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from wending.engine.rules.scene import Scene

T = TypeVar("T")
Args = TypeVarTuple("Args")


def remembered(reading: Callable[[Scene, *Args], T]) -> Callable[[Scene, *Args], T]:
    """Have a scene keep a function's result until its state changes. The function must only read.

    Arguments are told apart by identity, and callers share the result, so none may change it.
    """

    @wraps(reading)
    def recall(scene: Scene, /, *args: *Args) -> T:
        state, results = scene.worked_out
        if state is not scene.state:
            state, results = scene.worked_out = scene.state, {}
        key = reading, scene.group_id, *map(id, args)
        if key not in results:
            # The arguments are kept too, so that their ids are not reused.
            results[key] = reading(scene, *args), args
        result: T = results[key][0]
        return result

    return recall
