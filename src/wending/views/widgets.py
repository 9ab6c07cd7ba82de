"""The widgets for a screen. Players who know the same share all but those that are their own."""

from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import Display, Scene
from wending.engine.widgets.slots import Slot
from wending.engine.widgets.vocabulary import Widget


@remembered
def widgets_in(scene: Scene, slot: Slot, target: str) -> list[Widget]:
    """What the listed books show in a slot."""
    return [widget for display in _displays(scene, slot) for widget in _shown_by(scene, display, target)]


@remembered
def _displays(scene: Scene, slot: Slot) -> list[Display]:
    return scene.displays(slot)


@remembered
def _shown_by(scene: Scene, display: Display, target: str) -> list[Widget]:
    return [*display.widgets(scene, target)]
