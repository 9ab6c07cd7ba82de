"""Matching the things in a new copy with the old things that they stand for, where no id says so."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

New = TypeVar("New")
Old = TypeVar("Old")


class Matcher(Generic[New, Old]):
    """Pairs new things with old ones in passes, which the caller runs from the surest sign to the weakest.

    Nothing is in two pairs. `pairs` has the index of each matched old thing, by the index of its new one.
    """

    def __init__(self, new: Sequence[New], old: Sequence[Old]) -> None:
        self._new, self._free = new, dict(enumerate(old))
        self.pairs: dict[int, int] = {}

    @property
    def unmatched(self) -> list[Old]:
        """The old things that nothing new stands for, so far."""
        return list(self._free.values())

    def match(
        self,
        sign: Callable[[New], Hashable | None],
        signs: Callable[[Old], Iterable[Hashable]],
        *,
        only_if: Callable[[New, Old], bool] = lambda _new, _old: True,
        once: bool = False,
    ) -> None:
        """Run one pass: each unmatched new thing takes the first unmatched old one whose `signs` include its `sign`.

        A sign of None matches nothing. `only_if` is a further test of each pair. With `once`, a sign makes no more
        than one pair in this pass.
        """
        waiting: dict[Hashable, dict[int, Old]] = defaultdict(dict)
        for index, old in self._free.items():
            for each in signs(old):
                waiting[each][index] = old
        for new_index, new in enumerate(self._new):
            if new_index in self.pairs or (sought := sign(new)) is None:
                continue
            alike = waiting[sought]
            found = next((index for index, old in alike.items() if index in self._free and only_if(new, old)), None)
            if found is None:
                continue
            self.pairs[new_index] = found
            del self._free[found], alike[found]
            if once:
                alike.clear()


def match_alike(new: Sequence[New], old: Sequence[New], *signs: Callable[[New], Hashable | None]) -> dict[int, int]:
    """The `pairs` of a `Matcher` of things of one type, after a pass for each sign in which it is used once."""
    matcher = Matcher(new, old)

    def run_pass(sign: Callable[[New], Hashable | None]) -> None:
        matcher.match(sign, lambda each: [sign(each)], once=True)

    for sign in signs:
        run_pass(sign)
    return matcher.pairs
