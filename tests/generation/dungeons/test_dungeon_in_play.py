"""A generated dungeon, once stored, has no gaps and can be walked under each book that runs its kind of map."""

import pytest

from tests.support.panels import offered
from wending.analysis.prep_checks import findings
from wending.engine.rules.command import Denied
from wending.game.presets import presets
from wending.generation.dungeons import DungeonRequest, make_dungeon
from wending.maps.square.map import covered, square_label, square_of
from wending.procedures.dungeon.zones.traps import DAMAGE

ZONE_BOOKS = ["zones", "mastery", "kleptonomicon"]
PRESETS = list(presets())


def delving(new_game, kind, book):
    """Ash alone, with a lit torch, at the way into a dungeon of two levels."""
    game = new_game(None, rules=(book,), party=("Ash",))
    game.do("add-dungeon", draft=make_dungeon(3, DungeonRequest(kind, levels=2)).draft, start=True)
    game.do("lead", who="Ash")
    game.do("loot", to="Ash", text="3 torches")
    game.do("light", who="Ash")
    return game


def here(game, **facts):
    """The first feature on the group's map that has these facts."""
    features = sorted(game.world.features_on(game.scene.land.id), key=lambda each: each.place)
    return next(each for each in features if all(getattr(each, name) == fact for name, fact in facts.items()))


def holder_of(game, item):
    return next(each for each in game.world.features.values() if item in [i.name for i in game.world.pack(each.id)])


def put(game, label):
    game.do("place", to=label, map=game.scene.land.id)


def put_beside(game, feature):
    """Put Ash on a free square next to a feature, in line with it."""
    x, y = square_of(feature.place.label)
    taken = {each.place.label for each in game.world.features_on(feature.place.map) if each.kind != "room"}
    near = (square_label(cell) for cell in covered((x - 1, y - 1), 3, 3) if cell[0] == x or cell[1] == y)
    put(game, next(each for each in near if each not in taken and game.scene.land.ground(each)))


def first_lock(game):
    return next(link for link in game.scene.land.links if link.kind == "locked")


@pytest.mark.parametrize("kind", ["square", "zone"])
def test_it_has_no_gaps_and_is_one_act(new_game, kind):
    game = new_game(rules=("zones", "grid"))
    before = findings(game.world)
    for seed, (rooms, levels) in enumerate([(4, 1), (12, 1), (12, 1), (40, 4)]):
        game.do(
            "add-dungeon",
            draft=make_dungeon(seed, DungeonRequest(kind, rooms, levels)).draft,
            entrance=f"010{seed + 1}",
        )
    assert findings(game.world) == before
    assert (len(game.world.maps), len(game.world.tables)) == (8, 7)
    game.undo()
    assert (len(game.world.maps), len(game.world.tables)) == (4, 3)


@pytest.mark.parametrize("book", ["grid", *PRESETS])
def test_on_squares_a_key_opens_its_lock(new_game, book):
    game = delving(new_game, "square", book)
    door = here(game, locked=True)
    put_beside(game, door)
    game.do("open", feature=door.id, by="Ash")
    assert game.world.features[door.id].state == "closed"
    assert door.opened_by not in game.sent("Ash")
    hook = holder_of(game, door.opened_by)
    put_beside(game, hook)
    game.do("take", feature=hook.id, by="Ash")
    put_beside(game, door)
    game.do("open", feature=door.id, by="Ash")
    assert game.world.features[door.id].state == "open"


def test_on_squares_a_new_lock_does_not_open_to_the_old_key(new_game):
    game = delving(new_game, "square", "grid")
    door = here(game, locked=True)
    game.do("loot", to="Ash", text=door.opened_by)
    game.do("lock", feature=door.id)
    put_beside(game, door)
    game.do("open", feature=door.id, by="Ash")
    assert game.world.features[door.id].state == "closed"


