"""The widgets for a screen. Players who know the same share all but those that are their own."""

from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import AsksWho, Display, Scene
from wending.engine.widgets.slots import Slot
from wending.engine.widgets.vocabulary import Widget


def widgets_in(scene: Scene, slot: Slot, target: str) -> list[Widget]:
    """What the listed books show in a slot."""
    widgets: list[Widget] = []
    for each in _drawn(scene, slot, target):
        widgets += each.widgets(scene, target) if isinstance(each, Display) else [each]
    return widgets


@remembered
def _drawn(scene: Scene, slot: Slot, target: str) -> list[Widget | Display]:
    """A slot's widgets. Where players share them, a display that asks which player is left for each to run."""
    drawn: list[Widget | Display] = []
    for display in scene.displays(slot):
        try:
            drawn += [*display.widgets(scene, target)]
        except AsksWho:
            drawn.append(display)
    return drawn
