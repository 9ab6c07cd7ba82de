"""An SVG path's data, as runs of points."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

_COMMAND = re.compile(r"([a-zA-Z])([^a-zA-Z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_NUMBERS_TAKEN = {"m": 2, "l": 2, "h": 1, "v": 1, "q": 4, "t": 2, "c": 6}
_STEPS_IN_A_CURVE = 6

Run = list[complex]
"""Points that are joined by straight lines. A point is `x + y * 1j`."""


def runs(data: str) -> Iterator[Run]:
    """Each unbroken run of a path, with its curves cut into lines. It reads the commands that our drawings use."""
    run: Run = [0j]
    control = 0j
    for command, text in _COMMAND.findall(data):
        kind, at = command.lower(), run[-1]
        if kind == "z":
            run.append(run[0])
            continue
        numbers, origin = [float(each) for each in _NUMBER.findall(text)], at if command.islower() else 0j
        if len(numbers) != _NUMBERS_TAKEN.get(kind) or command in "HV":
            raise ValueError(f"“{command}{text}” cannot be drawn.")
        points = [origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        match kind:
            case "m":
                if len(run) > 1:
                    yield run
                run = points
            case "l":
                run += points
            case "h":
                run.append(at + numbers[0])
            case "v":
                run.append(at + numbers[0] * 1j)
            case _:
                if kind == "t":
                    points.insert(0, 2 * at - control)
                control = points[-2]
                run += (_on_curve([at, *points], (step + 1) / _STEPS_IN_A_CURVE) for step in range(_STEPS_IN_A_CURVE))
    if len(run) > 1:
        yield run


def _on_curve(points: Sequence[complex], share: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


def dashes(run: Run, dash: float, gap: float) -> Iterator[Run]:
    """The pieces of a run that a dashed line inks."""
    start = 0.0
    for a, b in pairwise(run):
        length = abs(b - a)
        while start < length:
            heading = (b - a) / length
            yield [a + heading * start, a + heading * min(start + dash, length)]
            start += dash + gap
        start -= length
