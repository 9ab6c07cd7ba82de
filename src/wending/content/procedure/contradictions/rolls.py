"""Contradictions within one roll: in its target, its rows, its timing and its effects."""

from collections.abc import Iterator

from wending.content.procedure import effects
from wending.content.procedure.changes import Change
from wending.content.procedure.paths import Fault, Path, pieces_in
from wending.content.procedure.references import is_for_a_shortage
from wending.content.procedure.rolls import Roll, Row, Test
from wending.content.procedure.shape import Procedure
from wending.content.procedure.values import exact
from wending.dice.notation import BadDice, faces_of, parse_plain


def faults(procedure: Procedure) -> Iterator[Fault]:
    changes = [piece for _, piece in pieces_in(procedure) if isinstance(piece, Change)]
    shifted = {name.casefold() for each in changes if each.what in ("bonus", "target") for name in each.of}
    for path, piece in pieces_in(procedure):
        if isinstance(piece, Roll):
            yield from _outcomes(path, piece)
            yield from _timing(path, piece, procedure)
            yield from _rows(path, piece)
            if piece.name.casefold() not in shifted:
                yield from _out_of_reach(path, piece)
        if isinstance(piece, Test):
            yield from _target(path, piece)
        elif isinstance(piece, effects.Choose) and len(piece.between) < 2:
            yield Fault((*path, "between"), "A choice needs at least two things to choose between.")
        elif isinstance(piece, effects.Afflict) and not piece.levels:
            yield Fault((*path, "levels"), "No levels are given or taken away.")


def _targets(test: Test) -> list[str]:
    given = {"a DC": test.at_least is not None, "an X-in-N chance": test.at_most is not None}
    given["a stat to roll under"] = test.under_stat
    given["rows"] = isinstance(test, Roll) and bool(test.rows)
    return [words for words, has in given.items() if has]


def _target(path: Path, test: Test) -> Iterator[Fault]:
    targets = _targets(test)
    if len(targets) > 1:
        yield Fault((*path, "dice"), f"It has both {targets[0]} and {targets[1]}. Keep one.")
    elif targets and not test.dice:
        yield Fault((*path, "dice"), f"It has {targets[0]}, but no dice.")
    elif test.dice and not targets:
        yield Fault((*path, "dice"), "It has dice, but nothing says what they must show.")
    if test.dice.strip().isdecimal():
        yield Fault((*path, "dice"), f"{test.dice} is a number, not dice. Did you mean 1d{test.dice.strip()}?")
    if test.under_stat and not test.stats:
        yield Fault((*path, "stats"), "It is rolled under a stat, but does not say which.")


def _outcomes(path: Path, roll: Roll) -> Iterator[Fault]:
    if roll.rows and (roll.then or roll.otherwise):
        yield Fault(
            (*path, "rows"), f"{roll.name} has rows, so it neither succeeds nor fails. Put its effects in them."
        )
    elif roll.otherwise and not roll.dice:
        yield Fault((*path, "otherwise"), f"{roll.name} has no dice, so it never fails.")
    if roll.by == "job" and not roll.job:
        yield Fault((*path, "job"), f"{roll.name} is rolled by whoever has a job, but does not say which job.")
    if roll.by == "gm" and roll.stats:
        text = f"The GM rolls {roll.name}, so there is nobody whose stat to use. Give it to a job, or to everyone."
        yield Fault((*path, "stats"), text)
    if roll.by != "job" and roll.job:
        yield Fault((*path, "by"), f"{roll.name} names the job {roll.job}, but is not rolled by whoever has it.")


def _timing(path: Path, roll: Roll, procedure: Procedure) -> Iterator[Fault]:
    when, march = set(roll.when), procedure.travel.forced_march
    forced = when & {"forced_hour", "forced_watch"}
    if len(when) < len(roll.when):
        yield Fault((*path, "when"), "The same time is given twice.")
    if forced and not exact(march.share) and not exact(march.adds):
        yield Fault((*path, "when"), f"{roll.name} is made on a forced march, but the travel rules allow none.")
    if roll.rises_by and (roll.at_least is None or not (forced or is_for_a_shortage(procedure, roll))):
        yield Fault((*path, "rises_by"), "Only a DC on a forced march, or one that a shortage calls for, can rise.")
    for key, time in (("cost", roll.cost), ("hours", roll.hours)):
        if exact(time) and when.isdisjoint({"demand", "dungeon_demand"}):
            yield Fault((*path, key), "Only a roll that is asked for can take time.")
    if roll.every != 1 and when.isdisjoint({"hours", "turns"}):
        yield Fault((*path, "every"), f"{roll.name} is not made by hours or by turns, so it cannot be every so many.")
    if "hours" in when and roll.every > 24:
        yield Fault((*path, "every"), f"No day has {roll.every} hours of travel in it.")


def _totals_of(row: Row) -> range:
    return range(row.low, (row.low if row.high is None else row.high) + 1)


def _rows(path: Path, roll: Roll) -> Iterator[Fault]:
    for index, row in enumerate(roll.rows):
        totals, at = _totals_of(row), (*path, "rows", index, "low")
        if not totals:
            yield Fault(at, f"This row runs backwards, from {row.low} down to {row.high}.")
        for other in map(_totals_of, roll.rows[:index]):
            if both := range(max(totals.start, other.start), min(totals.stop, other.stop)):
                yield Fault(at, f"Another row comes up on {both.start} too.")
                break


def _out_of_reach(path: Path, roll: Roll) -> Iterator[Fault]:
    """Rows and targets that the dice alone can never come to, if nothing is added to them."""
    try:
        dice = parse_plain(roll.notation)
    except BadDice:
        return
    if roll.stats:
        return
    least = dice.flat + sum(pool.count * pool.times for pool in dice.pools)
    most = dice.flat + sum(pool.count * pool.times * max(faces_of(pool.sides)) for pool in dice.pools)
    span = f"{roll.dice} comes to between {least} and {most}"
    for index, totals in enumerate(map(_totals_of, roll.rows)):
        if totals and (totals.start > most or totals[-1] < least):
            yield Fault((*path, "rows", index, "low"), f"{span}, so this row never comes up.")
    dcs = roll.at_least.values() if isinstance(roll.at_least, dict) else [roll.at_least or 0]
    if min(dcs, default=0) > most:
        yield Fault((*path, "at_least"), f"{span}, so it never reaches {min(dcs)}.")
    chances = roll.at_most.values() if isinstance(roll.at_most, dict) else [roll.at_most or 0]
    if max(chances, default=0) > most:
        yield Fault((*path, "at_most"), f"{span}, so a chance of {max(chances)} is more than certain.")
