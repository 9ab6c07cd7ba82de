"""The card of the turn that is under way, and the form that sets a fight's order."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.procedures.dungeon.squares.tokens import floor_of, may_play, tokens
from wending.procedures.encounters.aftermath import aftermath_offer
from wending.rulebooks.grid.fights.attack import attack_offers
from wending.rulebooks.grid.fights.fight import Initiative, end_fight, end_turn, in_view, start_fight
from wending.rulebooks.grid.fights.turns import TURN_ORDER, current_turn
from wending.sdk import ON_SQUARES, Card, Offer, Readout, Row, Scene, Token, Widget, arguments, display, offer, only


@display("status")
def turn_card(scene: Scene, _: str) -> Iterator[Widget]:
    turn = current_turn(scene)
    if turn is None:
        return
    token = next((each for each in tokens(scene, floor_of(scene)) if each.id == turn.who), None)
    title = f"{token.name}'s turn" if token else "The other side's turn"
    readouts: list[Readout] = []
    offers: list[Offer] = []
    if scene.by is None or (token and may_play(scene, token)):
        offers.append(offer(scene, end_turn, importance="main"))
    if token:
        readouts.append(Readout("walk", "Movement", f"{max(0, token.speed - turn.moved)} ft left"))
        readouts.append(Readout("fight", "Action", "taken" if turn.acted else "ready"))
        offers += attack_offers(scene, token)
    offers.append(aftermath_offer(scene, end_fight, 0))
    yield Card(
        "fight",
        title,
        "fight",
        f"round {turn.round}",
        readouts=tuple(readouts),
        offers=tuple(offers),
        importance="main",
        kind="turn",
    )


@display("tools")
def order_tool(scene: Scene, _: str) -> Iterator[Widget]:
    if current_turn(scene):
        yield _order_offer(scene)


@display("fight")
def take_turns_instead(scene: Scene, _: str) -> Iterator[Widget]:
    yield _order_offer(scene)


def _order_offer(scene: Scene) -> Offer:
    turns = scene.mark(TURN_ORDER, scene.group)
    fields = {name: each.field for name, each in arguments(Initiative).items()}
    order = turns.order if turns else ()

    def row(token: Token) -> Row:
        fights = token.id in order or in_view(scene, token)
        initiative = len(order) - order.index(token.id) if token.id in order else 10
        values = replace(fields["fights"], value=fights), replace(fields["initiative"], value=initiative)
        return Row(token.id, token.name, values, "" if in_view(scene, token) else "not in sight")

    everyone = sorted(tokens(scene, floor_of(scene)), key=lambda token: not in_view(scene, token))
    return offer(scene, start_fight, rows=map(row, everyone), title="Fight's order" if turns else "")


PARTS = only(ON_SQUARES, turn_card, order_tool, take_turns_instead)
