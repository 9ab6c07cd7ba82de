"""Things that go wrong on other tools' battle maps, and do not here."""

from itertools import product
from random import Random

import numpy as np
import pytest

from tests.support.files.dungeons import png
from tests.support.games.squares import dungeon
from wending.engine.rules.command import Denied
from wending.formats.imported import Picture
from wending.importing.pictures.squares import cut_up
from wending.maps.square.map import Wall
from wending.views.maps.tiles import TOP_LEVEL, Tiles


def test_out_of_reach_a_locked_and_an_unlocked_door_refuse_alike(new_game):
    unlocked, locked = (dungeon(new_game, "...+.", Ash="0,0") for _ in range(2))
    locked.do("lock", feature="Door")
    for game, action in product((unlocked, locked), ("open", "pick", "force")):
        with pytest.raises(Denied, match=r"^Door is out of Ash's reach\.$"):
            game.do(action, by="Ash", feature="Door")
    assert locked.sent_without_ids("Ash") == unlocked.sent_without_ids("Ash")


def test_passing_a_hidden_trap_unawares_is_like_passing_none(new_game):
    plain, trapped = (dungeon(new_game, ".....\n.....", Ash="0,0") for _ in range(2))
    trapped.do("trap", name="Swinging Blade", at="2,1")
    trapped.do("trap", name="Gas Trap", at="2,0")
    for game in (plain, trapped):
        game.do("move", by="Ash", to="4,0")
    assert trapped.sent_without_ids("Ash") == plain.sent_without_ids("Ash")


def test_a_secret_door_is_sent_as_wall_and_unseen_doors_are_not_sent(new_game):
    plain = dungeon(new_game, "...\n...\n...", Ash="0,0")
    secret = dungeon(new_game, "...####\n...S.+.\n...####", Ash="0,0")
    for game in (plain, secret):
        game.do("move", by="Ash", to="2,1")
        game.do("seek", by="Ash", faces=[14])
    assert secret.sent_without_ids("Ash") == plain.sent_without_ids("Ash")


def cheapest(signs):
    """In feet from 0,0, by trying every step until nothing improves."""
    prices, costs, before = {".": 5, ":": 10}, {(0, 0): 0}, None
    while costs != before:
        before = dict(costs)
        for (x, y), (a, b) in product(before, signs):
            cuts_a_corner = "#" in (signs[x, b], signs[a, y])
            if max(abs(a - x), abs(b - y)) == 1 and signs[a, b] in prices and not cuts_a_corner:
                costs[a, b] = min(costs.get((a, b), 999), before[x, y] + prices[signs[a, b]])
    return {f"{x},{y}": f"{cost} ft" for (x, y), cost in costs.items() if cost}


@pytest.mark.parametrize("seed", range(6))
def test_routes_equal_brute_force(new_game, seed):
    random, cells = Random(seed), list(product(range(6), repeat=2))
    signs = {cell: random.choice(".....:::#O") for cell in cells} | {(0, 0): ".", (1, 0): "."}
    game = dungeon(new_game, "\n".join("".join(signs[x, y] for x in range(6)) for y in range(6)), Ash="0,0")
    labels = [f"{x},{y}" for x, y in cells]
    game.do("brush", at=labels, fog="seen")
    game.do("edit-character", who="Ash", speed=500)
    previews = {label: game.preview("move", by="Ash", to=label) for label in labels}
    assert {label: each.headline for label, each in previews.items() if not each.refusal} == cheapest(signs)
    assert game.highlights("Ash") == cheapest(signs)


def test_with_no_light_a_player_still_finds_and_moves_their_token(new_game):
    game = dungeon(new_game, "....", dark=True, Ash="0,0")
    assert (game.now("Ash").group.members[0].place, game.highlights("Ash")) == ("0,0", {"1,0": "5 ft"})
    for square in ("1,0", "2,0", "3,0"):
        game.do("move", by="Ash", to=square)
    assert game.where("Ash") == "3,0"


def test_a_sealed_lit_room_is_unseen_from_every_square_outside(new_game):
    box = Wall(1, 1, 3, 1), Wall(3, 1, 3, 3), Wall(3, 3, 1, 3), Wall(1, 3, 1, 1)
    game = dungeon(new_game, "....\n" * 4, dark=True, walls=box, Ash="0,0")
    game.do("lamp", at="1,1")
    outside = {f"{x},{y}" for x, y in product(range(4), repeat=2) if {x, y} & {0, 3}}
    for square in sorted(outside):
        game.do("put", who="Ash", to=square)
        assert set(game.in_sight("Ash").values()) == {"dark"}
    assert (game.squares("Ash"), game.found("Ash")) == (outside, [])


def test_a_torch_burns_while_they_search_and_warns_first(new_game):
    game = dungeon(new_game, "....", dark=True, Ash="0,0")
    game.do("set", name="task_minutes", value=10)
    game.do("light", by="Ash")
    said = [game.do("seek", by="Ash") for _ in range(6)]
    assert ["Ash's" in each for each in said] == [False] * 4 + [True] * 2
    assert ("08:50" in said[4], "09:00" in said[5], game.lit("Ash")) == (True, True, [])


def test_repainting_behind_a_diagonal_wall_changes_no_byte_of_a_players_tiles(new_game):
    pitch, slant = 32, Wall(6.25, 0, 0, 6.25)
    game = dungeon(new_game, "......\n" * 6, walls=[slant], Ash="0,0")
    game.do("move", by="Ash", to="2,3")
    known = game.viewpoint("Ash").scene.land.squares
    pixels = np.random.default_rng(1).integers(0, 256, (6 * pitch, 6 * pitch, 3), np.uint8)
    y, x = np.indices(pixels.shape[:2])
    behind = (x + y + 2 > 6.25 * pitch)[..., None]

    def tiles(pixels):
        picture = Picture.of(png(pixels), 6, 6)
        cut = Tiles(dict(cut_up(picture)).__getitem__)
        return [cut.webp(picture.hash, known, *tile) for tile in product(range(TOP_LEVEL + 1), (0, 1), (0, 1))]

    assert tiles(np.where(behind, ~pixels, pixels)) == tiles(pixels)
    assert tiles(np.where(behind, pixels, ~pixels)) != tiles(pixels)
