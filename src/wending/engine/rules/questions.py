"""What a rule can ask, and the answers as they are stored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal

from msgspec import Struct

from wending.dice.notation import Dice, Sides, faces_of
from wending.dice.readings import TOTAL, R, Reading
from wending.dice.throw import Face, Throw
from wending.engine.model.citation import Why
from wending.engine.model.roll_result import Landed, LandedDie, RollResult, Verdict
from wending.engine.model.world import World
from wending.engine.widgets.vocabulary import Field, Option, Value

# Provisos that the books share, so that a preview states each once. Each is worded to follow "If".
NO_ENCOUNTER = "there is no encounter"
NOTHING_IN_SIGHT = "no danger comes into sight"


class Toss(Struct, frozen=True):
    """How to roll a special die with a plain one and a coin.

    - `face`: the face of the plain die that calls for the coin.
    - `between`: the two faces that the coin chooses between.
    """

    face: int
    between: tuple[int, int]


@dataclass(frozen=True)
class Check(Generic[R]):
    """A roll as a rule states it, to be passed to `table.roll`.

    - `key`: what the roll is for, such as "push/<character>". It is unique within the command, and is saved.
    - `why`: names the roll in the log.
    - `reading`: turns the throw into the result that the rule is given.
    - `usual`: the result that is no surprise.
    - `by`: the id of the character who rolls, or None for the GM.
    - `shown`: an "open" roll is shown to the group. A "blind" one is made by the player and shown to the GM. A "secret"
      one is the GM's alone.
    - `risk`: a name for any result but the usual, or a function that names all that a result would mean. A preview
      gives the chance of each name.
    - `steers`: whether a result changes which rolls follow, or their odds.
    - `words`: gives the log's word for a result.
    - `toss`: how to make the roll with a plain die, if it needs a special one.
    - `secret_dc`: the chance rests on a secret, so players are not given it.
    - `each_hex`: the roll is made once for each hex. Players are then given its chance even for a journey into unknown
      land, whose length in days is a guess.
    - `proviso`: the usual result as a condition, such as "there is no encounter". A preview then takes that for
      granted, says so, and tells what would follow. Without one, it states nothing that rests on the roll.
    - `former_key`: the roll's key in older saves, so that an amendment still finds its dice.
    - `kept`, `bonus`: the total that counts, and what the rule adds to that, for the sum that is shown as it lands.
    - `verdict`: gives the outcome that is shown as it lands. Without one that is the `words`, or nothing for an amount.
    """

    key: str
    why: Why
    dice: Dice
    reading: Reading[R]
    usual: R
    by: str | None = None
    shown: Literal["open", "blind", "secret"] = "secret"
    risk: str | Callable[[R], Iterable[str]] = ""
    words: Callable[[R], str] = str
    toss: Toss | None = None
    secret_dc: bool = False
    each_hex: bool = False
    proviso: str = ""
    former_key: str = ""
    kept: Reading[int] = TOTAL
    bonus: int = 0
    verdict: Callable[[R], Verdict] | None = None
    steers: Callable[[R], bool] = lambda _: False

    @property
    def gives_an_amount(self) -> bool:
        """Whether it is read as a number, such as damage, and not as one of a few outcomes."""
        return type(self.usual) is int

    def risks(self, among: dict[R, Fraction] | None = None) -> dict[str, Fraction]:
        """The exact chance of each risk, by name: in all, or `among` some readings, given with their odds."""
        if not self.risk:
            return {}
        odds = among or self.reading.odds(self.dice)
        if isinstance(self.risk, str):
            return {self.risk: sum(odds.values()) - odds.get(self.usual, Fraction(0))}
        risks: dict[str, Fraction] = {}
        for reading, chance in odds.items():
            for name in self.risk(reading):
                risks[name] = risks.get(name, Fraction(0)) + chance
        return risks

    def addressee(self, world: World) -> str | None:
        """The character whose player rolls it, or None if it falls to the GM."""
        return world.answerer(self.by) if self.by and self.shown != "secret" else None

    def landed(self, world: World, group: str | None, throw: Throw) -> Landed:
        """What is seen of a throw, and by whom. Nobody sees a secret one."""
        who = world.characters[self.by].name if self.by else ""
        if self.shown != "open":
            # Not the dice that were thrown, since an explosion would tell how they fell.
            asked = (pool.sides for pool in self.dice.pools for _ in range(pool.count))
            unseen = tuple(LandedDie(max(faces_of(sides)), None) for sides in asked)
            return Landed(self.key, RollResult(who, self.why.text, self.dice.text, unseen), self.addressee(world), None)
        dice = tuple(LandedDie(max(faces_of(face.sides)), face.value) for face in throw.faces)
        bonus, total = self.dice.flat + self.bonus, self.kept.of(throw) + self.bonus
        result = RollResult(who, self.why.text, self.dice.text, dice, bonus, total, self._judged(throw))
        return Landed(self.key, result, self.addressee(world), group)

    def _judged(self, throw: Throw) -> Verdict:
        reading = self.reading.of(throw)
        if self.verdict:
            return self.verdict(reading)
        if self.gives_an_amount:
            return Verdict()
        if self.by and self.usual is True:
            return Verdict(self.words(reading), "good" if reading else "bad")
        return Verdict(self.words(reading))


class _Question(Struct, frozen=True, tag=True):
    key: str
    prompt: str


class Roll(_Question, frozen=True):
    """A question that asks for dice.

    `needs` has the sides of each die still to be rolled. `to` is a character, or None for the GM.
    """

    dice: Dice
    needs: tuple[Sides, ...]
    to: str | None = None
    hidden: bool = False
    toss: Toss | None = None


class Choice(_Question, frozen=True):
    """A question that asks for one of its options. `to` is a character, or None for the GM."""

    options: tuple[Option, ...]
    suggested: str
    to: str | None = None


class Proposal(_Question, frozen=True):
    """Harm, for the GM to apply, change or ignore."""

    amount: int


class Request(_Question, frozen=True):
    """A player's wish to act for the whole group, for the GM to apply or ignore."""


class Blanks(_Question, frozen=True):
    """Something to fill in, such as what a character's sheet lacks. Each field holds its suggested value."""

    fields: tuple[Field, ...]
    to: str | None = None


Ruling = Choice | Proposal | Request | Blanks
Question = Roll | Ruling


def addressee(question: Question) -> str | None:
    """The character whose player answers a question, or None if it falls to the GM."""
    return question.to if isinstance(question, Roll | Choice | Blanks) else None


class Thrown(Struct, frozen=True, tag=True):
    """The answer to a roll, as faces and never as a total or a seed.

    The faces are reused while the key holds, even if the DC or the pool has moved.
    """

    key: str
    faces: tuple[Face, ...]


class Decided(Struct, frozen=True, tag=True):
    """The answer to a ruling. It is reused only while the question is unchanged."""

    question: Ruling
    choice: str
    amount: int = 0
    values: dict[str, Value] = {}

    @classmethod
    def as_suggested(cls, question: Ruling) -> "Decided":
        """The answer of someone who accepts whatever the question suggests."""
        if isinstance(question, Choice):
            return cls(question, question.suggested)
        return cls(question, "apply", question.amount if isinstance(question, Proposal) else 0)


class Waived(Struct, frozen=True, tag=True):
    """The GM's leave to ignore one rule, for one act."""

    rule: str


Answer = Thrown | Decided | Waived
