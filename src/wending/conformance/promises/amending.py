"""Amending an entry is the same as having played it that way, and tells players no secret."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from msgspec.structs import replace

from wending.app.amending.amendment import Amendment, Forgotten, amended_key, first_entry, root_of
from wending.app.amending.applying import adjustment, recalculate
from wending.app.amending.replay import Replay
from wending.app.dice_roller import DiceRoller, Die, seeded_die
from wending.conformance.moves import Send
from wending.conformance.play import Play
from wending.conformance.promises.twins import GamePair, halts_in
from wending.conformance.spec import Spec, expect_same
from wending.conformance.suite_game import SuiteGame, command_for, suite_game
from wending.dice.notation import Sides, faces_of
from wending.engine.knowledge.home import waits_at_home
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.questions import Thrown
from wending.engine.rules.scene import Scene
from wending.journal.records import Entry
from wending.views.log import log_line
from wending.views.previews.amend_form import amend_form

KINDS = ("other arguments", "another die", "a strike", "a forgotten fact")
ACTS = 10


def _new_die(name: str, sides: Sides) -> int:
    """A face for a die that the first play never threw. It rests on nothing that differs between the two plays."""
    return seeded_die(name.partition("/")[2].rpartition("/")[0])("", sides)


def _same_dice(entries: Sequence[Entry]) -> Die:
    """A die for one command and its follow-ups, on which each roll falls as the roll of that name did before."""
    throws: dict[str, deque[Thrown]] = defaultdict(deque)
    for answer in (answer for entry in entries for answer in entry.answers if isinstance(answer, Thrown)):
        throws[answer.key].append(answer)
    left: dict[str, list[tuple[Sides, int]]] = {}

    def die(name: str, sides: Sides) -> int:
        roll = name.rpartition("/")[0]
        if roll not in left:
            earlier = throws[roll.partition("/")[2]]
            left[roll] = [(face.sides, face.value) for face in earlier.popleft().faces] if earlier else []
        if face := next((each for each in left[roll] if each[0] == sides), None):
            left[roll].remove(face)
        return face[1] if face else _new_die(name, sides)

    return die


def _do(game: SuiteGame, send: Send, die: Die) -> list[Entry]:
    with suppress(Denied):
        return game.campaign.act(send.command, waive=send.waive, roller=DiceRoller(die, unattended=True))
    return []


def _has_changed_places(game: SuiteGame, command: Command) -> bool:
    """Whether a player sent this from home and is now with a group, or the reverse, so that it cannot be run again."""
    return command.by is not None and waits_at_home(game.campaign.state.world, command.by) != command.from_home


def _replay(game: SuiteGame, amendment: Amendment, typed: Sequence[int] = ()) -> Replay | None:
    with suppress(Denied):
        return Replay(game.spec.books, game.campaign.history, amendment, _new_die, typed)
    return None


def random_amendment(play: Play, kind: str, number: int) -> Amendment:
    history, amendment = play.game.campaign.history, Amendment(f"amendment {number}", number)
    index, first = first_entry(history, number)
    form = amend_form(
        Scene(play.game.spec.books, history.state_before(index), group=first.command.group), first.command, ""
    )
    if kind == "other arguments":
        return replace(amendment, args=play.send(form.offer, None).command.args)
    if kind == "a forgotten fact":
        fact = play.send(play.random.choice(play.random.choice(form.forgettable).offers), None).command
        return replace(amendment, before=Forgotten(fact.action, fact.args))
    return replace(amendment, strike=kind == "a strike")


def _with_another_die(entries: list[Entry]) -> tuple[list[Entry], list[int]]:
    """The entries with their first face at its lowest, or else its highest, and that face as it would be typed."""
    for at, entry in enumerate(entries):
        for index, answer in enumerate(entry.answers):
            if isinstance(answer, Thrown):
                old, faces = answer.faces[0], faces_of(answer.faces[0].sides)
                face = replace(old, value=max(faces) if old.value == min(faces) else min(faces))
                answers = [*entry.answers]
                answers[index] = replace(answer, faces=(face, *answer.faces[1:]))
                return [*entries[:at], replace(entry, answers=tuple(answers)), *entries[at + 1 :]], [face.value]
    return entries, []


def _story(game: SuiteGame) -> tuple[object, ...]:
    logs = (game.viewpoint(viewer).log for viewer in game.viewers)
    lines = [[replace(log_line(told), entry=0) for told in log if told.edition != told.act] for log in logs]
    return game.campaign.state, lines


def amending_is_replaying(spec: Spec, seed: int) -> Iterator[str]:
    """Check an amended game against another that is played with the amended commands and the same dice."""
    with suite_game(spec) as game:
        play, sent = Play(game, seed), []
        for _ in range(ACTS):
            send = play.act(play.anyone())
            if isinstance(send, Send) and (entries := _do(game, send, seeded_die(str(seed)))):
                sent.append((send, entries))
        if not sent:
            return
        before = _story(game)
        for kind in KINDS:
            at, script = play.random.randrange(len(sent)), list(sent)
            send, entries = sent[at]
            amendment = random_amendment(play, kind, entries[-1].number)
            typed: list[int] = []
            if kind == "another die":
                entries, typed = _with_another_die(entries)
            replay = _replay(game, amendment, typed)
            if replay is None or not replay.changes or replay.keeps_a_stop:
                continue
            script[at] = replace(send, command=replace(send.command, args=send.command.args | amendment.args)), entries
            if amendment.strike:
                del script[at]
            if fact := amendment.before:
                key = amended_key(game.campaign.history, amendment)
                table = None if entries[0].command.from_home else entries[0].command.group
                script.insert(at, (Send(Command(key, fact.action, fact.args, group=table)), []))
            recalculate(game.campaign, replay, f"{amendment.key} {kind}")
            with suite_game(spec) as replayed:
                for send, entries in script:
                    group = entries[0].command.group if entries else send.command.group
                    again = replace(send, command=replace(send.command, group=group))
                    if not _has_changed_places(replayed, again.command):
                        _do(replayed, again, _same_dice(entries))
                expect_same(_story(game), _story(replayed), f"Amending differs from playing, with {amendment}")
            game.campaign.undo(game.campaign.history.acts[-1].id, None)
            game.restart()
            expect_same(_story(game), before, "Undoing an amendment did not bring everything back")
            yield kind


def play_runs_again_alike(spec: Spec, seed: int) -> Iterator[str]:
    """Check that a whole play, with its typed dice, rulings, waits and cancellations, replays the same."""
    with suite_game(spec) as game:
        for move in Play(game, seed):
            game.play(move)
        acts = game.campaign.history.acts[1:]
        if acts:
            first = acts[0].entries[0]
            amendment = Amendment("amendment", first.number, waive={root_of(first.command): ()})
            replay = Replay(spec.books, game.campaign.history, amendment, _new_die)
            expect_same(replay.entries, [entry for act in acts for entry in act.entries], "An entry went otherwise")
            yield "a play run again"


def amended_twins_look_alike(spec: Spec, seed: int) -> Iterator[str]:
    """Check that players cannot tell twin worlds apart when an act is struck in both, or a secret one in one."""
    midway = [step for twin in spec.twins for step in twin.midway]
    with suite_game(spec) as plain, suite_game(spec, spec.twins) as other:
        play, pair = Play(plain, seed), GamePair(plain, other)
        made: list[list[list[Entry]]] = []
        secret = _do(other, Send(command_for("midway", play.random.choice(midway))), _new_die) if midway else []
        for _ in range(ACTS // 2):
            send = play.act(play.anyone())
            if isinstance(send, Send) and pair.can_play_alike(send):
                made.append([_do(game, send, seeded_die(str(seed))) for game in (plain, other)])
        struck: list[list[Entry]] = play.random.choice([both for both in made if all(both)] or [[[], []]])
        seen: tuple[list[Entry], ...] = tuple([entry for both in made for entry in both[world]] for world in (0, 1))
        strikes: dict[str, list[list[Entry]]] = {
            "an amendment in twin worlds": struck,
            "a secret amendment": [[], secret],
        }
        for met, both in strikes.items():
            adjusting = play.random.random() < 0.3 and all(both)
            for game, entries, played in zip((plain, other), both, seen, strict=True):
                if entries:
                    played.extend(_strike(game, entries[0].number, met, adjusting=adjusting))
            discovered = any(twin.discovered(entry) for twin in spec.twins for entry in chain(*seen) if entry.place)
            if discovered or halts_in(seen[0]) != halts_in(seen[1]):
                return
            pair.compare_updates()
            if both[1]:
                yield met


def _strike(game: SuiteGame, number: int, key: str, *, adjusting: bool) -> list[Entry]:
    return amend(game, Amendment(key, number, strike=True), adjusting=adjusting)


def amend(game: SuiteGame, amendment: Amendment, *, adjusting: bool) -> list[Entry]:
    """Take an amendment one way or the other, unless it is refused. Gives the entries of its replay."""
    replay = _replay(game, amendment)
    if replay is None:
        return []
    with suppress(Denied):
        if adjusting:
            game.campaign.act(adjustment(game.campaign, replay, amendment.key))
        else:
            recalculate(game.campaign, replay, amendment.key)
    return replay.entries
