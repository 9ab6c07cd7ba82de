"""Choosing among the ways of saying a thing, so that a story does not repeat itself."""

from collections import Counter


class Voice:
    """The wording of one day. It rests only on the day's `number`, so a day reads the same each time it is told."""

    def __init__(self, number: int) -> None:
        self._number = number
        self._uses = Counter[tuple[str, ...]]()

    def pick(self, *wordings: str) -> str:
        """One of these wordings: a different one each time that they are offered, and from one day to the next."""
        turn = self._number + self._uses[wordings]
        self._uses[wordings] += 1
        return wordings[turn % len(wordings)]
