"""The offers to finish or give up a long act that was interrupted."""

from collections.abc import Iterator

from wending.engine.model.calendar import time_of
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import BeddedDown, Entered
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Offer, Widget
from wending.procedures.day.interruptions import UNFINISHED, forget_all_unfinished, forget_unfinished, unfinished_act
from wending.procedures.day.night import SLEEP_ON, Night, get_up, sleep_on, sleep_underway, unfinished_sleep


@action("drop-unfinished", "Give it up", "stop", NoArguments, holds="group")
def drop_unfinished(table: Table, _: NoArguments) -> None:
    act = unfinished_act(table)
    if act is None:
        raise Denied("Nothing is left unfinished.")
    forget_unfinished(table, act.action)
    table.tell_gm(f"Given up: {act.title[0].lower()}{act.title[1:]}.")


@action("sleep-on", "Sleep on", "moon", NoArguments, access="leader", holds="group", previews=True)
def finish_sleeping(table: Table, _: NoArguments) -> None:
    sleep_on(table)


@action("get-up", "Get up now", "sun", NoArguments, access="leader", holds="group")
def stop_sleeping(table: Table, _: NoArguments) -> None:
    night = sleep_underway(table)
    table.tell_group(f"{table.group.name} gives up the rest of its {night.kind}.")
    get_up(table)


def _sleep_card(scene: Scene, night: Night) -> Card:
    """The choice between finishing an interrupted sleep and giving it up."""
    title, go_on, give_up = {
        "night": ("The night is not over", SLEEP_ON, "Get up now"),
        "rest": ("The rest is not over", "Rest on", "Get up now"),
        "stay": ("The day at the inn is not over", "Stay on", "Leave the inn"),
    }[night.kind]
    offers = offer(scene, finish_sleeping, title=go_on, importance="main"), offer(scene, stop_sleeping, title=give_up)
    return Card("camp", title, "moon", text=f"It ends at {time_of(night.until)}.", offers=offers, importance="main")


@reaction(Entered)
def forget_on_moving(table: Table, _: Entered) -> None:
    forget_all_unfinished(table)


@reaction(BeddedDown)
def forget_on_bedding_down(table: Table, _: BeddedDown) -> None:
    forget_all_unfinished(table)


@display("status")
def unfinished_card(scene: Scene, _: str) -> Iterator[Widget]:
    """Show the act that was interrupted last, or else the unfinished sleep."""
    if act := unfinished_act(scene):
        offers = (
            Offer("travel-on", "Carry on", "clock", previews=True, importance="main"),
            offer(scene, drop_unfinished),
        )
        yield Card("unfinished", act.title, "clock", "interrupted", act.text, offers=offers, importance="main")
    elif night := unfinished_sleep(scene):
        yield _sleep_card(scene, night)


PARTS = (
    UNFINISHED,
    drop_unfinished,
    finish_sleeping,
    stop_sleeping,
    forget_on_moving,
    forget_on_bedding_down,
    unfinished_card,
)
