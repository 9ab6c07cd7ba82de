"""Waiting commands, as those who must answer see them."""

from collections.abc import Iterable

from msgspec import json
from msgspec.structs import replace

from wending.dice.notation import Sides, die_name, faces_of
from wending.dice.throw import shows_zero
from wending.engine.rules import questions
from wending.engine.rules.action import action_named
from wending.engine.rules.arguments import arguments, read_arguments
from wending.engine.rules.command import derived_id
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Blanks, Choice, Proposal, Request, Roll, Thrown, addressee
from wending.engine.rules.rulebook import unplayable
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Offer
from wending.journal.records import Pending
from wending.views.shapes import Die, Question, Wait


def question_id(pending: Pending, question: questions.Question) -> str:
    """The id by which a question is answered.

    It changes with the question and with each face given, so an answer that is sent twice counts once.
    """
    given = sum(isinstance(answer, Thrown) and answer.key == question.key for answer in pending.answers)
    return derived_id(pending.command.key, json.encode(question).decode(), str(given))


def request_in(pending: Pending) -> Request | None:
    return next((question for question in pending.questions if isinstance(question, Request)), None)


def is_theirs(pending: Pending, player: str | None) -> bool:
    """Whether this is a player's own request, or their own command that has ended.

    Why a follow-up ended may rest on a secret.
    """
    command = pending.command
    return command.by == player and bool(request_in(pending) or (pending.ended and not command.follows))


def gm_waits(scene: Scene, waiting: Iterable[Pending]) -> list[Wait]:
    """Every waiting command with all of its questions, since the GM can answer for anyone.

    What has ended at home waits only for its player to read.
    """
    waits = []
    for pending in waiting:
        theirs = Scene(scene.books, scene.state, group=pending.command.group)
        asked = [_asked(theirs, pending, question) for question in pending.questions]
        if pending.command.from_home:
            sender = scene.world.characters.get(pending.command.by or "")
            title = f"{sender.name}, from home" if sender else "From home"
            if asked:
                waits.append(Wait(pending.command.key, title, asked, [], can_cancel=False))
            continue
        answered = [f"Could not go on: {pending.ended}"] if pending.ended else list(pending.answered)
        group = theirs.group.name if theirs.group_id else ""
        waits.append(Wait(pending.command.key, group, asked, answered, can_cancel=True, group=theirs.group_id))
    return waits


def player_waits(known: Scene, waiting: Iterable[Pending]) -> list[Wait]:
    """A player's own questions and their own request. A question for someone else sends them nothing."""
    waits = []
    for pending in waiting:
        if mine := [_asked(known, pending, each) for each in pending.questions if addressee(each) == known.by]:
            waits.append(Wait(pending.command.key, "For you", mine, [], can_cancel=False))
        elif pending.dropped and pending.command.from_home and pending.command.by == known.by:
            said = f"The GM has changed what came before, so this is set aside for now: “{pending.answered[0]}”"
            waits.append(Wait(pending.command.key, "Waiting for the GM", [], [said], can_cancel=False))
        elif is_theirs(pending, known.by):
            request = request_in(pending)
            title, said = (request.prompt, "Waiting for the GM.") if request else ("Could not go on", pending.ended)
            waits.append(Wait(pending.command.key, title, [], [said], can_cancel=True))
    return waits


def _die(sides: Sides) -> Die:
    faces = faces_of(sides)
    return Die(die_name(sides), 0 if shows_zero(sides) else min(faces), max(faces))


def _asked(scene: Scene, pending: Pending, question: questions.Question) -> Question:
    to = addressee(question)
    asked = Question(
        question_id(pending, question), "request", question.prompt, scene.world.characters[to].name if to else None
    )
    match question:
        case Roll():
            needs = tuple(map(_die, question.needs))
            return replace(
                asked, kind="roll", dice=question.dice.text, needs=needs, hidden=question.hidden, toss=question.toss
            )
        case Choice():
            return replace(asked, kind="choice", options=question.options, suggested=question.suggested)
        case Proposal():
            return replace(asked, kind="proposal", amount=question.amount)
        case Blanks():
            return replace(asked, kind="blanks", fields=question.fields)
        case Request():
            if scene.group_id is None or unplayable(scene.books, scene.world):  # Its group may have joined another.
                return asked
            return replace(asked, offer=_as_the_gm_would(scene, pending), in_truth=_in_truth(scene, pending))


def _in_truth(scene: Scene, pending: Pending) -> str:
    """What a request comes to in the GM's own names, or "" if those are the player's too."""
    action, given = action_named(scene, pending.command.action), pending.command.args
    restated = action.restated(scene, given)
    if action.summary is None or restated == given:
        return ""
    return action.summary(read_arguments(action.args, restated))


def _as_the_gm_would(scene: Scene, pending: Pending) -> Offer:
    action = action_named(scene, pending.command.action)
    args = action.restated(scene, pending.command.args)
    known = arguments(action.args)
    fixed = {name: given for name, given in args.items() if known[name].field.required or not known[name].shown}
    return offer(scene, action, fixed, values=args, style="open")
