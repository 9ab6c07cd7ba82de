"""What is lit and seen among many lamps, against trying every lamp on every square."""

from random import Random

import pytest

from tests.support.maps.squares import CORNER, cells_of, random_plan
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.engine.model.feature import Glow
from wending.mapping.square.floor import square_cell
from wending.mapping.square.sight import stands_in
from wending.maps.square.map import Square, Wall, covered, square_label, steps_between
from wending.maps.square.sight import clear_line
from wending.procedures.dungeon.squares.seeing.light import Lighting
from wending.procedures.dungeon.squares.tokens import floor_of

SIDE = 24
TORCH = Glow(20, 20)


def cellar(new_game, seed):
    """A dark map with random walls, doors and lamps, of which some go out. Ash has a torch, and Birch darkvision."""
    random, game = Random(seed), new_game(None, rules=("grid",))
    land, doors = random_plan(seed, SIDE, 50)

    def moved(wall):
        return Wall(wall.x1 - CORNER[0] + 3, wall.y1, wall.x2 - CORNER[0] + 3, wall.y2, wall.see_through)

    cells = [(x - CORNER[0] + 3, y) for x, y in cells_of(land)]
    glows = (
        Glow(
            random.choice([0, 5, 12]), random.choice([0, 8, 30]), random.choice([None, game.scene.clock + 3600 * hours])
        )
        for hours in [1, 2] * 6
    )
    lamps = [
        FeatureDraft(square_label(random.choice(cells)), "Lamp", "lamp", kind="light", glow=each) for each in glows
    ]
    hung = [
        FeatureDraft(square_label(cells[0]), "Door", "door", kind="door", state="closed", lines=(moved(each),))
        for each in doors
    ]
    draft = SquareMapDraft(
        "Cellar", tuple((cell, Square()) for cell in cells), tuple(map(moved, land.walls)), (*lamps, *hung)
    )
    game.do("add-map", draft=draft, start=square_label(cells[0]))
    game.do("set", name="grid.darkvision", value=True)
    game.do("edit-character", who="Birch", more={"darkvision": 15})
    return game, cells, random


def naive_sight(game, name, darkvision, *, carried):
    floor = floor_of(game.scene)
    shut, eye = sum(floor.shut_doors(()), ()), square_cell(game.character(name).place.label)
    lights = [(square_cell(each.place.label), each.glow) for each in floor.features if each.glow] + carried
    burning = [(at, glow) for at, glow in lights if glow.until is None or glow.until > game.scene.clock]
    seen = {}
    for cell in (cell for cell in cells_of(floor.land) if clear_line(floor.land, shut, eye, cell)):
        shining = [
            steps_between(at, cell) * 5 <= glow.bright
            for at, glow in burning
            if steps_between(at, cell) * 5 <= glow.bright + glow.dim and clear_line(floor.land, shut, at, cell)
        ]
        if shining:
            seen[square_label(cell)] = "bright" if any(shining) else "dim"
        elif steps_between(eye, cell) <= max(1, darkvision):
            seen[square_label(cell)] = "dim" if darkvision else "dark"
    return seen


@pytest.mark.parametrize("seed", range(3))
def test_each_sees_what_trying_every_lamp_would_show_as_they_go_out(new_game, seed):
    game, cells, random = cellar(new_game, seed)
    for hour in range(3):
        game.do("put", who="Birch", to=square_label(random.choice(cells)))
        game.do("put", who="Ash", to=square_label(ash := random.choice(cells)))
        carried = []
        if hour == 2:
            game.do("light", who="Ash")
            carried = [(ash, TORCH)]
        for _ in ("as they arrive", "from the same squares, when more lamps are out"):
            assert game.in_sight("Ash") == naive_sight(game, "Ash", 0, carried=carried)
            assert game.in_sight("Birch") == naive_sight(game, "Birch", 3, carried=carried)
            game.do("add-time", minutes=35)
            carried = carried if game.lit("Ash") else []


@pytest.mark.parametrize("seed", range(3))
def test_no_feature_that_stands_on_a_square_is_missed_by_the_index(new_game, seed):
    game, cells, _ = cellar(new_game, seed)
    floor = floor_of(game.scene)
    for here in ([cell] for cell in cells):
        found = [each for each in floor.index.near(here) if stands_in(floor, each, here)]
        assert found == [each for each in floor.features if stands_in(floor, each, here)]


def test_a_lamp_that_reaches_far_beyond_its_map_lights_all_of_it(new_game):
    game, sun = (
        new_game(None, rules=("grid",)),
        FeatureDraft("0,0", "Sun", "lamp", kind="light", glow=Glow(100, 49_900)),
    )
    hall = tuple((cell, Square()) for cell in covered((0, 0), 144, 2))
    game.do("add-map", draft=SquareMapDraft("Hall", hall, features=(sun,)), start="140,0")
    lighting = Lighting(game.scene, floor_of(game.scene))
    assert [lighting.at(cell) for cell in ((20, 1), (21, 1), (143, 1))] == ["bright", "dim", "dim"]
