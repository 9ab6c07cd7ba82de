"""The books, as the Rules screen and `wending rules` show them."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.engine.arguments import arguments
from wending.engine.rulebook import Action, Calculator, Rulebook
from wending.engine.scene import Scene
from wending.engine.widgets import Offer
from wending.views.parts import ActionView, BookView, CalculatorView, SettingView


def book_view(scene: Scene, book: Rulebook) -> BookView:
    listed = book in scene.listed
    calculators = [
        CalculatorView(
            each.name, each.title, tuple(argument.field for argument in arguments(each.args).values()), each.rolls
        )
        for each in book.each(Calculator)
    ]
    actions = [
        ActionView(
            each.name, each.title, [name for name in arguments(each.args) if name != "more"], each.access == "gm"
        )
        for each in book.each(Action)
        if each.access != "follow-up"
    ]
    return BookView(
        book.id,
        book.text.title,
        book.text.plays,
        book.text.credit,
        list(book.rules),
        list(_settings(scene, book)) if listed else [],
        calculators,
        actions,
        None if listed else Offer("add-book", "Add to this campaign", "add", {"book": book.id}),
    )


def _settings(scene: Scene, book: Rulebook) -> Iterator[SettingView]:
    for setting in book.settings:
        for of in setting.those_in(scene.world):
            now, args = scene.setting(setting, of), {"name": setting.key(of)}
            field = setting.argument.field
            field = replace(field, value=now.value, label=f"{field.label}, {of}" if of else field.label)
            usual = scene.setting(setting).value if of else setting.default
            usual = f"{usual:g}" if isinstance(usual, float) else usual
            reset = Offer("set", f"Back to {usual}" if usual != "" else "Clear", "remove", args)
            change = Offer("set", field.label, "edit", args, (field,), style="value")
            yield SettingView(
                setting.key(of), setting.rule, change, reset if setting.key(of) in scene.world.settings else None
            )
