"""Running an action, and taking one back."""

from itertools import count
from typing import Annotated

import typer

from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.dice_roller import DiceRoller, in_order
from wending.app.viewpoints import said_to
from wending.cli.amending import amend, amendment_of
from wending.cli.program import As, Faces, File, Json, Of, Pairs, cited, emit, faces, named_values
from wending.cli.viewers import viewpoint_of
from wending.dice.notation import BadDice, Sides
from wending.dice.throw import face_as_read
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Decided, Request, addressee
from wending.journal.records import AMEND
from wending.views.viewpoint import Viewpoint


def act(
    file: File,
    action: Annotated[str, typer.Argument(metavar="ACTION")],
    pairs: Pairs = None,
    character: As = None,
    group: Of = None,
    dice: Faces = None,
    overrule: Annotated[list[str] | None, typer.Option(metavar="RULE", help="Waive this rule's refusal.")] = None,
    before: Annotated[int | None, typer.Option(metavar="N", help="Slip the action in before this entry.")] = None,
    strike: Annotated[bool, typer.Option("--strike", help="Amend by taking the entry out.")] = False,
    from_now: Annotated[bool, typer.Option("--from-now", help="Amend by applying only the difference.")] = False,
    as_json: Json = False,
) -> None:
    """Run an action. Missing dice are rolled, and rulings take their suggested answer."""
    args, unused, waive = named_values(pairs), faces(dice) or [], tuple(overrule or ())
    amending = action == AMEND or before is not None
    if (from_now and not amending) or (strike and (action != AMEND or before is not None)):
        raise Denied("--strike goes with amend, and --from-now with amend or --before.")
    if amending and (character is not None or group is not None):
        raise Denied("Only the GM can amend, and an entry names its own group: leave out --as and --group.")
    roller = _roller_for(unused, names_rolls=character is None)
    with files.opened(file, installed_books(), writing=True) as campaign:
        viewpoint = viewpoint_of(campaign, character, group)
        by = viewpoint.scene.by
        if amending:
            amendment = amendment_of(action, args, before, strike=strike)
            emit(as_json, *amend(campaign, amendment, unused, waive, from_now=from_now))
            return
        if action in ("undo", "redo"):
            if args:
                raise Denied(f"{action} takes nothing more.")
            said, why = [_undo_or_redo(campaign, action, viewpoint)], []
        else:
            command = files.command(action, args, by, None if by else viewpoint.scene.group_id)
            entries = campaign.act(command, waive=waive, roller=roller)
            heard = [each for entry in entries for each in entry.notices if by is None or by in each.audience]
            said, why = said_to(by, entries), [line for notice in heard for line in notice.why]
    rulings = [_taken(each) for each in _told(by, roller.rulings)]
    spare = [f"Dice not needed: {', '.join(map(str, unused))}."] if unused and not by else []
    emit(as_json, {"said": said, "why": why, "rulings": rulings}, [*said, *map(cited, why), *rulings, *spare])


def _roller_for(unused: list[int], *, names_rolls: bool) -> DiceRoller:
    """A roller that takes its faces from `--dice`, and says which is at fault. A roll's title can be a secret."""
    next_face, places = in_order(unused), count(1)

    def die(name: str, sides: Sides) -> int:
        place = next(places)
        try:
            return face_as_read(sides, next_face(name, sides)).value
        except BadDice as error:
            purpose = f", for “{roller.titles[-1]}”" if names_rolls else ""
            raise BadDice(f"{error} That is number {place} in --dice{purpose}.") from None

    roller = DiceRoller(die, unattended=True)
    return roller


def _taken(ruling: Decided) -> str:
    prompt = ruling.question.prompt
    if prompt[-1:].isalnum():
        prompt += "."
    return f"{prompt} Taken as suggested: {ruling.choice}."


def _told(by: str | None, rulings: list[Decided]) -> list[Decided]:
    """The rulings that the sender may hear of.

    What the GM is asked can name a secret, so a player hears only of their own request and their own choices.
    """
    return [
        each for each in rulings if by is None or isinstance(each.question, Request) or addressee(each.question) == by
    ]


def _undo_or_redo(campaign: Campaign, action: str, viewpoint: Viewpoint) -> str:
    by = viewpoint.scene.by
    step = viewpoint.undo if action == "undo" else viewpoint.redo
    if step is None:
        raise Denied(f"There is nothing {'that a player can' if by else 'to'} {action}.")
    if action == "undo":
        campaign.undo(step.act, by)
        return f"Undone: {step.text}"
    campaign.redo(step.act)
    return f"Redone: {step.text}"
