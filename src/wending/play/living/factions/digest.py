"""The one card on which the GM reads every step that factions have completed, however long the wait was."""

from collections.abc import Iterator

from wending.common.wording import counted
from wending.content.living.factions.effect_words import effect_title, step_in_words
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Field, Row, Widget
from wending.play.living.factions.effect_fields import fields_to_change
from wending.play.living.factions.proposals import (
    RULINGS,
    Proposed,
    apply_steps,
    change_steps,
    ignore_steps,
    proposed_steps,
    row_of_effect,
)


@display("status")
def digest(scene: Scene, _: str) -> Iterator[Widget]:
    steps = proposed_steps(scene.world)
    if not steps:
        return
    shown, all_of_them = {"steps": [each.id for each in steps]}, " all" if len(steps) > 1 else ""
    offers = (
        offer(scene, apply_steps, shown, ask=[], title=f"Apply{all_of_them}", importance="main"),
        offer(scene, change_steps, rows=[row for each in steps for row in _rows(scene, each)]),
        offer(scene, ignore_steps, shown, ask=[], title=f"Ignore{all_of_them}"),
    )
    secret = "\n\n".join(_paragraph(scene, each) for each in steps)
    badge = counted(len(steps), "step")
    yield Card("factions", "Factions have moved", "flag", badge, secret=secret, offers=offers, importance="main")


def _paragraph(scene: Scene, proposed: Proposed) -> str:
    """A step in Markdown: its headline, and a list of what it would do."""
    effects = step_in_words(scene.world, proposed.step)
    return "\n".join([f"**{proposed.headline.strip()}**", *(f"- {each}" for each in effects)])


def _rows(scene: Scene, proposed: Proposed) -> Iterator[Row]:
    yield Row(proposed.id, proposed.headline, (Field("ruling", "This step", "choice", "apply", RULINGS),))
    for number, effect in enumerate(proposed.step.effects):
        fields = (Field("acts", "Happens", "switch", True), *fields_to_change(effect))
        yield Row(row_of_effect(proposed, number), effect_title(scene.world, effect), fields)


PARTS = (digest,)
