"""What the guide allows a book and the example does not do: a camp of its own, and the plainer forms of each call."""

import re
from typing import Annotated

import pytest
from msgspec import Struct, toml

from tests.support.panels import status
from tests.support.paths import ROOT
from wending import sdk
from wending.conformance import installed_books

TEXT = toml.decode(
    """
    id = "mybook"
    version = 1
    title = "My book"
    plays = "An hour to a hex."
    credit = "Written for Wending's tests."

    [rules.camp]
    title = "Camp"
    text = "Everyone eats once a day."
    settings.meals = { label = "Meals a day", default = 1, least = 0, most = 3, origin = "rules" }
    """,
    type=sdk.BookText,
)
MEALS = TEXT.setting("meals", int)
STRIDE = sdk.Mark("mybook.stride", Annotated[int, sdk.about("Stride", ge=0, le=9)], 0, seen_by="group", sheet=True)


def price(_scene, _going, _args):
    return sdk.HOUR


def cross(table, leg, _args):
    """Keeps a mark that has no `on` by a plain id, and moves the group without `arrive`."""
    first = table.group.members[0]
    table.set_mark(STRIDE, first, table.mark(STRIDE, first) + 1)
    table.tell_group(f"To {leg.words}.", *leg.going.why)
    table.pass_time(sdk.HOUR)
    table.move_group(leg.to)
    return "arrived"


def day_is_done(scene, _args):
    return "Night has fallen." if sdk.is_night(scene) else None


@sdk.reaction(sdk.BeddedDown)
def supper(table, _):
    if table.keeps_the_day(TEXT.id):
        sdk.eat(table, table.setting(MEALS))


@sdk.reaction(sdk.Dawned)
def new_day(table, _):
    if table.keeps_the_day(TEXT.id):
        sdk.end_the_day(table, table.setting(MEALS))


@sdk.display("status")
def food_left(scene, _):
    if scene.runs_here(TEXT.id, "hex"):
        yield from sdk.larder(scene, scene.setting(MEALS).value)


def game_under(new_game, parts):
    book = sdk.Rulebook(TEXT, parts, maps=("hex",))
    return new_game(party=(), rules=(book.id,), books={**installed_books(), book.id: book})


@pytest.fixture
def by_hand(new_game):
    travel = sdk.overland_parts(sdk.Overland(TEXT.id, sdk.Travel, price, cross, day_is_done, sdk.camp))
    game = game_under(new_game, (*travel, STRIDE, sdk.LAST_NIGHT, supper, new_day, food_left))
    game.do("add-character", name="Ash", rations=3, stride=4)
    return game


@pytest.fixture
def guides_camp(new_game):
    """A game under the guide's own code for a `Camp`."""
    guide = (ROOT / "docs" / "writing-a-rulebook.md").read_text(encoding="utf-8")
    (code,) = (each for each in re.findall(r"```python\n(.*?)```", guide, re.DOTALL) if "= Camp(" in each)
    names = {**vars(sdk), "Struct": Struct, "Annotated": Annotated, "TEXT": TEXT}
    names |= {"price": price, "cross": cross, "day_is_done": day_is_done}
    exec(code, names)
    game = game_under(new_game, names["PARTS"])
    game.do("add-character", name="Ash")
    return game


def test_a_book_can_move_the_group_itself_and_keep_a_mark_by_id(by_hand):
    by_hand.do("travel", to="0103")
    assert (by_hand.at, by_hand.hours) == ("0103", 2)
    assert by_hand.scene.mark(STRIDE, by_hand.id("Ash")) == 4 + 2


def test_a_book_can_serve_its_meals_itself(by_hand):
    assert status(by_hand)["Food"] == "3 days"
    by_hand.do("camp")
    by_hand.do("camp")
    assert (by_hand.pack("Ash")["ration"], status(by_hand)["Food"]) == (1, "1 day")


@pytest.mark.parametrize(("on_watch", "faces", "met"), [(True, [], False), (False, [2], False), (False, [1], True)])
def test_the_guides_camp_is_disturbed_only_on_a_one_with_nobody_on_watch(guides_camp, on_watch, faces, met):
    (form,) = guides_camp.look("camp").offers
    assert [field.name for field in form.rows[0].fields] == ["on_watch", "meal"]
    guides_camp.do("camp", rows={guides_camp.id("Ash"): {"on_watch": on_watch}}, faces=faces)
    assert len(guides_camp.rolled("night")) == len(faces)
    assert bool(guides_camp.encounter) == met
