"""What a rule is handed: it reads the draft world, asks, records events and tells people things."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from msgspec import json, to_builtins
from msgspec.structs import asdict, replace

from wending.dice.readings import R
from wending.dice.throw import Missing
from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.state import Notice, State, Topic
from wending.engine.model.citation import Rule, Why
from wending.engine.model.events import Event, GroupSet, Moved, TimeSet
from wending.engine.model.feature import Place
from wending.engine.model.icons import Icon
from wending.engine.model.roll_result import Landed
from wending.engine.model.world import Knowledge
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.arguments import A, ActionSignature, arguments, read_arguments
from wending.engine.rules.command import Command, Denied, derived_id
from wending.engine.rules.daylight import next_dawn, next_dusk
from wending.engine.rules.happenings import Dawned, Entered, Happening, TimePassed
from wending.engine.rules.mark import AnyMark, H, Mark, T, holder_id
from wending.engine.rules.questions import (
    Answer,
    Blanks,
    Check,
    Choice,
    Decided,
    Proposal,
    Question,
    Roll,
    Ruling,
    Thrown,
    Waived,
)
from wending.engine.rules.rulebook import Books, Rulebook, ScopedPart, parts_of
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option
from wending.maps.identity_cache import Same

HappeningT = TypeVar("HappeningT", bound=Happening)

MOST_STOPS = 3000
"""The most stops in one passing of time: enough for a year in the open, or twenty days of turns underground."""


class Pause(BaseException):
    """Unwinds a rule at an unanswered question, or where a trial ends. It is no `Exception`, so no rule swallows it."""


class Tally(NamedTuple):
    """An amount for a preview to add up under a label, with a function that gives the total as text."""

    icon: Icon
    label: str
    amount: int
    words: Callable[[int], str]
    is_food: bool = False


class Table(Scene):
    """The game table, at which a rule runs: a scene that the rule can also change, and through which it asks and tells.

    It holds a draft. If the rule is refused or pauses for an answer, the table is dropped with all that it recorded.
    `before` is the state that the command found.
    """

    def __init__(self, books: Books, state: State, command: Command, answers: Answers) -> None:
        super().__init__(books, state, command.by, command.group)
        self.command, self._answers, self.before = command, answers, state
        self.events: list[Event] = []
        self.notices: list[Notice] = []
        self.happenings: list[Happening] = []
        self.used: list[Answer] = []
        self.unanswered: list[Question] = []
        self.landed: list[Landed] = []
        self.follow_ups: list[tuple[str, dict[str, Any]]] = []
        self.warnings: list[str] = []
        self.stops: list[str] = []
        self.provisos: list[str] = []
        self.unsure_lines: list[str] = []
        self.tallies: list[Tally] = []
        self.headline = ""  # For a preview whose point is not the time that it takes.
        self.interrupted = False
        self.guessed = False
        self._rolled: set[str] = set()
        self._namesakes: dict[tuple[str, ...], int] = defaultdict(int)
        self._keys: dict[str, int] = defaultdict(int)
        self._id_scope: tuple[str, ...] = ()
        self._rolled_an_amount = False

    @property
    def rehearsing(self) -> bool:
        """Whether this is only a preview, in which nothing is perceived and nothing takes anyone by surprise."""
        return self._answers.rehearsing

    @property
    def sampling(self) -> bool:
        """Whether this is one of a forecast's trials, in which nothing is perceived."""
        return self._answers.sampling

    def new_id(self, *names: str) -> str:
        """An id for something that this command makes. The same names give the same id, on every run."""
        return derived_id(self.command.key, *self._id_scope, *names)

    @contextmanager
    def ids_within(self, name: str) -> Iterator[None]:
        """Keep the new ids of a block apart from the command's others, so that it can make several of a thing."""
        outer = self._id_scope
        self._id_scope = (*outer, name)
        try:
            yield
        finally:
            self._id_scope = outer

    def numbered_id(self, *names: str) -> str:
        """A new id on each call. It is numbered only among those with the same names, so nothing else shifts it."""
        self._namesakes[names] += 1
        return self.new_id(*names, str(self._namesakes[names]))

    def numbered_key(self, key: str) -> str:
        """A key for a question that one command may ask again. It is `key` the first time, and then has a number."""
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key}#{self._keys[key]}"

    def turn_to(self, group: str | None) -> None:
        """Make the rest of the command, and any follow-up, another group's, or nobody's if its own has ended."""
        self.group_id = group

    # Recording and telling

    def record(self, *events: Event) -> None:
        """Change the world. Nobody is told: perception, or the rule, does that."""
        self.events += events
        self._become(self.state.after(*events))

    def set_mark(self, mark: Mark[T, H], holder: H, value: T) -> None:
        """Record the holder's value of a mark, if that changes it."""
        if value == mark.default and not mark.sheet and mark.name not in self._marks[holder_id(holder)]:
            return  # Most calls only make sure that a mark is clear.
        if changes := mark.changes(self.world, holder, value):
            self.record(*changes)

    def notify(self, notice: Notice, *, first: bool = False) -> None:
        """Give a notice to its audience. With `first`, it goes before the command's other notices, as a summary."""
        self.notices.insert(0 if first else len(self.notices), notice)
        self._become(self.state.told(notice))
        if self._rolled_an_amount:
            self.unsure_lines.append(notice.text)

    def tell_group(self, text: str, *why: Why, topic: Topic = "", incident: Incident | None = None) -> None:
        """Add a line, and the sum behind it, to the logs of the group, its players and the GM."""
        self.notify(Notice(self.minds, text, why, topic=topic, incident=incident))

    def tell_gm(self, text: str, *why: Why, topic: Topic = "", incident: Incident | None = None) -> None:
        """Add a line, and the sum behind it, to the GM's log alone."""
        self.notify(Notice((), text, why, topic=topic, incident=incident))

    def narrate(self, incident: Incident) -> None:
        """Add an incident to the story of the group and its players, with no line in their logs."""
        self.notify(Notice(self.minds, incident=incident))

    @contextmanager
    def unlogged(self) -> Iterator[None]:
        """Drop the lines that a block writes for the GM alone, so that the rule can sum them up in one."""
        start = len(self.notices)
        yield
        self.notices[start:] = [notice for notice in self.notices[start:] if notice.audience]

    def teach(self, minds: Iterable[str], news: Callable[[Knowledge], Iterable[Event]], text: str = "") -> None:
        """Tell each mind whatever is new to it.

        - `news`: gives the events to tell a mind, from what that mind knows. Minds that know the same ask it once.
        - `text`: a line for the log of each mind that has any news.
        """
        lessons: list[tuple[tuple[Event, ...], list[str]]] = []
        found: dict[Same[Knowledge], tuple[Event, ...]] = {}
        for mind in minds:
            known = Same(self.state.knows(mind))
            if (events := found.get(known)) is None:
                events = found[known] = tuple(news(known.value))
            if events:
                # Minds with the same news share a notice. Events cannot be hashed, so they are sought in a list.
                same = next((audience for lesson, audience in lessons if lesson == events), None)
                if same is None:
                    lessons.append((events, [mind]))
                else:
                    same.append(mind)
        for events, audience in lessons:
            self.notify(Notice(tuple(audience), text, events=events))

    def warn(self, text: str) -> None:
        """Add a warning to the preview. It does nothing in play."""
        self.warnings.append(text)

    def assume(self, proviso: str) -> None:
        """Name a condition on which the preview rests, worded to follow "If". It does nothing in play."""
        self.provisos.append(proviso)

    def tally(self, icon: Icon, label: str, amount: int, words: Callable[[int], str] = str) -> None:
        """Add an amount to the preview's total for a label. It does nothing in play."""
        self.tallies.append(Tally(icon, label, amount, words))

    def tally_food(self, rations: int) -> None:
        """Count rations that are needed, for the preview and for forecasts of how long the food lasts."""
        self.tallies.append(Tally("food", "Rations needed", rations, str, is_food=True))

    def then(self, action: ActionSignature[A], args: A | None = None, *, once: bool = False) -> None:
        """Queue a follow-up, which runs once this command has been committed. With no `args`, it takes the defaults.

        A book's own action is saved as `book.name`. The common book's, or a bare signature, is saved by its name alone.
        With `once`, it is not queued again if this command has already queued the very same.
        """
        owners = [book.id for book in self.listed if not book.always and book.has(action)]
        name = f"{owners[0]}.{action.name}" if owners else action.name
        self.then_saved(name, {} if args is None else to_builtins(args))
        if once and self.follow_ups[-1] in self.follow_ups[:-1]:
            self.follow_ups.pop()

    def then_saved(self, action: str, args: Mapping[str, Any]) -> None:
        """Queue a follow-up that was kept in a mark, as an action's name and plain arguments."""
        # Through JSON, so that one that waits is the same after a restart.
        self.follow_ups.append((action, json.decode(json.encode(args))))

    def interrupt(self, reason: str) -> None:
        """End journeys and waits early, because something needs a person. A preview only warns of it."""
        if self.rehearsing:
            self.warn(reason)
            self.stops.append(reason)
        else:
            self.interrupted = True

    # Asking

    def require(self, ok: bool, reason: str, rule: Rule) -> None:
        """Refuse unless `ok`, or unless the GM has waived the rule for this act."""
        if ok:
            return
        if not self._answers.waives(rule.id):
            raise Denied(reason, rule.id)
        if Waived(rule.id) not in self.used:
            self.used.append(Waived(rule.id))
        self.tell_gm("", rule.overruled(f"Overruled by the GM: {reason}"))

    def roll(self, check: Check[R]) -> R:
        """Ask for a roll, log it, and give its reading."""
        return self.roll_all([check])[0]

    def roll_all(self, checks: Sequence[Check[R]]) -> list[R]:
        """Ask for several rolls as one batch."""
        results = [(check, self._answers.roll(check, check.addressee(self.world))) for check in checks]
        for check, result in results:
            if check.shown != "secret" and isinstance(result, Rolled) and result.throw and result.throw.faces:
                self.landed.append(check.landed(self.world, self.group_id, result.throw))
        if missing := [self._question_for(check, result) for check, result in results if isinstance(result, Missing)]:
            self._pause(missing)
        return [self._logged(check, result) for check, result in results if isinstance(result, Rolled)]

    def choose(self, key: str, prompt: str, options: Iterable[Option], to: str | None = None) -> str:
        """Ask the GM, or a character's player. The first option is the suggested one."""
        options = tuple(options)
        return self.decide(Choice(key, prompt, options, options[0].value, to)).choice

    def propose(self, key: str, prompt: str, amount: int) -> int:
        """Offer harm to the GM. Gives the amount as they left it, or 0 if they ignored it."""
        decided = self.decide(Proposal(key, prompt, amount))
        return decided.amount if decided.choice == "apply" else 0

    def fill_in(self, key: str, prompt: str, suggested: A, to: str | None = None) -> A:
        """Ask the GM, or a character's player, to accept or change each value of a struct."""
        known, values = arguments(type(suggested)), asdict(suggested)
        fields = tuple(replace(each.field, value=values[name]) for name, each in known.items())
        return read_arguments(type(suggested), values | self.decide(Blanks(key, prompt, fields, to)).values)

    def consult_sheet(self, who: str, *marks: AnyMark) -> None:
        """Have the sheet's blanks among these marks filled in, so that each is asked for only once."""
        self.consult_sheets([who], *marks)

    def consult_sheets(self, characters: Iterable[str], *marks: AnyMark) -> None:
        """Have the blanks in several characters' sheets filled in, asked as one batch."""
        asked = {who: blanks for who in characters if (blanks := self._blanks(who, marks))}
        for (who, blanks), decided in zip(asked.items(), self.decide_all(list(asked.values())), strict=True):
            given, names = decided.values, [field.name for field in blanks.fields]
            for mark in (each for each in marks if each.name in names):
                self.set_mark(mark, self.world.characters[who], mark.argument.read(given.get(mark.name, mark.default)))

    def _blanks(self, who: str, marks: Iterable[AnyMark]) -> Blanks | None:
        character = self.world.characters[who]
        fields = tuple(
            replace(each.argument.field, name=each.name, minor=False)
            for each in marks
            if not each.is_set(self.world, character)
        )
        prompt = f"For {character.name}'s sheet"
        return Blanks(f"sheet/{who}/{fields[0].name}", prompt, fields, self.world.answerer(who)) if fields else None

    def decide(self, question: Ruling) -> Decided:
        """Ask for a ruling, and pause the rule until it is given."""
        decided = self._answers.decide(question)
        if decided is None:
            self._pause([question])
        self.used.append(decided)
        return decided

    def decide_all(self, questions: Sequence[Ruling]) -> list[Decided]:
        """Ask for several rulings as one batch."""
        if unanswered := [question for question in questions if self._answers.decide(question) is None]:
            self._pause(unanswered)
        return [self.decide(question) for question in questions]

    def _pause(self, questions: Sequence[Question]) -> NoReturn:
        self.unanswered = self.unanswered or list(questions)
        raise Pause

    def _roller_prefix(self, check: Check[R]) -> str:
        return f"{self.world.characters[check.by].name}: " if check.by else ""

    def _question_for(self, check: Check[R], missing: Missing) -> Roll:
        to = check.addressee(self.world)
        return Roll(
            check.key,
            self._roller_prefix(check) + check.why.text,
            check.dice,
            missing.sides,
            to,
            check.shown != "open",
            check.toss,
        )

    def _logged(self, check: Check[R], rolled: Rolled[R]) -> R:
        if check.key in self._rolled:
            raise ValueError(f"Two rolls of one command share the key {check.key!r}")
        self._rolled.add(check.key)
        if check.proviso:
            self.assume(check.proviso)
        elif check.gives_an_amount:
            self._rolled_an_amount = True
        if rolled.throw and rolled.throw.faces:
            self.used.append(Thrown(check.key, rolled.throw.faces))
            text = f"{self._roller_prefix(check)}{check.why.text}, {check.dice.text} ({rolled.throw})"
            why = Why(f"{text}: {check.words(rolled.reading)}", check.why.rule, check.why.origin)
            self.notify(Notice(self.minds if check.shown == "open" and self.group_id else (), why=(why,)))
        return rolled.reading

    # Time and place

    def pass_time(
        self, seconds: int, *, interruptible: bool = False, unless: Callable[[], bool] = lambda: False
    ) -> int:
        """Move everyone's clock, stopping at each due moment for the books to react. Gives the seconds that passed.

        It ends early at the first such moment at which `unless` holds.
        """
        start = self.clock
        self._run_clock(
            self.group.members, start + seconds, lambda: (interruptible and bool(self.interrupted)) or unless()
        )
        return self.clock - start

    def spend_time(self, who: str, seconds: int) -> None:
        """Move one member's clock. Members act side by side, so the group's moves only if theirs goes past it."""
        end = self.world.characters[who].clock + seconds
        if end > self.clock:
            self._run_clock((who,), end, lambda: False)
        else:
            self.record(TimeSet((who,), end))

    def time_will_pass(self) -> None:
        """Say that time is now bound to pass, and nothing can refuse the act. The trial of a button ends here."""
        if not self._answers.lets_time_pass:
            raise Pause

    def _run_clock(self, members: tuple[str, ...], end: int, is_halted: Callable[[], bool]) -> None:
        self.time_will_pass()
        stops = count(1)
        while self.clock < end and not is_halted():
            if next(stops) > MOST_STOPS:
                raise Denied(f"That much time has more than {MOST_STOPS:,} turns and watches in it. Pass it in parts.")
            since, dawn = self.clock, next_dawn(self)
            alarms = (moment for moment in self._alarms() if moment > since)
            until = min(end, dawn, next_dusk(self), *alarms)
            self.record(TimeSet((self.group.id, *members), until))
            self.announce(TimePassed(since, until))
            if until == dawn:
                self.announce(Dawned())

    def _alarms(self) -> Iterator[int]:
        for book, alarm in self.parts_by_book(Alarm):
            if self.applies(book, alarm):
                yield from alarm.moments(self)

    def move_group(self, place: Place, believes: str = "") -> None:
        """Move the group and its members.

        For a lost group, `believes` is the label of the hex where it thinks it is.
        """
        self.record(Moved((self.group.id, *self.group.members), place))
        if self.group.believes != believes:
            self.record(GroupSet(replace(self.group, believes=believes)))
        self.announce(Entered(place))

    def announce(self, happening: Happening) -> None:
        """Run every listed book's reactions to a happening, in order."""
        self.happenings.append(happening)
        for book, each in _reactions(self.listed, type(happening)):
            if self.applies(book, each):
                each.rule(self, happening)


@dataclass(frozen=True)
class Reaction(ScopedPart, Generic[HappeningT]):
    """A rule that runs whenever a happening of one kind is announced."""

    to: type[HappeningT]
    rule: Callable[[Table, HappeningT], None]


@lru_cache(maxsize=1024)
def _reactions(books: tuple[Rulebook, ...], to: type) -> tuple[tuple[Rulebook, Reaction[Any]], ...]:
    return tuple((book, each) for book, each in parts_of(books, Reaction) if issubclass(to, each.to))


def reaction(to: type[HappeningT]) -> Callable[[Callable[[Table, HappeningT], None]], Reaction[HappeningT]]:
    """Make the decorated function a `Reaction`."""
    return lambda rule: Reaction(to, rule)


@dataclass(frozen=True)
class Alarm(ScopedPart):
    """A part that gives the moments at which passing time must stop, so that a reaction sees each on the dot."""

    moments: Callable[[Table], Iterable[int]]
