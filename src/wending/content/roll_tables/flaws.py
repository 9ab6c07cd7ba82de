"""Where a table's rows and its dice disagree: totals with no row, totals with two, and rows that never come up."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod

from wending.dice.notation import Dice, Pool, faces_of, parse
from wending.engine.model.roll_table import RollTable, When, face_for_zero
from wending.naming import first_few

Span = tuple[int, int]
"""From one total to another, both included."""

_MOST_STRIDES = 1000
_MOST_LISTED = 8


def flaws(table: RollTable) -> list[str]:
    """A sentence for each kind of flaw, such as "No row for 4–5." A sound table has none."""
    found = []
    for words, spans_of in (("No row for", gaps), ("More than one row for", overlaps)):
        by_day, by_night = spans_of(table, "day"), spans_of(table, "night")
        hours = {"": by_day} if by_day == by_night else {" by day": by_day, " at night": by_night}
        found += [f"{words} {_listed(spans)}{when}." for when, spans in hours.items() if spans]
    if beyond := _out_of_reach(table):
        found.append(f"{table.dice} never comes to {_listed(joined(beyond))}.")
    return found


def gaps(table: RollTable, when: When) -> list[Span]:
    """The totals that the dice can give and no row holds, by day or at night."""
    held, missing = joined(_spans(table, when)), []
    if (top := face_for_zero(table.dice, table.rows)) and held and held[0][0] == 0:
        held.append((top, top))
    for low, high in reach(parse(table.dice)):
        start = low
        for first, last in held:
            if first <= high and last >= start:
                if first > start:
                    missing.append((start, first - 1))
                start = last + 1
        if start <= high:
            missing.append((start, high))
    return missing


def overlaps(table: RollTable, when: When) -> list[Span]:
    """The totals that more than one row holds, by day or at night. In play the first such row is taken."""
    spans, shared = sorted(_spans(table, when)), []
    furthest = spans[0][0] - 1 if spans else 0
    for low, high in spans:
        if low <= furthest:
            shared.append((low, min(high, furthest)))
        furthest = max(furthest, high)
    return joined(shared)


def reach(dice: Dice) -> list[Span]:
    """The totals that dice can give without exploding. If there would be too many gaps to list, they are ignored."""
    striding = [pool for pool in dice.pools if abs(pool.times) > 1]
    if prod(len(_totals(pool)) for pool in striding) > _MOST_STRIDES:
        striding = []
    ends = [sorted((_totals(pool)[0], _totals(pool)[-1])) for pool in dice.pools if pool not in striding]
    low, high = (dice.flat + sum(each[end] for each in ends) for end in (0, 1))
    return joined((low + sum(each), high + sum(each)) for each in product(*map(_totals, striding)))


def written(span: Span) -> str:
    return str(span[0]) if span[0] == span[1] else f"{span[0]}–{span[1]}"


def _totals(pool: Pool) -> range:
    kept, faces, step = abs(pool.keep) or pool.count, faces_of(pool.sides), pool.times or 1
    return range(kept * faces[0] * pool.times, kept * faces[-1] * pool.times + step, step)


def _spans(table: RollTable, when: When) -> Iterator[Span]:
    hour = when if table.when == "always" else table.when
    return ((row.low, row.high) for row in table.rows if row.when in ("always", hour))


def _out_of_reach(table: RollTable) -> list[Span]:
    dice = parse(table.dice)
    if any(pool.explodes for pool in dice.pools):
        return []
    totals, rows = reach(dice), ((row.low, row.high) for row in table.rows)
    if face_for_zero(table.dice, table.rows):
        totals.append((0, 0))
    return [(first, last) for first, last in rows if not any(low <= last and first <= high for low, high in totals)]


def joined(spans: Iterable[Span]) -> list[Span]:
    runs: list[Span] = []
    for low, high in sorted(spans):
        if runs and low <= runs[-1][1] + 1:
            runs[-1] = runs[-1][0], max(high, runs[-1][1])
        else:
            runs.append((low, high))
    return runs


def _listed(spans: Sequence[Span]) -> str:
    return first_few(map(written, spans), _MOST_LISTED)