@pytest.mark.parametrize(
    ("book", "unlucky", "taking"), [("grid", [1], "search"), ("bx", [6, 1, 1], "take"), ("5e", [1, 1], "take")]
)
def test_on_squares_a_trap_springs_stairs_lead_down_and_the_hoard_is_taken(new_game, book, unlucky, taking):
    game = delving(new_game, "square", book)
    trap = here(game, kind="trap")
    put_beside(game, trap)
    assert trap.name not in game.found("Ash")
    game.do("travel", to=trap.place.label, by="Ash", faces=unlucky)
    assert trap.name in game.found("Ash")
    assert game.hp("Ash") < 10
    stairs = here(game, name="Stairs down")
    put_beside(game, stairs)
    game.do("enter", feature=stairs.id, by="Ash")
    assert game.scene.place == here(game, name="Stairs up").place
    chest = here(game, kind="object", state="closed")
    hoard = {item.name for item in game.world.pack(chest.id)}
    put_beside(game, chest)
    game.do("open", feature=chest.id, by="Ash")
    game.do(taking, feature=chest.id, by="Ash")
    assert len(hoard) >= 3
    assert hoard <= {*game.pack("Ash"), *game.pack()}


@pytest.mark.parametrize("book", [*ZONE_BOOKS, *PRESETS])
def test_on_zones_a_key_opens_its_lock_stairs_lead_down_and_the_hoard_is_taken(new_game, book):
    game = delving(new_game, "zone", book)
    for trap in (each for each in game.world.features.values() if each.kind == "trap"):
        game.do("remove-feature", feature=trap.id)
    stairs = here(game, name="Stairs down")
    lock = next(link for link in game.scene.land.links_of(stairs.place.label) if link.kind == "locked")
    put(game, lock.a)
    game.do("travel", to=lock.b)
    game.do("try-keys", by="Ash")
    assert (game.at, game.scene.land.link(lock.key).kind) == (lock.a, "locked")
    assert lock.opened_by not in game.sent("Ash")

    hook = holder_of(game, lock.opened_by)
    put(game, hook.place.label)
    game.do("take", feature=hook.id, by="Ash")
    put(game, lock.a)
    assert any(title.startswith("Try your keys") for title in offered(game, "place", lock.a, by="Ash"))
    game.do("try-keys", by="Ash")
    game.do("travel", to=lock.b)
    game.do("enter", feature=stairs.id, by="Ash")
    assert game.scene.place == here(game, name="Stairs up").place

    goal = game.scene.land.zones[-1].name
    put(game, goal)
    chest = next(each for each in game.world.features_at(game.scene.place) if each.is_treasure)
    hoard = {item.name for item in game.world.pack(chest.id)}
    game.do("take", feature=chest.id, by="Ash")
    assert len(hoard) >= 3
    assert hoard <= set(game.pack())


def test_on_zones_whoever_has_the_key_walks_through_and_the_gm_can_change_it(new_game):
    game = delving(new_game, "zone", "kleptonomicon")
    lock = first_lock(game)
    game.do("edit-link", at=lock.a, to=lock.b, opened_by="Hatpin")
    game.do("loot", to="Ash", text="hatpin")
    put(game, lock.a)
    game.do("travel", to=lock.b)
    assert (game.at, game.scene.land.link(lock.key).kind) == (lock.b, "door")


@pytest.mark.parametrize("book", ZONE_BOOKS)
def test_on_zones_a_trap_does_its_damage(new_game, book):
    game = delving(new_game, "zone", book)
    trap = here(game, kind="trap")
    put(game, trap.place.label)
    game.do("spring-trap", feature=trap.id)
    count, sides = map(int, game.scene.mark(DAMAGE, trap).split("d"))
    assert game.rolled() == [[sides] * count]


def test_the_cautious_are_told_a_traps_sign(new_game):
    game = delving(new_game, "zone", "zones")
    trap = here(game, kind="trap")
    way = next(link for link in game.scene.land.links_of(trap.place.label) if link.kind in ("open", "door"))
    put(game, way.beyond(trap.place.label))
    game.do("travel", to=trap.place.label, pace="cautious")
    assert trap.sign in game.sent("Ash")
    assert trap.name not in game.sent("Ash")


def test_a_dungeon_with_stairs_to_nowhere_is_refused(game):
    draft = {
        "levels": make_dungeon(1, DungeonRequest("zone")).draft.levels,
        "stairs": [{"level": 0, "at": "A", "to": "B"}],
    }
    with pytest.raises(Denied, match="does not have"):
        game.do("add-dungeon", draft=draft)
