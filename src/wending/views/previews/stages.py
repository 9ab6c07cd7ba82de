"""The stages of a preview: the lines that an act will put in the log however its dice fall."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from wending.analysis.rehearsal import Rehearsal
from wending.engine.knowledge.echoes import sentences_of
from wending.engine.model.citation import Why
from wending.engine.rules.run import Done


class Stage(Struct, frozen=True):
    """The sentences of one command, with their sums. It is `guessed` once the way has met unknown land."""

    text: str
    why: list[Why]
    guessed: bool = False


def certain_stages(reader: str | None, usual: Rehearsal, others: Sequence[Rehearsal]) -> list[Stage]:
    """The usual rehearsal's stages, without any line or part of a sum that one of the `others` lacks.

    A line that follows a roll for an amount is left out too, since the others try only the ends of its range.
    """
    lines_left, certain_sums = _count_lines(reader, usual), _sums(usual)
    for other in others:
        lines_left &= _count_lines(reader, other)
        certain_sums &= _sums(other)
    stages, guessed = [], False
    for step in usual.steps:
        guessed |= step.guessed
        lines = []
        for line in _lines(reader, step):
            if lines_left[line] > 0 and line not in step.unsure_lines:
                lines.append(line)
                lines_left[line] -= 1
        read = (notice for notice in step.notices if notice.is_read_by(reader))
        notices = (notice for notice in read if not notice.text or notice.text in lines)
        sums = [why for notice in notices for why in notice.why if why in certain_sums]
        if lines:
            stages.append(Stage(" ".join(lines), sums, guessed))
    return stages


def _lines(reader: str | None, step: Done) -> list[str]:
    return sentences_of(notice for notice in step.notices if notice.is_read_by(reader))


def _count_lines(reader: str | None, rehearsal: Rehearsal) -> Counter[str]:
    return Counter(line for step in rehearsal.steps for line in _lines(reader, step))


def _sums(rehearsal: Rehearsal) -> set[Why]:
    return {why for step in rehearsal.steps for notice in step.notices for why in notice.why}
