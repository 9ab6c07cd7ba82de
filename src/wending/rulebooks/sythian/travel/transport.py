"""How the group travels: on foot, by cart or mounted."""

from math import ceil
from typing import Literal

from wending.procedures.characters.people import people
from wending.procedures.supplies.loot import packs_at_hand, put_in_cache
from wending.procedures.supplies.packs import everyone, stow, take
from wending.rulebooks.sythian.goods import carried, is_a
from wending.rulebooks.sythian.sheet import SMALL, horses
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import CHOSEN, Group, Mark, Scene, Table

CARTS = TEXT.rule("cart")
RIDING = TEXT.rule("mounted")

SMALL_RIDERS = TEXT.setting("small_riders", int)

Transport = Literal["foot", "cart", "mounted"]

TRANSPORT = Mark("sythian.transport", Transport, "cart", on=Group, seen_by="group", shared=CHOSEN)
"""The transport that a group has chosen. One that has a horse and cart takes them, until it says otherwise."""

WAIVED = Mark("sythian.transport_waived", bool, False, on=Group, seen_by="group", shared=CHOSEN)
"""Whether the GM has let the group do without the means for its transport."""


def _has_a_cart(scene: Scene) -> bool:
    """Whether a cart is at hand. This is asked at every turn, so the pool, where one usually is, is tried first."""
    return bool(carried(scene, "cart", [scene.group.id]) or carried(scene, "cart", packs_at_hand(scene)))


def lacking(scene: Scene, transport: Transport) -> str | None:
    """Why the group cannot travel this way, or None if it can."""
    if transport == "cart":
        wants = []
        if not horses(scene):
            wants.append("a horse")
        if not _has_a_cart(scene):
            wants.append("a cart")
        return f"That takes {' and '.join(wants)}." if wants else None
    if transport == "foot":
        return None
    small = sum(scene.mark(SMALL, member) for member in people(scene))
    needed = len(people(scene)) - small + ceil(small / scene.setting(SMALL_RIDERS).value)
    if len(horses(scene)) < needed:
        return f"Riding takes {needed} horses, and there are {len(horses(scene))}."
    return None


def transport_of(scene: Scene) -> Transport:
    """The group's transport: the one that it chose while it has the means, and otherwise its feet."""
    chosen = scene.mark(TRANSPORT, scene.group)
    return "foot" if lacking(scene, chosen) and not scene.mark(WAIVED, scene.group) else chosen


def mind_the_cart(table: Table, *, afloat: bool) -> None:
    """Hitch up the cart as the group sets out by cart, or else leave it here."""
    hitched = transport_of(table) == "cart" and not afloat
    for holder in packs_at_hand(table):
        for item in (each for each in table.world.pack(holder) if is_a(each.name, "cart")):
            if hitched and not carried(table, "cart"):
                stow(table, table.group.id, take(table, holder, item, 1))
            elif not hitched and holder in everyone(table):
                table.warn(f"The cart will be left at {table.where}.")
                put_in_cache(table, take(table, holder, item, item.count))


PARTS = (TRANSPORT, WAIVED)
