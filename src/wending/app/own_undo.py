"""A player's Undo. Whether it is offered, and what they see of it, rest only on what they have been told."""

from collections.abc import Sequence

from wending.app.amending.amendment import Amendment
from wending.app.amending.replay import Replay
from wending.app.dice_roller import Die
from wending.app.dropped_acts import lost_entries, question_for_gm, words_of
from wending.engine.knowledge.state import Notice, State
from wending.engine.model.events import Event, FeatureSet, FogSet, HexesSet, SquaresSet, TimeSet, ZonesSet
from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.command import Command, derived_id
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import Done, Outcome, run_act
from wending.engine.rules.scene import Scene
from wending.journal.archive import Act
from wending.journal.history import History
from wending.journal.records import AMEND, Amended, Entry, Pending
from wending.journal.timeline import state_after

_MapNews = HexesSet | FogSet | SquaresSet | ZonesSet | FeatureSet


def undoable(books: Books, history: History, me: str) -> int | None:
    """The index of the act that this player can take back, if there is one.

    It is their own, the last that they know of, and had no dice, rulings or discoveries in it. One that took time never
    is, since secret dice fall as time passes.
    """
    index = history.logs.last_act(me)
    if index is None:
        return None
    act = history.acts[index]
    if any(entry.command.by != me for entry in act.entries):
        return None
    if any(isinstance(event, TimeSet) for entry in act.entries for event in entry.events):
        return None
    told = [notice for entry in act.entries for notice in entry.notices if me in notice.audience]
    news = [event for notice in told for event in notice.events if isinstance(event, _MapNews)]
    if news and not _foreseeably_shows(books, history.state_before(index), act, me, news):
        return None
    if any(entry.answers for entry in act.entries):
        shown_a_roll = any(notice.why and not notice.text for notice in told)
        if shown_a_roll or _foreseeably_asks(books, history.state_before(index), act, me):
            return None
    return index if history.state_before(index + 1).knows(me) == history.state.knows(me) else None


def _foreseeably_shows(books: Books, before: State, act: Act, me: str, news: Sequence[Event]) -> bool:
    """Whether the player could tell that the act would change their map so. If not, it found something."""
    foreseen: list[Event] = []
    for outcome in _on_their_knowledge(books, before, act, me, NoSurprises()):
        if isinstance(outcome, Done) and not outcome.guessed:
            changed = (event.feature for event in outcome.events if isinstance(event, FeatureSet))
            foreseen += [FeatureSet(feature.as_found()) for feature in changed]
    return all(event in foreseen for event in news)


def _foreseeably_asks(books: Books, before: State, act: Act, me: str) -> bool:
    """Whether the player could tell that the act needs a roll or a ruling, whatever secrets it meets."""
    answers = NoSurprises()
    outcomes = _on_their_knowledge(books, before, act, me, answers)
    return bool(answers.checks) or any(not isinstance(each, Done) or each.answers for each in outcomes)


def _on_their_knowledge(books: Books, before: State, act: Act, me: str, answers: NoSurprises) -> list[Outcome]:
    known = Scene(books, before, me).believed().state
    return [outcome for _, outcome, _ in run_act(books, known, (act.entries[0].command,), lambda _: answers)]


def struck_out(books: Books, history: History, index: int, die: Die) -> tuple[Amended, State, list[Pending]]:
    """The amendment that takes back a player's act from behind others unknown to them, and the state it leaves.

    The later acts run again, or stand as they were recorded if they cannot be. Only the GM is told. If any no longer
    works, the list has a question for the GM about it.
    """
    act = history.acts[index]
    first, key = act.entries[0], derived_id(act.id, "taken back", str(history.entries))
    replay = Replay(books, history, Amendment(key, first.number, strike=True), die)
    entries, state = replay.entries, replay.state
    if replay.barred:
        entries = [entry for later in history.acts[index + 1 :] for entry in later.entries]
        for entry in entries:
            state = state_after(state, entry)
    player = state.world.characters[first.command.by or ""]
    lost = [each for each in map(lost_entries, replay.chains.values()) if each]
    notices = [Notice((), f"{player.name} takes back entry {first.number}: {words_of([first])}")]
    for each in lost:
        notices.append(Notice((), f"Entry {each[0].number} rested on it, and is taken back too: {words_of(each)}"))
    command = Command(key, AMEND, {"entry": first.number}, player.id, first.group)
    note = Entry(replay.number + 1, key, command, (), (), tuple(notices), first.group, first.place, first.clock, {})
    questions = [question_for_gm(note, player.name, first, lost)] if lost else []
    return history.amendment(replay.kept, entries, note), state, questions
