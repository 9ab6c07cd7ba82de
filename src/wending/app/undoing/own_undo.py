"""A player's Undo. Whether it is offered, and what they see of it, rest only on what they have been told."""

from collections.abc import Sequence
from itertools import groupby

from wending.app.amending.amendment import Amendment
from wending.app.amending.replay import Replay
from wending.app.dice_roller import Die
from wending.app.undoing.dropped_acts import lost_entries, question_for_gm, words_of
from wending.app.undoing.set_aside import broken_at_home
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

Strike = tuple[Amended, State, list[Pending]]
"""What `struck_out` gives."""


def undoable(books: Books, history: History, me: str) -> int | None:
    """The index of the act that this player can take back, if there is one.

    It is their own, the last that they know of, and had no dice, rulings or discoveries in it. One that took time never
    is, since secret dice fall as time passes. What others have done from home does not count.
    """
    index = last_known(history, me)
    if index is None:
        return None
    start, act = history.whole(index)
    if any(entry.command.by != me for entry in act.entries):
        return None
    if any(isinstance(event, TimeSet) for entry in act.entries for event in entry.events):
        return None
    if act.from_home:
        return None if any(entry.answers for entry in act.entries) else index
    told = [notice for entry in act.entries for notice in entry.notices if me in notice.audience]
    news = [event for notice in told for event in notice.events if isinstance(event, _MapNews)]
    if news and not _foreseeably_shows(books, history.state_before(start), act, me, news):
        return None
    if any(entry.answers for entry in act.entries):
        shown_a_roll = any(notice.why and not notice.text for notice in told)
        if shown_a_roll or _foreseeably_asks(books, history.state_before(start), act, me):
            return None
    return None if _has_learnt_since(history, index, me) else index


def last_known(history: History, me: str) -> int | None:
    """The index of the last act in a player's log, other than those that someone else sent from home."""
    acts = (line.act for line in history.logs.newest_first(me))
    return next((at for at in acts if history.timeline.acts[at].refs[0].home_sender in (None, me)), None)


def _has_learnt_since(history: History, index: int, me: str) -> bool:
    """Whether play at the table has changed what a player knows since the act at this index."""

    def is_same(start: int, end: int) -> bool:
        return history.state_before(start).knows(me) == history.state_before(end).knows(me)

    acts = history.timeline.acts
    if is_same(index + 1, len(acts)):
        return False
    runs = groupby(range(index + 1, len(acts)), lambda at: acts[at].from_home)
    at_table = ([*run] for from_home, run in runs if not from_home)
    return not all(is_same(run[0], run[-1] + 1) for run in at_table)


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


def struck_out(books: Books, history: History, index: int, die: Die, key: str = "") -> Strike:
    """The amendment that takes back a player's act from behind others, or from home, and the state that it leaves.

    The later acts run again, or stand as they were recorded if they cannot be. Only the GM is told. If any no longer
    works, the list has a question for the GM about it. The amendment is itself from home if the act was, and every act
    at the table still stands. `key` is its id, if it has been made before.
    """
    act = history.whole(index)[1]
    first, key = act.entries[0], key or derived_id(act.id, "taken back", str(history.entries))
    replay = Replay(books, history, Amendment(key, first.number, strike=True), die)
    entries, state = replay.entries, replay.state
    if replay.barred:
        entries = [entry for later in history.acts[index + 1 :] for entry in later.entries]
        for entry in entries:
            state = state_after(state, entry)
    player = state.world.characters[first.command.by or ""]
    lost = [each for each in map(lost_entries, replay.chains.values()) if each and not each[0].command.from_home]
    notices = [Notice((), f"{player.name} takes back entry {first.number}: {words_of([first])}")]
    for each in lost:
        notices.append(Notice((), f"Entry {each[0].number} rested on it, and is taken back too: {words_of(each)}"))
    at_table = {each.id for each in history.timeline.acts[replay.kept :] if not each.from_home}
    touches_the_table = bool(lost or at_table - {entry.act for entry in entries})
    group = None if act.from_home and touches_the_table else first.group
    command = Command(key, AMEND, {"entry": first.number, "act": act.id}, player.id, group)
    note = Entry(replay.number + 1, key, command, (), (), tuple(notices), group, first.place, first.clock, {})
    questions = [question_for_gm(note, player.name, first, lost)] if lost else []
    questions += broken_at_home(replay.chains.values(), key)
    return history.amendment(replay.kept, entries, note), state, questions
