"""Remembering what has been worked out from a scene, for readings that many views, or one rule, ask for many times."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from wending.engine.knowledge.state import State
from wending.engine.model.world import Knowledge
from wending.engine.rules.rulebook import Books
from wending.engine.rules.scene import ANY_PLAYER, AsksWho, Scene
from wending.maps.identity_cache import Same

T = TypeVar("T")
Args = TypeVarTuple("Args")

MOST_SHARED = 2000
"""The most results that are kept for one knowledge, which may stand unchanged while a player taps all over the map."""

_PERSONAL: Any = object()
"""Stands for a result that rests on which player asks."""


def remembered(reading: Callable[[Scene, *Args], T]) -> Callable[[Scene, *Args], T]:
    """Have a scene keep a function's result until its state changes. The function must only read.

    Players who know the very same share one result, unless the function asks who they are, by reading `scene.by`.
    Arguments other than text are told apart by identity, and callers share the result, so none may change it.
    """

    @wraps(reading)
    def recall(scene: Scene, /, *args: *Args) -> T:
        state, results = scene.worked_out
        if state is not scene.state:
            state, results = scene.worked_out = scene.state, {}
        key = reading, scene.group_id, *[each if type(each) is str else id(each) for each in args]
        if (kept := results.get(key)) is None:
            shared = _shared(scene, key, reading, args) if state.common and scene.is_a_players else _PERSONAL
            # The arguments are kept too, so that their ids are not reused.
            kept = results[key] = reading(scene, *args) if shared is _PERSONAL else shared, args
        result: T = kept[0]
        return result

    return recall


def _shared(scene: Scene, key: object, reading: Callable[[Scene, *Args], object], args: tuple[*Args]) -> Any:
    """A reading's result for any player who knows what this one does, or `_PERSONAL` if it rests on which."""
    anyone, personal = _common_ground(Same(scene.books), Same(Knowledge(scene.world)), scene.group_id)
    if key in personal:
        return _PERSONAL
    results = anyone.worked_out[1]
    if (kept := results.get(key)) is None:
        if len(results) + len(personal) >= MOST_SHARED:
            _common_ground.cache_clear()
        try:
            kept = results[key] = reading(anyone, *args), args
        except AsksWho:
            personal.add(key)
            return _PERSONAL
    return kept[0]


@lru_cache(maxsize=16)
def _common_ground(books: Same[Books], known: Same[Knowledge], group: str | None) -> tuple[Scene, set[object]]:
    """The scene of any player who has this knowledge, and the keys of the readings that have asked it who that is."""
    return Scene(books.value, State.believed(known.value), ANY_PLAYER, group), set()
