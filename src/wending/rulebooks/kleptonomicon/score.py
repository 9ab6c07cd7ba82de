"""A Test: the d10 with its coin, and the band of its Score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct

from wending.rulebooks.kleptonomicon.sheet import modifier, stat_for
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import MINUTE, TOTAL, Check, Dice, Pool, Scene, Sum, Table, Toss, Verdict, Why, about

TESTS = TEXT.rule("test")
MIXED_FROM = TEXT.setting("mixed_from", int)
HIGH_FROM = TEXT.setting("high_from", int)
MOST_ADVANTAGE = TEXT.setting("most_advantage", int)
TEST_MINUTES = TEXT.setting("test_minutes", int)

Band = Literal["critical_failure", "low", "mixed", "high", "critical_success"]
BANDS: tuple[Band, ...] = ("critical_failure", "low", "mixed", "high", "critical_success")

_DIE = (0, *(face for face in range(1, 10) for _ in range(2)), 10)
"""A d10 and its coin, as one fair die of twenty faces."""


def face_check(
    scene: Scene, key: str, title: str, who: str | None, edge: int = 0, *, blind: bool = False
) -> Check[int]:
    """The roll for a Test, which reads as the face that is kept. `edge` is Advantage less Disadvantage."""
    count = 1 + min(abs(edge), scene.setting(MOST_ADVANTAGE).value)
    if count == 1:
        text = "d10"
    elif edge > 0:
        text = f"best of {count}d10"
    else:
        text = f"worst of {count}d10"
    dice = Dice(text, (Pool(count, _DIE, keep=1 if edge >= 0 else -1),))
    return Check(key, TESTS.says(title), dice, TOTAL, 9, who, "blind" if blind else "open", toss=Toss(10, (0, 10)))


NetAdvantage = Annotated[int, about("Advantage", "below 0 for Disadvantage", minor=True, ge=-99, le=99)]
"""Advantage less Disadvantage, as one field of an act that may come to a Test."""


class Edge(Struct, frozen=True, kw_only=True):
    """The Advantage and Disadvantage with which a Test is made."""

    advantage: Annotated[int, about("Advantage", ge=0, le=99)] = 0
    disadvantage: Annotated[int, about("Disadvantage", ge=0, le=99)] = 0

    @property
    def edge(self) -> int:
        return self.advantage - self.disadvantage


@dataclass(frozen=True)
class Result:
    """How a Test came out. Its `score` is the `face` that was kept, plus the modifier."""

    score: Sum[int]
    face: int
    band: Band

    @property
    def passed(self) -> bool:
        return self.reaches("mixed")

    @property
    def verdict(self) -> Verdict:
        words = self.band.replace("_", " ")
        if self.band == "mixed":
            return Verdict(words, "mixed")
        return Verdict(words, "good" if self.passed else "bad")

    def reaches(self, band: Band) -> bool:
        return BANDS.index(self.band) >= BANDS.index(band)

    def __str__(self) -> str:
        return f"Score {self.score.total}, {self.band.replace('_', ' ').capitalize()}"


def scored(scene: Scene, face: int, modifier: Sum[int]) -> Result:
    """The result of a Test with this face. A 0 or a 10 is critical, whatever the modifier."""
    mixed = scene.setting(MIXED_FROM)
    high = scene.setting(HIGH_FROM)
    score = (Sum(face) + modifier).noting(mixed.why(f"Mixed from {mixed.value}, High from {high.value}", high))
    if face == 0:
        return Result(score, face, "critical_failure")
    if face == 10:
        return Result(score, face, "critical_success")
    if score.total >= high.value:
        return Result(score, face, "high")
    return Result(score, face, "mixed" if score.total >= mixed.value else "low")


def roll_tests(
    table: Table, characters: Sequence[str], skill: str, edge: int = 0, *, blind: bool = False
) -> list[Result]:
    """Roll a Test of one skill for each of these characters, all at once."""
    table.consult_sheets(characters, stat_for(table, skill))

    def at_stake(who: str, face: int) -> list[str]:
        name = table.world.characters[who].name
        result = scored(table, face, modifier(table, who, skill))
        if not result.passed:
            return ["Anyone fails", f"{name} fails"] if len(characters) > 1 else [f"{name} fails"]
        if len(characters) == 1 and result.reaches("high"):
            return [f"{name} scores High or better"]
        return []

    def check_for(who: str) -> Check[int]:
        check, added = face_check(table, f"test/{who}", skill, who, edge, blind=blind), modifier(table, who, skill)
        return replace(
            check,
            risk=partial(at_stake, who),
            bonus=added.total,
            verdict=lambda face: scored(table, face, added).verdict,
        )

    faces = table.roll_all([check_for(who) for who in characters])
    return [scored(table, face, modifier(table, who, skill)) for who, face in zip(characters, faces, strict=True)]


def take_the_time(table: Table, characters: Sequence[str]) -> Why:
    """Spend the time of a Test for each of these characters, and give the line that explains it."""
    minutes = table.setting(TEST_MINUTES)
    for who in characters:
        table.spend_time(who, minutes.value * MINUTE)
    return minutes.why(f"A Test takes {minutes.value} min")
