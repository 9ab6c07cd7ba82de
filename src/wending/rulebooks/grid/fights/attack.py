"""An attack roll, with the penalty for darkness."""

from collections.abc import Iterator
from typing import Annotated

from wending.maps.square.map import Light
from wending.procedures.dungeon.squares.seeing.light import Lighting
from wending.procedures.dungeon.squares.tokens import A_TASK, Doer, floor_of, may_play, tell_about, token_named, tokens
from wending.rulebooks.grid.checks import meets, modifier
from wending.rulebooks.grid.fights.turns import FIGHTS, use_action
from wending.rulebooks.grid.light import APPLY_DARKVISION
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Cell, Notice, Offer, Option, Scene, Sum, Table, Token, about, action, line, named, offer

DARKNESS_PENALTY = TEXT.setting("darkness_penalty", int)


class Attack(Doer, frozen=True, kw_only=True):
    target: Annotated[str, line("Target")]
    bonus: Annotated[int, about("Attack bonus", ge=-20, le=40)] = 0
    armour: Annotated[int, about("Armour class", ge=0, le=60)] = 10


@action("attack", "Attack", "fight", Attack, previews=True, odds_only=True, **A_TASK)
def attack(table: Table, args: Attack) -> None:
    attacker, target = token_named(table, args.who), _target(table, args.target)
    use_action(table, attacker)
    bonus = modifier("Attack bonus", args.bonus, FIGHTS)
    lights = {_light_on(table, cell) for cell in target.squares()}
    known = "dim" not in lights or not table.setting(APPLY_DARKVISION).value  # Darkvision shows the dark as dim.
    if lights == {"dark"}:
        penalty = table.setting(DARKNESS_PENALTY)
        bonus = bonus.plus(penalty.value, penalty.why(f"The target is in darkness: {penalty.value}"))
    hit = meets(
        table, FIGHTS.rules("Attack"), attacker.id if attacker.member else None, bonus, args.armour, known=known
    )
    _tell(table, attacker, "hits" if hit else "misses", target, bonus)
    table.tell_gm("", FIGHTS.rules(f"Armour class {args.armour}"))


def _target(scene: Scene, name: str) -> Token:
    """The token with this name among those that the sender sees, so that an unseen namesake makes no difference."""
    believed = scene.believed()
    return named(tokens(believed, floor_of(believed)), name, "token")


def _light_on(scene: Scene, cell: Cell) -> Light:
    floor = floor_of(scene)
    return floor.land.in_sight().get(cell, "dark") if scene.state.partial else Lighting(scene, floor).at(cell)


def _tell(table: Table, attacker: Token, verb: str, target: Token, bonus: Sum[int]) -> None:
    """Tell of an attack, giving each mind only the names of those that it sees."""

    def as_told_to(mind: str) -> str:
        seen = table.state.knows(mind).features
        one = attacker.name if attacker.member or attacker.id in seen else "Something unseen"
        other = target.name if target.member or target.id in seen else "something unseen"
        return f"{one} {verb} {other}."

    told = {mind: as_told_to(mind) for mind in table.minds if attacker.member or target.member}
    for text in dict.fromkeys(told.values()):
        table.notify(Notice(tuple(mind for mind in told if told[mind] == text), text))
    truth = f"{attacker.name} {verb} {target.name}."
    if truth not in told.values():
        table.tell_gm(truth)
    tell_about(table, attacker, "", *bonus.why)


def attack_offers(scene: Scene, attacker: Token) -> Iterator[Offer]:
    """The offer to attack, with enemies first among its targets."""
    others = [each for each in tokens(scene, floor_of(scene)) if each.id != attacker.id]
    others.sort(key=lambda each: each.hostile == attacker.hostile)
    if others and may_play(scene, attacker):
        yield offer(
            scene, attack, {"who": attacker.id}, options={"target": [Option(each.id, each.name) for each in others]}
        )
